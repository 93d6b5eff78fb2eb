import { type Chart, svgElement, textWidth } from "./frame.ts";

export interface PointLabel {
  text: string;
  x: number;
  y: number;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The pixels between a chart's axes. */
function plotArea(chart: Chart): Box {
  const [[left, right], [bottom, top]] = (["x", "y"] as const).map((name) => [...(chart.scale(name)?.range ?? [])]);
  return { left, right, top, bottom };
}

const size = 12;
const overlaps = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const around = (x: number, y: number, across: number, up: number): Box => ({
  left: x - across,
  right: x + across,
  top: y - up,
  bottom: y + up,
});

/** The nearest free place, trying eight directions at growing distances. */
function findPlace({ text, x, y }: PointLabel, area: Box, taken: Box[]): Box | undefined {
  const [across, up] = [textWidth(text, size) * 0.56, size * 0.6];
  for (const distance of [7, 18, 32, 48, 66]) {
    for (const eighth of [0, 4, 6, 2, 7, 5, 1, 3]) {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => part((eighth * Math.PI) / 4));
      const box = around(
        x + dx * distance + Math.round(dx) * across,
        y + dy * distance + Math.round(dy) * up,
        across,
        up,
      );
      const isInside =
        box.left >= area.left && box.right <= area.right && box.top >= area.top && box.bottom <= area.bottom;
      if (isInside && !taken.some((other) => overlaps(box, other))) return box;
    }
  }
  return undefined;
}

/** Names beside their points, none on another. The first choose first, and one that finds no room is left out. */
export function drawPointLabels(document: Document, chart: Chart, labels: PointLabel[]): SVGElement {
  const group = svgElement(document, "g", { "font-size": size, "text-anchor": "middle" });
  const area = plotArea(chart);
  const taken = labels.map(({ x, y }) => around(x, y, 3, 3));
  for (const label of labels) {
    const box = findPlace(label, area, taken);
    if (!box) continue;
    taken.push(box);
    const clamp = (value: number, low: number, high: number) => Math.round(Math.min(high, Math.max(low, value)));
    const end = `${clamp(label.x, box.left, box.right)} ${clamp(label.y, box.top, box.bottom)}`;
    const leader = { d: `M${Math.round(label.x)} ${Math.round(label.y)}L${end}`, stroke: "currentColor", opacity: 0.6 };
    const place = { x: Math.round((box.left + box.right) / 2), y: Math.round(box.bottom - 3) };
    // The page gives the halo the colour of its own background.
    const halo = { class: "halo", stroke: "#fff", "stroke-width": 3, "stroke-linejoin": "round" };
    group.append(
      svgElement(document, "path", leader),
      svgElement(document, "text", { ...place, ...halo, "paint-order": "stroke" }, label.text),
    );
  }
  return group;
}
