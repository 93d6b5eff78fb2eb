import * as Plot from "@observablehq/plot";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened, textWidth } from "./frame.ts";
import { type Bar, picking } from "./labelled-bars.ts";

/** Upright bars from the tallest down or `asGiven`, with a dashed line at `usual`. */
export function waterfallChart(
  options: ChartOptions,
  unsorted: Bar[],
  { axis, usual, legend = [], asGiven }: { axis: string; usual?: number; asGiven?: boolean; legend?: LegendEntry[] },
): Chart {
  const bars = asGiven ? unsorted : unsorted.toSorted((a, b) => b.value - a.value);
  const labels = bars.map(({ label }) => shortened(label, 14));
  const [room, widest] = [
    (options.width - 72) / bars.length,
    Math.max(0, ...labels.map((label) => textWidth(label, 12))),
  ];
  const [isNamed, isTurned] = [room >= 11, widest > room];
  const marginBottom = isNamed && isTurned ? widest + 14 : 28;
  return plot(
    options,
    {
      height: (options.width < 360 ? 130 : 280) + marginBottom,
      marginBottom,
      x: { type: "band", label: null, padding: room > 4 ? 0.2 : 0, round: false },
      y: { label: axis, labelArrow: "none", grid: true, nice: true },
      color: { type: "identity" },
      marks: [
        Plot.axisX({
          tickFormat: (place: number) => labels[place],
          tickSize: 0,
          fontSize: 12,
          tickRotate: isTurned ? -90 : 0,
          ...(!isNamed && { ticks: [] }),
        }),
        Plot.barY(bars, {
          x: (_, place) => place,
          y: "value",
          fill: "colour",
          title: ({ label, note }: Bar) => `${label}: ${note}`,
          render: picking((place) => bars[place].pick),
        }),
        Plot.ruleY([0]),
        Plot.ruleY(usual === undefined ? [] : [usual], { strokeDasharray: "4 3" }),
      ],
    },
    legend,
  );
}
