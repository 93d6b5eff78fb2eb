import type { OutliersResult, TestedCase, TestedReference } from "../../engine/outliers/outliers.ts";
import type { Table } from "../../files/write/table.ts";
import { counted, grouped, sentences } from "../../model/wording.ts";
import { foldWords, tableOf } from "../document/columns.ts";
import { type Cite, pathwaysText, sampleList, sources } from "../document/methods-words.ts";
import { readable } from "../document/numbers.ts";
import { runNoteWords } from "../notes/run.ts";

function middleCalls({ references }: OutliersResult): number {
  const counts = references.map(({ called }) => called.length).sort((a, b) => a - b);
  return (counts[(counts.length - 1) >> 1] + counts[counts.length >> 1]) / 2;
}

export function outliersHeadline(result: OutliersResult): string[] {
  const { cases, references, record } = result;
  const usual = `The median reference, tested the same way, has ${middleCalls(result)}.`;
  const apart = record.notes.filter((note) => note.code === "apart").map(runNoteWords);
  if (cases.length === 0)
    return [
      `Each of ${counted(references.length, "sample")} against the others: the median has ${counted(middleCalls(result), "outlying gene")}.`,
    ];
  const counts = cases.map(({ called }) => called.length);
  const lead =
    cases.length === 1
      ? `${cases[0].name} has ${counted(counts[0], "outlying gene")} against ${references.length} references.`
      : `${cases.length} samples have from ${grouped(Math.min(...counts))} to ${grouped(Math.max(...counts))} outlying genes against ${references.length} references.`;
  return [...apart.slice(0, 3), lead, usual];
}

/** `at` is the gene's place in the sample's own columns. */
export interface OutlierRow {
  sample: TestedReference;
  gene: number;
  at: number;
}

/** The cases' calls or, with no case, every sample's. */
export const calledRows = ({ cases, references }: OutliersResult): OutlierRow[] =>
  (cases.length > 0 ? cases : references).flatMap((sample) =>
    Array.from(sample.called, (gene, i) => ({ sample, gene, at: cases.length > 0 ? gene : i })),
  );

export const caseRows = (sample: TestedCase, order = sample.order): OutlierRow[] =>
  Array.from(order, (gene) => ({ sample, gene, at: gene }));

export const outliersTable = (result: OutliersResult, rows = calledRows(result)): Table =>
  tableOf(rows, {
    sample: ({ sample }) => sample.name,
    gene: ({ gene }) => result.genes[gene],
    symbol: ({ gene }) => result.symbols?.[gene] ?? "",
    z: ({ sample, at }) => sample.genes.z[at],
    percentile: ({ sample, at }) => sample.genes.percentile[at],
    log2fc: ({ sample, at }) => sample.genes.log2fc[at],
    p: ({ sample, at }) => sample.genes.p[at],
    fdr: ({ sample, at }) => sample.genes.fdr[at],
    range_z: ({ sample, at }) => sample.genes.rangeZ[at],
    range_log2fc: ({ sample, at }) => sample.genes.rangeLog2fc[at],
  });

export const samplesTable = ({ cases, references }: OutliersResult): Table =>
  tableOf([...cases, ...references], {
    sample: ({ name }) => name,
    role: (sample) => (references.includes(sample) ? "reference" : "case"),
    outliers: ({ called }) => called.length,
    spread: ({ excessSpread }) => excessSpread,
    differs_as_a_whole: ({ isApart }) => (isApart ? "yes" : "no"),
  });

/** Where the gene lies in the range, and then whether it is out of line on its own. */
export function outlierWords({ settings }: OutliersResult, { sample: { genes }, at }: OutlierRow): [string, string] {
  if (Number.isNaN(genes.p[at])) return ["Not tested: it is not measured well enough.", ""];
  const way = (change: number) => `${foldWords(change)} ${change > 0 ? "above" : "below"}`;
  return [
    `${way(genes.rangeLog2fc[at])} the references' mean, at percentile ${Math.round(genes.percentile[at])}.`,
    genes.fdr[at] < settings.cut
      ? `An outlier: ${way(genes.log2fc[at])} what its other genes predict (FDR ${readable(genes.fdr[at])}).`
      : "Not an outlier, given the sample's other genes.",
  ];
}

export function outliersMethods(result: OutliersResult, cite: Cite): string[] {
  const { cases, references, factors, settings } = result;
  const tested =
    cases.length > 0
      ? `${sampleList(cases.map(({ name }) => name))} was compared with ${references.length} reference samples, and each of those with the others`
      : `Each of ${references.length} samples was compared with the others`;
  return [
    sentences(
      `${tested}.`,
      result.measure.kind === "counts" &&
        "Genes with a mean count of 20, or 200 in some sample, were scaled by median-of-ratios size factors and logged, after adding 5.",
      `From the standardised values, ${counted(factors, "principal component")} of the references were removed, fitted without the tested sample ${cite(sources.outrider)}.`,
      `Residuals were divided by moderated errors, widened where a sample's residuals were wide as a whole, and referred to Student's t. Outliers had a false discovery rate below ${settings.cut} by the Benjamini–Hochberg procedure ${cite(sources.bh)}.`,
    ),
    cases.length > 0 ? pathwaysText(result, cite, "the outliers") : "",
  ];
}
