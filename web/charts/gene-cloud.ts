import * as Plot from "@observablehq/plot";
import { higherColour, lowerColour } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened, svgElement } from "./frame.ts";
import { compact } from "./labelled-bars.ts";
import { drawPointLabels } from "./point-labels.ts";

export interface CloudAxis {
  label: string;
  /** By gene. A gene with a missing value on either axis is not drawn. */
  values: Float64Array;
  type?: "log";
}

/** Every gene as a point: an MA plot or a volcano plot. */
export interface Cloud {
  x: CloudAxis;
  y: CloudAxis;
  /** The axis that holds the change, and what its two ends mean. */
  change: { axis: "x" | "y"; higher: string; lower: string };
}

/** Genes that are drawn alike. Later layers lie on top. */
export interface Layer extends LegendEntry {
  genes: number[];
  radius: number;
}

export interface CloudMarks {
  layers: Layer[];
  /** When there are any, `layers` fade beneath them. */
  marked: Layer[];
  labels: { gene: number; text: string }[];
}

/** Each gene's place, in pixels. */
export interface Places {
  x: Float32Array;
  y: Float32Array;
  width: number;
  height: number;
}

export const fadedOpacity = 0.25;

function scaleOf({ label, values, type }: CloudAxis, isChange: boolean): Plot.ScaleOptions {
  let [low, high] = [type === "log" ? 1 : 0, type === "log" ? 10 : 1];
  for (let gene = 0; gene < values.length; gene++) {
    if (values[gene] < low) low = values[gene];
    if (values[gene] > high) high = values[gene];
  }
  // The room at the ends is for the words that give the direction.
  const reach = 1.15 * Math.max(-low, high);
  const powers = Array.from({ length: 16 }, (_, i) => Number(`1e${i - 2}`)).filter((n) => n >= low && n <= high);
  const domain = isChange ? [-reach, reach] : [low, type === "log" ? high * 1.3 : high * 1.12];
  const ticks = type === "log" ? powers : 5;
  return { label, labelArrow: "none", type: type ?? "linear", domain, ticks, tickFormat: compact, grid: true };
}

/** The axes and the legend, without the points, which a page paints on a canvas. */
export function cloudFrame(options: ChartOptions, { x, y, change }: Cloud, legend: LegendEntry[]): Chart {
  const isUpright = change.axis === "y";
  const letters = Math.floor((options.width - 60) / (isUpright ? 8 : 15));
  const words = (text: string, fill: string, frameAnchor: Plot.FrameAnchor) =>
    Plot.text([shortened(text, letters)], {
      frameAnchor,
      fill,
      fontWeight: "bold",
      fontSize: 12,
      dx: frameAnchor === "top-left" ? 4 : 0,
    });
  const zero = { strokeOpacity: 0.5 };
  const marks = [
    isUpright ? Plot.ruleY([0], zero) : Plot.ruleX([0], zero),
    words(change.higher, higherColour, "top-right"),
    words(change.lower, lowerColour, isUpright ? "bottom-right" : "top-left"),
  ];
  const height = Math.round(Math.min(420, Math.max(320, 0.75 * options.width)));
  const margins = { marginLeft: 40, marginRight: 12 };
  return plot(options, { height, ...margins, x: scaleOf(x, !isUpright), y: scaleOf(y, isUpright), marks }, legend);
}

export function placesIn(chart: Chart, cloud: Cloud): Places {
  const [x, y] = (["x", "y"] as const).map((name) => {
    const scale = chart.scale(name) as Plot.Scale;
    const { values } = cloud[name];
    return new Float32Array(values.length).map((_, gene) => scale.apply(values[gene]) ?? Number.NaN);
  });
  return { x, y, width: Number(chart.getAttribute("width")), height: Number(chart.getAttribute("height")) };
}

/** A layer's genes without those that another would hide, so that the cost of drawing is bounded by the area. */
export function visibleGenes({ genes, radius }: Layer, { x, y, width, height }: Places): number[] {
  const across = Math.ceil(width / radius) + 1;
  const taken = new Uint8Array(across * (Math.ceil(height / radius) + 1));
  return genes.filter((gene) => {
    const cell = Math.floor(y[gene] / radius) * across + Math.floor(x[gene] / radius);
    if (Number.isNaN(cell) || taken[cell]) return false;
    taken[cell] = 1;
    return true;
  });
}

export function drawGeneLabels(document: Document, chart: Chart, { x, y }: Places, labels: CloudMarks["labels"]) {
  const placed = labels.map(({ gene, text }) => ({ text: shortened(text, 20), x: x[gene], y: y[gene] }));
  return drawPointLabels(
    document,
    chart,
    placed.filter((label) => !Number.isNaN(label.x + label.y)),
  );
}

/** Each layer is one path of very short, round-ended strokes, in half pixels. */
function drawLayers(document: Document, layers: Layer[], places: Places, opacity: number): SVGElement {
  const group = svgElement(document, "g", { fill: "none", "stroke-linecap": "round", transform: "scale(.5)", opacity });
  for (const layer of layers) {
    const dots = visibleGenes(layer, places).map(
      (g) => `M${Math.round(2 * places.x[g])} ${Math.round(2 * places.y[g])}h.1`,
    );
    const style = { stroke: layer.colour, "stroke-width": 4 * layer.radius, opacity: layer.opacity ?? 1 };
    if (dots.length > 0) group.append(svgElement(document, "path", { ...style, d: dots.join("") }));
  }
  return group;
}

/** The first marked layer stands for all of them. */
export const cloudLegend = ({ layers, marked }: CloudMarks): LegendEntry[] => [
  ...layers.toReversed(),
  ...marked.slice(0, 1),
];

export function cloudChart(options: ChartOptions, cloud: Cloud, marks: CloudMarks): Chart {
  const { document } = options;
  const chart = cloudFrame(options, cloud, cloudLegend(marks));
  const places = placesIn(chart, cloud);
  chart.prepend(
    drawLayers(document, marks.layers, places, marks.marked.length > 0 ? fadedOpacity : 1),
    drawLayers(document, marks.marked, places, 1),
  );
  chart.append(drawGeneLabels(document, chart, places, marks.labels));
  return chart;
}
