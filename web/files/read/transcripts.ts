import type { Assay } from "../../model/assay.ts";
import { geneKey, looksLikeTranscript } from "../../model/features.ts";
import { Refusal } from "../../model/refusal.ts";
import { excerpt, quoted } from "../../model/wording.ts";
import type { Decision } from "./choices.ts";
import type { Row } from "./text/cells.ts";
import { isIdHeading, isSymbolHeading, isTranscriptHeading } from "./text/headings.ts";

/** GENCODE's FASTA headers follow the id with more, after bars. */
const transcriptKey = (id: string) => geneKey(id.split("|", 1)[0]);

/** Sums transcripts to genes. The table's columns are found by what they hold, so a header is not needed. */
export function sumToGenes(assay: Assay, rows: Row[], name: string, decisions: Decision[]): Assay {
  const keys = assay.genes.map(transcriptKey);
  const known = new Set(keys);
  const headings = rows.slice(0, 10).find(({ cells }) => cells.some(isTranscriptHeading))?.cells ?? [];
  const columns = [...Array(Math.min(12, rows.at(-1)?.cells.length ?? 0)).keys()];
  const cellsIn = (column: number) => rows.map(({ cells }) => cells[column] ?? "");
  const found = columns.map(
    (column) =>
      new Set(
        cellsIn(column)
          .map(transcriptKey)
          .filter((key) => known.has(key)),
      ).size,
  );
  const from = found.indexOf(Math.max(...found));
  if (!(found[from] >= known.size / 2) || columns.length < 2) {
    throw new Refusal(
      `${name} gives a gene for under half of the counts' rows. Its ids look like ${quoted(rows.at(-1)?.cells[0] ?? "")}, and ` +
        `the counts' look like ${quoted(assay.genes[0])}. It needs a column of transcripts and one of genes, from the same annotation.`,
    );
  }
  const sample = (column: number) => rows.at(-1)?.cells[column] ?? "";
  // R writes no heading over row numbers.
  const heading = (column: number) => headings[column - (headings.length === columns.length - 1 ? 1 : 0)] ?? "";
  const isTranscripts = (column: number) => isTranscriptHeading(heading(column)) || looksLikeTranscript(sample(column));
  if (
    !isTranscripts(from) &&
    (columns.some(isTranscripts) ||
      (from > 0 && !headings.length && found[0] === 0 && new Set(cellsIn(from)).size < new Set(cellsIn(0)).size))
  ) {
    decisions.push({ code: "map-not-needed", file: name });
    return assay;
  }
  const others = columns.filter((column) => column !== from && !isTranscripts(column));
  const to =
    others.find((column) => isIdHeading(heading(column))) ??
    others.find((column) => isSymbolHeading(heading(column))) ??
    others.find((column) => column > from) ??
    others[0];
  if (to === undefined) throw new Refusal(`${name} has no column of genes.`);
  const symbolColumn = others.find((c) => c !== to && (headings.length ? isSymbolHeading(heading(c)) : c === to + 1));

  const byTranscript = new Map(rows.map(({ cells }) => [transcriptKey(cells[from] ?? ""), cells]));
  const genes = new Map<string, number>();
  const symbols: string[] = [];
  const targets = keys.map((key) => {
    const cells = byTranscript.get(key);
    if (!cells?.[to] || cells[to] === "NA") return -1;
    if (!genes.has(cells[to])) genes.set(cells[to], symbols.push(cells[symbolColumn ?? -1] ?? "") - 1);
    return genes.get(cells[to]) ?? -1;
  });
  if (!genes.size) throw new Refusal(`${name} has no column of genes.`);
  const values = assay.values.map((column) => {
    const sums = new Float64Array(genes.size);
    for (let row = 0; row < column.length; row++) if (targets[row] >= 0) sums[targets[row]] += column[row];
    return sums;
  });
  const lost = assay.genes.filter((_, row) => targets[row] < 0);
  decisions.push({
    code: "summed-transcripts",
    file: name,
    transcripts: keys.length - lost.length,
    genes: genes.size,
    lost: excerpt(lost),
  });
  const { symbols: _, ...rest } = assay;
  return { ...rest, genes: [...genes.keys()], ...(symbols.some(Boolean) && { symbols }), values };
}
