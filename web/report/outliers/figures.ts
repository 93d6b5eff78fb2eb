import { agreementColour, highlightColour } from "../../charts/colours.ts";
import { stripChart } from "../../charts/strip.ts";
import { waterfallChart } from "../../charts/waterfall.ts";
import type { OutliersResult } from "../../engine/outliers/outliers.ts";
import { counted } from "../../model/wording.ts";
import { checksSection } from "../document/check-figures.ts";
import { geneName, tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { safeNames } from "../document/file-names.ts";
import { pathwaySections } from "../document/pathway-figures.ts";
import type { Section } from "../document/section.ts";
import { signatureSections } from "../document/signature-figures.ts";
import { calledRows, type OutlierRow, samplesTable } from "./report.ts";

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
