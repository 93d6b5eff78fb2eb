import * as Plot from "@observablehq/plot";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened, textWidth } from "./frame.ts";

export interface Bar {
  label: string;
  value: number;
  colour: string;
  opacity?: number;
  /** Written at the right of the chart. */
  note: string;
  pick?: string;
}

/** Gives each of a mark's elements the `data-pick` of its datum. */
export function picking(pickOf: (index: number) => string | undefined): Plot.RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    index.forEach((datum, place) => {
      const pick = pickOf(datum);
      if (pick) group?.children[place].setAttribute("data-pick", pick);
    });
    return group;
  };
}

/** 15,000,000 as "15M". */
export function compact(value: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, Math.abs(value))) / 3));
  return `${Number((value / 1000 ** power).toPrecision(3))}${["", "k", "M", "G"][power]}`.replace("-", "−");
}

/** One bar to a row, from zero. Rows go by position, since two may have one name. */
export function labelledBars(options: ChartOptions, bars: Bar[], axis: string, legend: LegendEntry[] = []): Chart {
  const letters = Math.floor((0.48 * options.width) / textWidth("x", 12));
  const labels = bars.map(({ label }) => shortened(label, letters));
  const widest = (texts: string[]) => Math.max(0, ...texts.map((text) => textWidth(text, 12))) + 12;
  const y = (_: unknown, row: number) => row;
  const [marginLeft, marginRight] = [widest(labels), widest(bars.map(({ note }) => note))];
  const ticks = Math.max(2, (options.width - marginLeft - marginRight) / 80);
  return plot(
    options,
    {
      height: 52 + bars.length * (bars.length > 6 ? 22 : 34),
      marginTop: 8,
      marginLeft,
      marginRight,
      x: { label: axis, labelAnchor: "right", labelArrow: "none", grid: true, nice: true, ticks, tickFormat: compact },
      y: { type: "band", label: null, padding: 0.25 },
      marks: [
        Plot.axisY({ tickFormat: (row: number) => labels[row], tickSize: 0, fontSize: 12 }),
        Plot.barX(bars, {
          x: "value",
          y,
          fill: "colour",
          fillOpacity: ({ opacity = 1 }: Bar) => opacity,
          title: "label",
          render: picking((row) => bars[row].pick),
        }),
        Plot.ruleX([0]),
        Plot.text(bars, { y, text: "note", frameAnchor: "right", textAnchor: "start", dx: 8, fontSize: 12 }),
      ],
      color: { type: "identity" },
      opacity: { type: "identity" },
    },
    legend,
  );
}
