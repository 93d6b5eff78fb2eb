import * as Plot from "@observablehq/plot";
import { hasVoter, type Intersection } from "../engine/runtime/core.ts";
import { counted } from "../model/wording.ts";
import { methodName } from "../settings/methods.ts";
import { methodColour } from "./colours.ts";
import { type Chart, type ChartOptions, plot, svgElement, textWidth } from "./frame.ts";
import { compact } from "./labelled-bars.ts";

const rowHeight = 22;
const barsHeight = 200;

export const votersIn = (ids: string[], voters: number): string[] => ids.filter((_, i) => hasVoter(voters, i));

/** As many of the largest intersections as fit. A column's `data-pick` is its set of voters. */
export function upsetChart(options: ChartOptions, ids: string[], intersections: Intersection[]): Chart {
  const { document, width } = options;
  const marginLeft = Math.max(...ids.map((id) => textWidth(methodName(id)))) + 16;
  const shown = intersections.slice(0, Math.max(1, Math.floor((width - marginLeft) / 36)));
  const marginBottom = ids.length * rowHeight + 12;
  const x = (_: unknown, column: number) => column;
  const chart = plot(options, {
    height: barsHeight + marginBottom,
    marginLeft,
    marginBottom,
    marginTop: 36,
    marginRight: Math.max(0, width - marginLeft - 90 * shown.length),
    x: { type: "band", axis: null, padding: 0.25, round: false },
    y: { label: "Genes", labelArrow: "none", grid: true, ticks: 4, tickFormat: (n) => (n % 1 ? "" : compact(n)) },
    marks: [
      Plot.barY(shown, { x, y: "genes", fillOpacity: 0.6 }),
      Plot.text(shown, { x, y: "genes", text: ({ genes }) => String(genes), dy: -8, fontSize: 12 }),
      Plot.ruleY([0]),
    ],
  });
  const add = (tag: string, attributes: Record<string, string | number>, text?: string) =>
    chart.appendChild(svgElement(document, tag, attributes, text));
  const rowAt = (row: number) => barsHeight + 8 + (row + 0.5) * rowHeight;
  for (const [row, id] of ids.entries()) {
    add("text", { x: marginLeft - 8, y: rowAt(row), dy: "0.35em", "text-anchor": "end" }, methodName(id));
  }
  const { apply, bandwidth = 0, step = 0 } = chart.scale("x") as Plot.Scale;
  shown.forEach(({ methods, genes }, column) => {
    const cx = Math.round(apply(column) + bandwidth / 2);
    const rows = [...ids.keys()].filter((row) => hasVoter(methods, row));
    add("path", {
      d: `M${cx} ${rowAt(rows[0])}V${rowAt(rows[rows.length - 1])}`,
      stroke: "currentColor",
      opacity: 0.6,
    });
    for (const [row, id] of ids.entries()) {
      const style = rows.includes(row)
        ? { r: 7, fill: methodColour(id), opacity: 1 }
        : { r: 4, fill: "currentColor", opacity: 0.12 };
      add("circle", { cx, cy: rowAt(row), ...style });
    }
    const area = {
      x: Math.round(cx - step / 2),
      y: 16,
      width: Math.round(step),
      height: barsHeight + marginBottom - 16,
    };
    const tip = `${counted(genes, options.say?.("gene") ?? "gene")} called by ${votersIn(ids, methods).map(methodName).join(", ")} only`;
    add("rect", { ...area, fill: "none", "pointer-events": "all", "data-pick": methods }).append(
      svgElement(document, "title", {}, tip),
    );
  });
  return chart;
}
