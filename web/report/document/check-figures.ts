import { heatMap } from "../../charts/heat-map.ts";
import { componentsChart, flaggedSamples, perSampleChart } from "../../charts/sample-charts.ts";
import type { Checks } from "../../engine/steps/checks.ts";
import type { Annotation } from "../../model/annotations.ts";
import { grouped } from "../../model/wording.ts";
import { checksSummary, findingsIn, findingWords } from "../notes/findings.ts";
import { type Checked, checksTable } from "./check-table.ts";
import type { Figure } from "./figure.ts";
import { fixed } from "./numbers.ts";
import type { Section } from "./section.ts";

const mostCorrelated = 80;

/** The baseline's samples, then the case's. Of many, those that a finding names and some of the rest, evenly spaced. */
function correlatedSamples(checks: Checks): number[] {
  const { samples } = checks;
  const all = [...samples.keys()].sort(
    (a, b) => Number(samples[a].side === "case") - Number(samples[b].side === "case"),
  );
  if (all.length <= mostCorrelated) return all;
  const flagged = new Set(flaggedSamples(checks).slice(0, mostCorrelated / 2));
  const step = all.length / (mostCorrelated - flagged.size);
  return all.filter((sample, place) => flagged.has(sample) || place % step < 1);
}

function correlationFigure(checks: Checks): Figure {
  const { samples, correlation } = checks;
  const shown = correlatedSamples(checks);
  const names = shown.map((i) => samples[i].name);
  const value = (row: number, column: number) => correlation[shown[row] * samples.length + shown[column]];
  const lowest = Math.min(0.99, ...shown.flatMap((_, row) => shown.map((_, column) => value(row, column))));
  const part = `${shown.length} of the ${grouped(samples.length)} samples are drawn; the data hold them all.`;
  return {
    name: "sample-correlations",
    title: "How alike the samples are",
    caption:
      `A stronger colour is a closer match. A faint stripe is a sample unlike all the others. ${shown.length < samples.length ? part : ""}`.trim(),
    draw: (options) =>
      heatMap(options, {
        rows: names,
        columns: names,
        value,
        text: (row, column) => fixed(value(row, column)),
        ramp: { label: "Correlation of log counts", domain: [Math.floor(100 * lowest) / 100, 1] },
        ...(shown.length <= 24 && {
          cellTarget: (row, column) => ({ tip: `${names[row]} and ${names[column]}: ${fixed(value(row, column), 3)}` }),
        }),
      }),
    data: () => [
      { name: "sample", values: samples.map(({ name }) => name) },
      ...samples.map(({ name }, i) => ({
        name,
        values: correlation.slice(i * samples.length, (i + 1) * samples.length),
      })),
    ],
  };
}

export function checkFigures(result: Checked, colouredBy?: Annotation): Figure[] {
  const { checks, conditions } = result;
  const data = () => checksTable(result);
  const sizes: Figure[] = [
    {
      name: "library-sizes",
      title: "Library sizes",
      caption: "Reads counted in each sample. Modest differences are normal, and are allowed for.",
      draw: (options) => perSampleChart(options, checks, conditions, "total", "Reads"),
      data,
    },
    {
      name: "genes-detected",
      title: "Genes detected",
      caption: "Genes with any reads. Far fewer than in the other samples suggests a poor library.",
      draw: (options) => perSampleChart(options, checks, conditions, "detected", "Genes"),
      data,
    },
  ];
  // Two samples make one number, and one line.
  if (checks.samples.length <= 2) return sizes;
  const components: Figure = {
    name: "principal-components",
    title: "Principal components",
    caption: "Samples that lie close together are alike. One among those of the other condition may be mislabelled.",
    draw: (options) => componentsChart(options, checks, conditions, colouredBy),
    data,
  };
  return [components, correlationFigure(checks), ...sizes];
}

export function checksSection(result: Checked): Section {
  const findings = findingsIn(result.record);
  const table = [{ name: "Findings", values: findings.length > 0 ? findings.map(findingWords) : ["None."] }];
  return {
    title: "Sample checks",
    parts: [
      { title: "What the checks found", caption: checksSummary(result.checks, findings), table },
      ...checkFigures(result),
    ],
  };
}
