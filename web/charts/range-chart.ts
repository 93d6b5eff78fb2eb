import * as Plot from "@observablehq/plot";
import { methodName } from "../settings/methods.ts";
import { methodColour } from "./colours.ts";
import { type Chart, type ChartOptions, plot, shortened, textWidth } from "./frame.ts";
import { layOutPanels, type PanelTitle } from "./panels.ts";

/** A line from `low` to `high`, with a box if it has quartiles and a dot if not. */
export interface Range {
  method: string;
  low: number;
  middle: number;
  high: number;
  quartiles?: [number, number];
  tip: string;
}

export interface RangeChart {
  /** The rows of every panel. */
  methods: string[];
  panels: (PanelTitle & { ranges: Range[] })[];
  axis: string;
  /** Where a dashed line goes, such as at chance or at no difference. */
  mark?: number;
}

/** Box plots or intervals: a row for each method, in panels that share one scale. */
export function rangeChart(options: ChartOptions, { methods, panels, axis, mark }: RangeChart): Chart {
  const labels = methods.map((id) => shortened(methodName(id), options.width < 500 ? 13 : 24));
  const marginLeft = Math.max(...labels.map((label) => textWidth(label))) + 12;
  const marginRight = 14;
  const { facets, titleMarks, sized, width } = layOutPanels(panels, options.width - marginLeft - marginRight, 140);
  const ranges = panels.flatMap(({ ranges }, panel) =>
    ranges.map((range) => ({
      ...range,
      panel,
      row: methods.indexOf(range.method),
      colour: methodColour(range.method),
    })),
  );
  const boxes = ranges.flatMap((range) => (range.quartiles ? [{ ...range, box: range.quartiles }] : []));
  const row = { ...facets, y: "row", title: "tip" };
  return plot(options, {
    ...sized(24 * methods.length),
    marginLeft,
    marginRight,
    x: {
      label: axis,
      labelAnchor: "center",
      labelArrow: "none",
      nice: true,
      grid: true,
      ticks: Math.max(2, width / 70),
    },
    y: {
      type: "band",
      domain: [...methods.keys()],
      label: null,
      padding: 0.35,
      tickSize: 0,
      tickFormat: (i) => labels[i],
    },
    color: { type: "identity" },
    marks: [
      ...titleMarks,
      mark !== undefined ? Plot.ruleX([mark], { strokeDasharray: "4 3", strokeOpacity: 0.7 }) : null,
      Plot.ruleY(ranges, { ...row, x1: "low", x2: "high", stroke: "colour", strokeWidth: 2 }),
      Plot.barX(boxes, {
        ...row,
        x1: ({ box }) => box[0],
        x2: ({ box }) => box[1],
        fill: "colour",
        fillOpacity: 0.45,
        stroke: "colour",
      }),
      Plot.tickX(boxes, { ...row, x: "middle", stroke: "colour", strokeWidth: 3 }),
      Plot.dot(
        ranges.filter(({ quartiles }) => !quartiles),
        { ...row, x: "middle", fill: "colour", r: 5 },
      ),
    ],
  });
}
