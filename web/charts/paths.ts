import * as Plot from "@observablehq/plot";
import { agreementColour, unchangedColour } from "./colours.ts";
import { type Chart, type ChartOptions, plot, shortened, textWidth } from "./frame.ts";

export interface PathPoint {
  subject: string;
  /** Its place among the times. */
  place: number;
  change: number;
  isCalled: boolean;
  /** The subject's normal band. */
  band: number;
}

/** Each subject's change over time. The marked one stands out, with its normal band. Times are evenly spaced. */
export function pathsChart(options: ChartOptions, points: PathPoint[], times: string[], marked: string): Chart {
  const own = points.filter(({ subject }) => subject === marked);
  const others = points.filter(({ subject }) => subject !== marked);
  const band = own.at(0)?.band ?? Number.NaN;
  const labels = times.map((time) => shortened(time, 14));
  const widest = Math.max(...labels.map((label) => textWidth(label, 12)));
  const isTurned = widest > (options.width - 72) / times.length;
  const isSmall = options.width < 260;
  return plot(
    options,
    {
      height: (isSmall ? 140 : 230) + (isTurned ? widest + 12 : 28),
      marginBottom: isTurned ? widest + 12 : 28,
      x: { domain: [-0.3, times.length - 0.7], label: null },
      y: { label: "Change (log2 fold)", labelArrow: "none", grid: true, nice: true, ticks: 5 },
      color: { type: "identity" },
      marks: [
        Plot.axisX([...times.keys()], {
          tickFormat: (place: number) => labels[place],
          tickRotate: isTurned ? -90 : 0,
          fontSize: 12,
        }),
        Plot.rect(band > 0 ? [band] : [], {
          y1: (width) => -width,
          y2: (width) => width,
          fill: unchangedColour,
          fillOpacity: 0.3,
        }),
        Plot.ruleY([0]),
        Plot.line(others, {
          x: "place",
          y: "change",
          z: "subject",
          strokeOpacity: 0.3,
          strokeWidth: 1,
          title: "subject",
        }),
        Plot.line(own, { x: "place", y: "change", stroke: agreementColour, strokeWidth: 2.5 }),
        Plot.dot(own, {
          x: "place",
          y: "change",
          r: 4,
          stroke: agreementColour,
          fill: ({ isCalled }: PathPoint) => (isCalled ? agreementColour : "none"),
        }),
      ],
    },
    isSmall
      ? []
      : [
          { label: "Confident", colour: agreementColour },
          ...(band > 0
            ? [{ label: "Normal band", colour: unchangedColour, opacity: 0.5, shape: "square" as const }]
            : []),
          ...(others.length > 0 ? [{ label: "Other subjects", colour: unchangedColour, shape: "line" as const }] : []),
        ],
  );
}
