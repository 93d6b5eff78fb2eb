import type { Row } from "../text/cells.ts";

export const isSeriesMatrix = (lines: string[]): boolean =>
  lines.some((line) => /^"?!Sample_(title|geo_accession)\b/.test(line));

/** A GEO series matrix's lines about its samples, as a sheet with one row for each. */
export function sheetOfSeries(rows: Row[]): Row[] {
  const about = rows.filter(({ cells }) => cells[0].startsWith("!Sample_"));
  const size = Math.max(0, ...about.map(({ cells }) => cells.length - 1));
  const columns = new Map<string, string[]>();
  for (const {
    cells: [label, ...values],
  } of about) {
    if (!/_(title|geo_accession|description|source_name|characteristics)/.test(label)) continue;
    // Each characteristic names itself, as in "tissue: liver", and samples need not list them in one order.
    values.forEach((value, sample) => {
      const [, name = label.slice("!Sample_".length), text = value] =
        (label.includes("characteristics") && /^([^:]+): ?(.*)$/.exec(value)) || [];
      const column = columns.get(name) ?? new Array<string>(size).fill("");
      column[sample] ||= text;
      columns.set(name, column);
    });
  }
  const line = about.at(0)?.line ?? 1;
  const samples = Array.from({ length: size }, (_, sample) => ({
    line,
    cells: [...columns.values()].map((column) => column[sample]),
  }));
  return size > 0 && columns.size > 0 ? [{ line, cells: [...columns.keys()] }, ...samples] : [];
}
