import * as Plot from "@observablehq/plot";
import { higherColour, lowerColour, unchangedColour } from "./colours.ts";
import { type Chart, type ChartOptions, plot } from "./frame.ts";

export interface RankedGene {
  name: string;
  /** From 0 for the gene that fell most to 1 for the one that rose most. */
  place: number;
  change: number;
}

/** A set's genes as ticks along the ranking, over a line through every gene's change. */
export function barcodeChart(options: ChartOptions, members: RankedGene[], sortedChanges: Float64Array): Chart {
  const steps = 200;
  const curve = Array.from({ length: steps + 1 }, (_, step) => ({
    place: step / steps,
    change: sortedChanges[Math.round((step / steps) * (sortedChanges.length - 1))],
  }));
  const colour = ({ change }: RankedGene) => (change > 0 ? higherColour : lowerColour);
  return plot(options, {
    height: 240,
    x: { domain: [0, 1], label: "All genes, from the largest fall to the largest rise", labelArrow: "none", ticks: [] },
    y: { label: "Change (log2 fold)", labelArrow: "none", grid: true, nice: true },
    color: { type: "identity" },
    marks: [
      Plot.areaY(curve, { x: "place", y: "change", fill: unchangedColour, fillOpacity: 0.45 }),
      Plot.ruleX(members, {
        x: "place",
        stroke: colour,
        strokeOpacity: members.length > 100 ? 0.35 : 0.6,
        title: "name",
      }),
      Plot.ruleY([0]),
    ],
  });
}
