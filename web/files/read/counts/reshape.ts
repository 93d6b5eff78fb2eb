// Tables that are not genes by samples are turned into that, so that one reader serves them all.
import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import { quoted } from "../../../model/wording.ts";
import { allRows, type Row, sampleRows } from "../text/cells.ts";
import { isCountHeading, isSampleHeading, namesGenes, unitIn } from "../text/headings.ts";
import type { Text } from "../text/lines.ts";
import { isMissing, isNumber } from "../text/numbers.ts";

const geneLike = /^(ENS[A-Z]*[GT]\d{6,}|Y[A-P][LR]\d{3}[WC]|FBgn\d+|AT\dG\d{5}|A1BG$|TP53$|GAPDH$|ACTB$)/i;

interface Shape {
  /** Completes "The table has …". */
  words: string;
  fits(header: string[], first: string[], text: Text): boolean;
  turn(rows: Row[], name: string): string[][];
}

const longColumns = (header: string[]) =>
  [
    namesGenes,
    (heading: string) => /sample|run|library/i.test(heading) && isSampleHeading(heading),
    isCountHeading,
  ].map((is) => header.findIndex(is));

const valueColumn = (header: string[]) => {
  const counts = longColumns(header)[2];
  return counts >= 0
    ? counts
    : header.findIndex((heading) => unitIn(heading) || /^(expression|abundance)$/i.test(heading));
};

const long: Shape = {
  words: "a row for each gene and sample",
  fits: (header) => !longColumns(header).slice(0, 2).includes(-1) && valueColumn(header) >= 0,
  turn([{ cells: header }, ...body], name) {
    const [[gene, sample], value] = [longColumns(header), valueColumn(header)];
    const samples = new Map([...new Set(body.map(({ cells }) => cells[sample] ?? ""))].map((one, i) => [one, i + 1]));
    checkLimit("samples", samples.size, name);
    const rows = new Map<string, string[]>();
    for (const { cells, line } of body) {
      const row = rows.get(cells[gene]) ?? [cells[gene] ?? "", ...new Array<string>(samples.size).fill("")];
      checkLimit("textCells", rows.set(cells[gene], row).size * samples.size, name);
      const place = samples.get(cells[sample] ?? "") as number;
      if (row[place])
        throw new Refusal(
          `${name}, line ${line}: ${quoted(row[0])} has a second value for ${quoted(cells[sample] ?? "")}.`,
        );
      row[place] = cells[value] || "NA";
    }
    return [[header[gene], ...samples.keys()], ...rows.values()];
  },
};

const across: Shape = {
  words: "genes across and samples down",
  fits(header, first, { expectedLines }) {
    if (first.slice(1).filter(isNumber).length < first.length / 2) return false;
    const genes = header.slice(1).filter((heading) => geneLike.test(heading)).length;
    const isSquat = header.length > 100 && header.length > 5 * expectedLines;
    return genes >= 3 || (genes > 0 && isSampleHeading(header[0])) || (isSquat && !namesGenes(header[0]));
  },
  turn([{ cells: written }, ...body]) {
    // R writes no heading over its row names.
    const header = body.some(({ cells }) => cells.length > written.length) ? ["", ...written] : written;
    const columns = header.map((heading, i) => [
      i === 0 ? "gene" : heading,
      ...body.map(({ cells }) => cells[i] ?? ""),
    ]);
    // A column of words, such as each sample's condition, is no gene.
    return columns.filter((cells, i) => i === 0 || cells.slice(1).some((cell) => isNumber(cell) || isMissing(cell)));
  },
};

const cellText = (cell: string) => (/["\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

async function* nothing(): AsyncGenerator<string[]> {}

/** The text with tabs, as genes by samples; undefined if it has no other known shape. */
export async function reshaped(text: Text, delimiter: string): Promise<Text | undefined> {
  const isRow = ({ cells }: Row) => !/^[#!]/.test(cells[0]);
  const rows = sampleRows(text, delimiter).filter(isRow);
  // The header is the last row above the numbers; titles may come before it.
  const at = Math.max(
    1,
    rows.findIndex(({ cells }) => cells.slice(1).some((cell) => isNumber(cell) || cell === "NA")),
  );
  const [header, first] = [rows[at - 1], rows[at]];
  const shape = first && [long, across].find(({ fits }) => fits(header.cells, first.cells, text));
  if (!shape) return undefined;
  const head = shape
    .turn(
      (await allRows(text, delimiter)).filter((row) => row.line >= header.line && isRow(row)),
      text.name,
    )
    .map((cells) => cells.map(cellText).join("\t"));
  return {
    name: text.name,
    head,
    isWhole: true,
    expectedLines: head.length,
    rest: nothing(),
    reshapedFrom: shape.words,
  };
}
