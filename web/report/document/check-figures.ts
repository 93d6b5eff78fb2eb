import { heatMap } from "../../charts/heat-map.ts";
import { componentsChart, flaggedSamples, perSampleChart } from "../../charts/sample-charts.ts";
import type { JobResult } from "../../engine/engine.ts";
import type { Checks } from "../../engine/steps/checks.ts";
import type { Table } from "../../files/write/table.ts";
import type { Conditions } from "../../model/design.ts";
import { grouped } from "../../model/wording.ts";
import { findingsIn } from "../notes/run.ts";
import { tableOf } from "./columns.ts";
import type { Figure } from "./figure.ts";
import { fixed } from "./numbers.ts";
import type { Section } from "./section.ts";

/** What was looked for, and what could not be, in words. */
export function checksSummary({ samples, correlation, findings }: Checks): string {
  if (samples.length > 2) {
    return findings.length > 0
      ? "These are signs, not proof. Check the samples' records before trusting their results."
      : "No sample looks identical to another, nearly empty or swapped.";
  }
  const passed = findings.length > 0 ? "" : "The two samples are not copies, and neither is nearly empty. ";
  return `${passed}Their log counts have a correlation of ${fixed(correlation[1], 3)}. A swap cannot be seen with only two samples.`;
}

export function checksTable({ samples, pc1, pc2 }: Checks, conditions: Conditions): Table {
  return [
    ...tableOf(samples, {
      sample: ({ name }) => name,
      condition: ({ side }) => conditions[side],
      subject: ({ subject }) => subject,
      reads: ({ total }) => total,
      genes_detected: ({ detected }) => detected,
    }),
    { name: "pc1", values: pc1 },
    { name: "pc2", values: pc2 },
  ];
}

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

export function checkFigures(checks: Checks, conditions: Conditions): Figure[] {
  const data = () => checksTable(checks, conditions);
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
    draw: (options) => componentsChart(options, checks, conditions),
    data,
  };
  return [components, correlationFigure(checks), ...sizes];
}

export function checksSection({ checks, conditions, record }: JobResult): Section {
  const findings = checks.findings.length > 0 ? findingsIn(record) : ["None."];
  const table = [{ name: "Findings", values: findings }];
  return {
    title: "Sample checks",
    parts: [
      { title: "What the checks found", caption: checksSummary(checks), table },
      ...checkFigures(checks, conditions),
    ],
  };
}
