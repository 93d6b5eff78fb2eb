import * as Plot from "@observablehq/plot";
import { higherColour, unchangedColour } from "./colours.ts";
import { type Chart, type ChartOptions, plot } from "./frame.ts";
import { compact } from "./labelled-bars.ts";

export interface StripPoint {
  name: string;
  value: number;
  isMarked: boolean;
}

/** One value in many samples, along a log scale, with one sample marked. A 0 is drawn below the rest. */
export function stripChart(options: ChartOptions, samples: StripPoint[], axis: string): Chart {
  const least = Math.min(1, ...samples.flatMap(({ value }) => (value > 0 ? value : [])));
  const points = samples
    .filter(({ value }) => value >= 0)
    .map((one, i) => ({ ...one, x: Math.max(one.value, least / 2), y: one.isMarked ? 0.5 : (i * 0.618) % 1 }));
  const values = points.length > 0 ? points.map(({ x }) => x) : [1];
  const marked = points.filter(({ isMarked }) => isMarked);
  const title = ({ name, value }: StripPoint) => `${name}: ${compact(value)}`;
  return plot(
    options,
    {
      height: 130,
      marginLeft: 16,
      marginTop: 10,
      x: {
        type: "log",
        domain: [Math.min(...values) / 1.3, Math.max(...values) * 1.3],
        label: axis,
        labelArrow: "none",
        ticks: 3,
        tickFormat: compact,
        grid: true,
      },
      y: { domain: [-0.15, 1.15], axis: null },
      marks: [
        Plot.dot(
          points.filter(({ isMarked }) => !isMarked),
          { x: "x", y: "y", r: 3, fill: unchangedColour, title },
        ),
        Plot.dot(marked, { x: "x", y: "y", r: 6.5, fill: higherColour, title }),
      ],
    },
    options.width < 260
      ? []
      : [
          ...marked.map(({ name }) => ({ label: name, colour: higherColour })),
          { label: "References", colour: unchangedColour },
        ],
  );
}
