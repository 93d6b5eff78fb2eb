import * as Plot from "@observablehq/plot";

export interface ChartOptions {
  /** The page's, or a light DOM library's on the command line. */
  document: Document;
  width: number;
  /** Rewords the axes' labels. */
  say?: (text: string) => string;
}

export interface LegendEntry {
  label: string;
  colour: string;
  opacity?: number;
  shape?: "dot" | "ring" | "square" | "line" | "dashed";
}

/** Plot attaches its scales, so that a page can map the pointer back to data. */
export type Chart = SVGSVGElement & Plot.Plot;

export const svgNamespace = "http://www.w3.org/2000/svg";
// Fonts of the same widths everywhere, since text is laid out without measuring it.
export const fontFamily = "Helvetica, Arial, 'Liberation Sans', sans-serif";
export const fontSize = 13;

/** Near enough for laying out text without a browser. */
export const textWidth = (text: string, size = fontSize): number => Math.ceil(text.length * size * 0.56);

export const shortened = (text: string, letters: number): string =>
  text.length > letters ? `${text.slice(0, Math.max(1, letters - 1))}…` : text;

export function svgElement(
  document: Document,
  tag: string,
  attributes: Record<string, string | number>,
  text?: string,
): SVGElement {
  const element = document.createElementNS(svgNamespace, tag) as SVGElement;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (text !== undefined) element.textContent = text;
  return element;
}

function swatch(document: Document, { colour, shape = "dot" }: LegendEntry): SVGElement {
  if (shape === "dot") return svgElement(document, "circle", { cx: 8, r: 5, fill: colour });
  if (shape === "ring")
    return svgElement(document, "circle", { cx: 8, r: 4.5, fill: "none", stroke: colour, "stroke-width": 1.5 });
  if (shape === "square") return svgElement(document, "rect", { x: 2, y: -6, width: 12, height: 12, fill: colour });
  const dashes = shape === "dashed" ? "4 3" : "none";
  return svgElement(document, "line", { x2: 16, stroke: colour, "stroke-width": 2.5, "stroke-dasharray": dashes });
}

/** Plot's own legends are HTML, which an exported SVG would lose. */
function legendOf({ document, width }: ChartOptions, entries: LegendEntry[]): { group: SVGElement; height: number } {
  const lineHeight = 20;
  const group = svgElement(document, "g", { "text-anchor": "start" });
  let [x, y] = [0, lineHeight / 2];
  for (const entry of entries) {
    const label = shortened(entry.label, Math.floor((width - 24) / textWidth("x")));
    const room = 21 + textWidth(label);
    if (x > 0 && x + room > width) [x, y] = [0, y + lineHeight];
    const item = svgElement(document, "g", { transform: `translate(${x},${y})` });
    const sample = swatch(document, entry);
    if (entry.opacity) sample.setAttribute("opacity", String(entry.opacity));
    item.append(sample, svgElement(document, "text", { x: 21, dy: "0.35em" }, label));
    group.append(item);
    x += room + 14;
  }
  return { group, height: entries.length > 0 ? y + lineHeight / 2 + 4 : 0 };
}

/**
 * Every chart is drawn through this: one SVG, with its legend inside it and above `height`. Text and axes take the
 * colour of the text around them, so the same chart suits a light page, a dark one and paper.
 */
export function plot(
  options: ChartOptions,
  spec: Plot.PlotOptions & { height: number },
  legend: LegendEntry[] = [],
): Chart {
  const { group, height } = legendOf(options, legend);
  const chart = Plot.plot({
    marginLeft: 52,
    marginBottom: 44,
    document: options.document,
    width: options.width,
    ...spec,
    ...(spec.x?.label && options.say && { x: { ...spec.x, label: options.say(spec.x.label) } }),
    ...(spec.y?.label && options.say && { y: { ...spec.y, label: options.say(spec.y.label) } }),
    className: "chart",
    height: spec.height + height,
    marginTop: (spec.marginTop ?? 28) + height,
  }) as Chart;
  // The label of a vertical axis goes at the very top, where the legend now is.
  const label = chart.querySelector('[aria-label="y-axis label"]');
  label?.setAttribute("transform", `translate(0,${height}) ${label.getAttribute("transform") ?? ""}`);
  // The chart is one image to a screen reader, and a label on a mere group is an error there.
  for (const part of chart.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  chart.querySelector("style")?.remove();
  for (const [name, value] of Object.entries({ role: "img", "font-family": fontFamily, "font-size": fontSize })) {
    chart.setAttribute(name, String(value));
  }
  chart.append(group);
  return chart;
}
