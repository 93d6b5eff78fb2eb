import * as Plot from "@observablehq/plot";
import type { Selection, Step } from "../engine/runtime/core.ts";
import { agreementColour, highlightColour, unchangedColour } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot } from "./frame.ts";
import { compact, picking } from "./labelled-bars.ts";
import { unitAxis } from "./panels.ts";

export interface SearchChart {
  selection: Selection;
  target: number;
  /** What is shown on hover. */
  describe(step: Step): string;
}

const dashed = { stroke: unchangedColour, strokeWidth: 1.5, strokeDasharray: "4 3" };
const ring = { stroke: highlightColour, strokeWidth: 3, r: 8, pointerEvents: "none" };

const legendFor = (steps: string, { selection, target }: SearchChart): LegendEntry[] => [
  { label: steps, colour: agreementColour },
  { label: selection.reached ? "Chosen" : "Best, but below the target", colour: highlightColour, shape: "ring" },
  { label: `Target ${target}`, colour: unchangedColour, shape: "dashed" },
];

const frame = { height: 340, marginTop: 14, marginLeft: 56 };

/** Algorithm 1's regions in the order that it tried them, joined within each threshold of fold. */
export function pathChart(options: ChartOptions, chart: SearchChart): Chart {
  const { path, parts } = chart.selection;
  const steps = path.map((step, i) => ({ ...step, order: i + 1, fold: step.region.foldFrom }));
  const chosen = steps.filter(({ region }) =>
    parts.some((part) => part.region.foldFrom === region.foldFrom && part.region.cutoff === region.cutoff),
  );
  const starts = steps.filter(({ fold }, i) => fold !== steps[i - 1]?.fold).map(({ order }) => order);
  const every = Math.ceil((starts.length * 56) / (options.width - 80));
  const place = { x: "order", y: "concordance" };
  return plot(
    options,
    {
      ...frame,
      x: {
        ...unitAxis("Fold threshold, and within it each cutoff in turn"),
        domain: [0.5, steps.length + 0.5],
        ticks: starts.filter((_, i) => i % every === 0),
        tickFormat: (order: number) => `≥ ${steps[order - 1].fold}`,
      },
      y: { ...unitAxis("Concordance"), domain: undefined, nice: true, grid: true, inset: 10 },
      marks: [
        Plot.ruleY([chart.target], dashed),
        Plot.line(steps, { ...place, z: "fold", stroke: agreementColour }),
        steps.length <= 500 ? Plot.dot(steps, { ...place, fill: agreementColour, r: 4, title: chart.describe }) : null,
        Plot.dot(chosen, { ...place, ...ring }),
      ],
    },
    legendFor("Tried", chart),
  );
}

/** The most genes that can be kept at each concordance. A point's `data-pick` is its place in `steps`. */
export function tradeOffChart(options: ChartOptions, steps: Step[], chart: SearchChart): Chart {
  const { parts } = chart.selection;
  const place = { x: "concordance", y: "voted" };
  const chosen = parts.length === 1 ? parts : [];
  return plot(
    options,
    {
      ...frame,
      grid: true,
      x: { ...unitAxis("Concordance"), domain: undefined, nice: true, inset: 8 },
      y: {
        ...unitAxis("Voted genes kept"),
        domain: undefined,
        nice: true,
        zero: true,
        tickFormat: compact,
        insetTop: 10,
      },
      marks: [
        Plot.ruleX([chart.target], dashed),
        Plot.line(steps, { ...place, stroke: agreementColour }),
        Plot.dot(steps, {
          ...place,
          fill: agreementColour,
          r: 3.5,
          // An unseen edge makes a point easier to hit.
          stroke: "transparent",
          strokeWidth: 5,
          title: chart.describe,
          render: picking(String),
        }),
        Plot.dot(chosen, { ...place, ...ring }),
      ],
    },
    legendFor("Best region", chart).filter(({ shape }) => shape !== "ring" || chosen.length > 0),
  );
}
