import * as Plot from "@observablehq/plot";
import type { Summary } from "../engine/runtime/core.ts";
import type { TrialView } from "../engine/study/trials.ts";
import { methodName } from "../settings/methods.ts";
import { methodColour, unchangedColour } from "./colours.ts";
import { type Chart, type ChartOptions, plot } from "./frame.ts";
import { layOutPanels, methodLegend, unitAxis } from "./panels.ts";

/** Every method at every cut. */
const pointsOf = (trials: TrialView[], cuts: number[]) =>
  trials.flatMap(({ method, summary }) =>
    cuts.map((cut, panel) => ({ ...summary.cuts[panel], method, cut, panel, colour: methodColour(method) })),
  );

const arm = ({ mean, sd }: Summary, sign: number) => Math.min(1, Math.max(0, mean + sign * (sd || 0)));

/** Precision against recall in a panel for each cut: the mean over the pairs, and one standard deviation each way. */
export function crossesChart(options: ChartOptions, trials: TrialView[], cuts: number[]): Chart {
  const titles = cuts.map((cut) => ({ title: `Cut ${cut}` }));
  const { facets, titleMarks, sized, width } = layOutPanels(titles, options.width - 66, 190);
  const points = pointsOf(trials, cuts)
    .filter(({ precision }) => precision.count > 0)
    .map((point) => ({ ...point, x: point.recall.mean, y: point.precision.mean }));
  const arms = { ...facets, stroke: "colour", strokeWidth: 2 };
  return plot(
    options,
    {
      ...sized(Math.min(260, width)),
      marginRight: 14,
      grid: true,
      x: { ...unitAxis("Recall"), inset: 4 },
      y: { ...unitAxis("Precision"), inset: 4 },
      color: { type: "identity" },
      marks: [
        ...titleMarks,
        Plot.ruleY(points, {
          ...arms,
          y: "y",
          x1: ({ recall }) => arm(recall, -1),
          x2: ({ recall }) => arm(recall, 1),
        }),
        Plot.ruleX(points, {
          ...arms,
          x: "x",
          y1: ({ precision }) => arm(precision, -1),
          y2: ({ precision }) => arm(precision, 1),
        }),
        Plot.dot(points, {
          ...facets,
          x: "x",
          y: "y",
          fill: "colour",
          r: 4,
          title: ({ method, x, y }) => `${methodName(method)}: precision ${y.toFixed(3)}, recall ${x.toFixed(3)}`,
        }),
      ],
    },
    methodLegend([...new Set(points.map(({ method }) => method))]),
  );
}

/** The share of calls that are false against the share that the cut promises. */
export function errorRateChart(options: ChartOptions, trials: TrialView[], cuts: number[]): Chart {
  const points = pointsOf(trials, cuts)
    .map((point) => ({ ...point, observed: point.falseShare.mean }))
    .filter(({ observed }) => observed >= 0);
  const last = cuts[cuts.length - 1];
  const place = { x: "cut", y: "observed" };
  return plot(
    options,
    {
      height: 380,
      marginTop: 14,
      grid: true,
      x: { ...unitAxis("Nominal false discovery rate (the cut)"), domain: [0, last] },
      y: unitAxis("Observed false discovery rate"),
      color: { type: "identity" },
      marks: [
        Plot.areaY([0, last], { x: Plot.identity, y: Plot.identity, fill: unchangedColour, fillOpacity: 0.25 }),
        Plot.line(points, { ...place, z: "method", stroke: "colour", strokeWidth: 2 }),
        Plot.dot(points, {
          ...place,
          fill: "colour",
          r: 3.5,
          title: ({ method, cut, observed }) => `${methodName(method)}: ${observed.toFixed(3)} at a cut of ${cut}`,
        }),
      ],
    },
    [
      ...methodLegend([...new Set(points.map(({ method }) => method))], "line"),
      { label: "Within the promise", colour: unchangedColour, opacity: 0.4, shape: "square" },
    ],
  );
}
