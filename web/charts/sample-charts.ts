import * as Plot from "@observablehq/plot";
import type { CheckedSample, Checks } from "../engine/steps/checks.ts";
import type { Annotation } from "../model/annotations.ts";
import type { Conditions } from "../model/design.ts";
import { grouped } from "../model/wording.ts";
import { conditionColours, highlightColour, levelColour, levelLegend } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened } from "./frame.ts";
import { compact, labelledBars } from "./labelled-bars.ts";
import { drawPointLabels } from "./point-labels.ts";

const colourOf = ({ side }: CheckedSample) => conditionColours[Number(side === "case")];

const conditionLegend = (conditions: Conditions, samples: CheckedSample[]): LegendEntry[] =>
  (["baseline", "case"] as const).flatMap((side, i) =>
    samples.some((sample) => sample.side === side) ? { label: conditions[side], colour: conditionColours[i] } : [],
  );

/** The positions of the samples that some finding names. */
export const flaggedSamples = ({ findings }: Checks): number[] => [
  ...new Set(findings.flatMap(({ samples }) => [...samples])),
];

const mostNamed = 16;

/** A bar for each of a few samples; a dot for each of many. */
export function perSampleChart(
  options: ChartOptions,
  { samples }: Checks,
  conditions: Conditions,
  measure: "total" | "detected",
  label: string,
): Chart {
  const note = (sample: CheckedSample) => grouped(Math.round(sample[measure]));
  const legend = conditionLegend(conditions, samples);
  if (samples.length <= mostNamed) {
    const bars = samples.map((s) => ({ label: s.name, value: s[measure], colour: colourOf(s), note: note(s) }));
    return labelledBars(options, bars, label, legend);
  }
  const dots = Plot.dot(samples, {
    x: (_, i) => i + 1,
    y: measure,
    fill: colourOf,
    r: samples.length > 200 ? 2 : 4,
    title: (sample) => `${sample.name}: ${note(sample)}`,
  });
  return plot(
    options,
    {
      height: 260,
      x: { label: "Samples, in order", labelArrow: "none", inset: 8, ticks: 5 },
      y: { label, labelArrow: "none", grid: true, nice: true, ticks: 5, tickFormat: compact },
      color: { type: "identity" },
      marks: [Plot.ruleY([0]), dots],
    },
    legend,
  );
}

export function componentsChart(options: ChartOptions, checks: Checks, conditions: Conditions, by?: Annotation): Chart {
  const { samples, pc1, pc2, explained } = checks;
  const points = samples.map((sample, i) => ({
    ...sample,
    x: pc1[i],
    y: pc2[i],
    fill: by ? levelColour(by, by.values[i]) : colourOf(sample),
  }));
  const baselines = new Map(points.filter((s) => s.subject && s.side === "baseline").map((s) => [s.subject, s]));
  const pairs = points.flatMap(({ side, subject, x, y }) => {
    const from = side === "case" && baselines.get(subject);
    return from ? [{ x1: from.x, y1: from.y, x2: x, y2: y }] : [];
  });
  const flagged = flaggedSamples(checks).map((i) => points[i]);
  const axis = (i: number) => ({
    label: `Component ${i + 1} (${Math.round(100 * (explained[i] || 0))}% of the variation)`,
    labelArrow: "none" as const,
    inset: 16,
    ticks: 5,
  });
  const r = samples.length > 200 ? 2.5 : 5;
  const chart = plot(
    options,
    {
      height: 400,
      grid: true,
      x: axis(0),
      y: axis(1),
      color: { type: "identity" },
      marks: [
        Plot.link(pairs, { x1: "x1", y1: "y1", x2: "x2", y2: "y2", strokeOpacity: pairs.length > 100 ? 0.08 : 0.3 }),
        Plot.dot(points, { x: "x", y: "y", fill: "fill", r, title: "name" }),
        Plot.dot(flagged, { x: "x", y: "y", stroke: highlightColour, strokeWidth: 2.5, r: r + 4 }),
      ],
    },
    [
      ...(by ? levelLegend(by) : conditionLegend(conditions, samples)),
      ...(pairs.length > 0 ? [{ label: "One pair", colour: "#8c8c8c", shape: "line" as const }] : []),
      ...(flagged.length > 0 ? [{ label: "Named in a finding", colour: highlightColour, shape: "ring" as const }] : []),
    ],
  );
  const named = [...new Set([...flagged, ...(samples.length <= mostNamed ? points : [])])].slice(0, 2 * mostNamed);
  const [toX, toY] = [chart.scale("x"), chart.scale("y")];
  const labels = named.map(({ name, x, y }) => ({ text: shortened(name, 24), x: toX?.apply(x), y: toY?.apply(y) }));
  chart.append(drawPointLabels(options.document, chart, labels));
  return chart;
}
