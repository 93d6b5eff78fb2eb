import * as Plot from "@observablehq/plot";
import type { MethodCurve } from "../engine/study/curves.ts";
import { methodName } from "../settings/methods.ts";
import { methodColour, unchangedColour } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened } from "./frame.ts";
import { unitAxis } from "./panels.ts";

export type CurveKind = "pr" | "roc";

const axes = {
  pr: { x: "recall", y: "precision", xLabel: "Recall", yLabel: "Precision" },
  roc: { x: "falsePositiveRate", y: "recall", xLabel: "False positive rate", yLabel: "Recall (true positive rate)" },
} as const;

const chance = { stroke: unchangedColour, strokeWidth: 1.5, strokeDasharray: "4 3" };

/** Guessing has the precision of the share that changed, which is a band where the curves face different standards. */
function chanceMarks(kind: CurveKind, curves: MethodCurve[]): Plot.Markish[] {
  if (kind === "roc") return [Plot.line([0, 1], { x: Plot.identity, y: Plot.identity, ...chance })];
  const shares = curves.map(({ standard }) => standard.changed / standard.genes);
  if (shares.length === 0) return [];
  const [y1, y2] = [Math.min(...shares), Math.max(...shares)];
  return [
    Plot.rect([0], { x1: 0, x2: 1, y1, y2, fill: unchangedColour, fillOpacity: 0.15 }),
    Plot.ruleY([...new Set([y1, y2])], chance),
  ];
}

const nameOf = ({ method, selfJudged }: MethodCurve) =>
  shortened(methodName(method), 28) + (selfJudged ? " (self-judged)" : "");

export function curveChart(options: ChartOptions, all: MethodCurve[], kind: CurveKind, cut: number): Chart {
  const { x, y, xLabel, yLabel } = axes[kind];
  const curves = all.filter(({ recall }) => recall.length > 0);
  const lines = curves.map((curve) =>
    Plot.line(curve[x], {
      x: curve[x],
      y: curve[y],
      stroke: methodColour(curve.method),
      strokeWidth: curve.selfJudged ? 3 : 1.75,
      strokeDasharray: curve.selfJudged ? "7 6" : undefined,
    }),
  );
  const cuts = Plot.dot(
    curves.filter(({ atCut }) => atCut.calls > 0),
    {
      x: ({ atCut }: MethodCurve) => atCut[x],
      y: ({ atCut }: MethodCurve) => atCut[y],
      fill: ({ method }: MethodCurve) => methodColour(method),
      stroke: "currentColor",
      strokeWidth: 1,
      r: 5,
      title: nameOf,
    },
  );
  const legend: LegendEntry[] = [
    ...curves.map((curve): LegendEntry => {
      return { label: nameOf(curve), colour: methodColour(curve.method), shape: curve.selfJudged ? "dashed" : "line" };
    }),
    { label: "Chance", colour: unchangedColour, shape: "dashed" },
    { label: `Calls at ${cut}`, colour: "currentColor", shape: "ring" },
  ];
  return plot(
    options,
    {
      height: Math.min(460, Math.max(300, options.width * 0.8)),
      marginTop: 14,
      grid: true,
      x: unitAxis(xLabel),
      y: unitAxis(yLabel),
      color: { type: "identity" },
      marks: [...chanceMarks(kind, curves), ...lines, cuts],
    },
    legend,
  );
}
