import * as Plot from "@observablehq/plot";
import type { Conditions } from "../model/design.ts";
import { conditionColours, highlightColour } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened, textWidth } from "./frame.ts";
import { compact } from "./labelled-bars.ts";

export interface SampleValue {
  name: string;
  subject: string;
  side: keyof Conditions;
  value: number;
  /** In place of its condition's. */
  colour?: string;
}

/** The same for a subject's samples, so that the line between them keeps its slope. */
const nudgeOf = (place: number, count: number) => (count > 2 ? 0.3 * (((place * 0.618) % 1) - 0.5) : 0);

/** One gene in every sample, with a subject's samples joined. A log scale has no 0, so that is drawn below the rest. */
export function sampleValuesChart(
  options: ChartOptions,
  samples: SampleValue[],
  conditions: Conditions,
  { marked = "", legend = [] }: { marked?: string; legend?: LegendEntry[] } = {},
): Chart {
  const places = new Map([...new Set(samples.map(({ subject, name }) => subject || name))].map((key, i) => [key, i]));
  const least = Math.min(1, ...samples.flatMap(({ value }) => (value > 0 ? value : [])));
  const points = samples.map((sample) => ({
    ...sample,
    x: Number(sample.side === "case") + nudgeOf(places.get(sample.subject || sample.name) ?? 0, places.size),
    y: Math.max(sample.value, least / 2),
  }));
  const inOrder = points.filter(({ subject }) => subject).sort((a, b) => a.x - b.x);
  const own = inOrder.filter(({ subject }) => subject === marked);
  const heights = points.length > 0 ? points.map(({ y }) => y) : [1];
  const letters = Math.floor(options.width / 2.5 / textWidth("x"));
  return plot(
    options,
    {
      height: options.width < 260 ? 170 : 250,
      marginBottom: 28,
      x: {
        domain: [-0.4, 1.4],
        ticks: [0, 1],
        label: null,
        tickFormat: (x: number) => shortened(x ? conditions.case : conditions.baseline, letters),
      },
      y: {
        type: "log",
        domain: [Math.min(...heights) / 1.5, Math.max(...heights) * 1.5],
        label: options.width < 260 ? "Count" : "Count, scaled to one depth",
        labelArrow: "none",
        grid: true,
        ticks: 4,
        tickFormat: compact,
      },
      color: { type: "identity" },
      marks: [
        Plot.line(inOrder, {
          x: "x",
          y: "y",
          z: "subject",
          strokeWidth: 1,
          strokeOpacity: places.size > 50 ? 0.12 : 0.35,
        }),
        Plot.line(own, { x: "x", y: "y", stroke: highlightColour, strokeWidth: 3.5 }),
        Plot.dot(points, {
          x: "x",
          y: "y",
          r: places.size > 50 ? 2 : 4,
          fill: ({ side, colour }: SampleValue) => colour ?? conditionColours[Number(side === "case")],
          title: ({ name, value }: SampleValue) => `${name}: ${compact(value)}`,
        }),
      ],
    },
    own.length > 0 && places.size > 1 ? [...legend, { label: marked, colour: highlightColour, shape: "line" }] : legend,
  );
}
