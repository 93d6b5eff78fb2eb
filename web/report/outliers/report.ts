import { agreementColour, highlightColour } from "../../charts/colours.ts";
import { stripChart } from "../../charts/strip.ts";
import { waterfallChart } from "../../charts/waterfall.ts";
import type { OutliersResult, TestedCase, TestedReference } from "../../engine/outliers/outliers.ts";
import type { Table } from "../../files/write/table.ts";
import { counted, grouped, sentences } from "../../model/wording.ts";
import { checksSection } from "../document/check-figures.ts";
import { foldWords, geneName, tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { safeNames } from "../document/file-names.ts";
import { type Cite, pathwaysText, sampleList, sources } from "../document/methods-words.ts";
import { readable } from "../document/numbers.ts";
import { pathwaySections } from "../document/pathways.ts";
import type { Section } from "../document/section.ts";
import { signatureSections } from "../document/signatures.ts";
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

export function stripFigure(result: OutliersResult, { sample, gene }: OutlierRow): Figure {
  const { samples, sizes } = result.checks;
  const columns = new Map(result.samples.map(({ name, values }) => [name, values]));
  const points = samples.flatMap(({ name, side }, i) => {
    const value = columns.get(name)?.[gene] ?? Number.NaN;
    const isMarked = name === sample.name;
    return isMarked || side === "baseline"
      ? { name, isMarked, value: result.measure.kind === "log" ? 2 ** value : value / sizes[i] }
      : [];
  });
  return {
    name: `range-${safeNames([geneName(result, gene)])[0]}`,
    subject: geneName(result, gene),
    title: "its reference range",
    caption: "Each dot is a sample.",
    draw: (options) => stripChart(options, points, options.width < 260 ? "Count" : "Count, scaled to one depth"),
    data: () => tableOf(points, { sample: ({ name }) => name, scaled_value: ({ value }) => value }),
  };
}

export function callsFigure(result: OutliersResult): Figure {
  const { cases, references } = result;
  const bars = [...cases, ...references].map(({ name, called }, i) => ({
    // A patient's report has no need of the other people's names.
    label: i < cases.length || cases.length === 0 ? name : "",
    value: called.length,
    colour: i < cases.length ? highlightColour : agreementColour,
    note: counted(called.length, "outlier"),
    pick: cases.length === 0 ? String(i) : undefined,
  }));
  const legend =
    cases.length > 0
      ? [
          { label: result.conditions.case, colour: highlightColour },
          { label: "References", colour: agreementColour },
        ]
      : [];
  return {
    name: "outliers-by-sample",
    title: "Outliers in each sample",
    caption: "Each reference is tested against the others. Healthy people have a few outliers too.",
    draw: (options) => waterfallChart(options, bars, { axis: "Outlying genes", legend }),
    data: () => samplesTable(result),
  };
}

export function outliersSections(result: OutliersResult): Section[] {
  const rows = calledRows(result).sort((a, b) => a.sample.genes.p[a.at] - b.sample.genes.p[b.at]);
  const table = tableOf(rows.slice(0, 60), {
    Sample: ({ sample }) => sample.name,
    Gene: ({ gene }) => geneName(result, gene),
    "Against prediction (log2)": ({ sample, at }) => sample.genes.log2fc[at],
    z: ({ sample, at }) => sample.genes.z[at],
    Percentile: ({ sample, at }) => sample.genes.percentile[at],
    FDR: ({ sample, at }) => sample.genes.fdr[at],
  });
  const strips = rows.slice(0, 2).map((row, i) => ({ ...stripFigure(result, row), name: `range-${i + 1}` }));
  const listing = {
    title: "The surest outliers",
    caption: `Of ${counted(rows.length, "outlier")} in all. FDR is the false discovery rate.`,
    table,
  };
  const [only] = result.cases.length === 1 ? result.cases : [];
  return [
    { title: "Outliers", parts: [callsFigure(result), ...strips, ...(rows.length > 0 ? [listing] : [])] },
    ...signatureSections(result),
    ...(only?.pathways ? pathwaySections(result, only.pathways) : []),
    checksSection(result),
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
