import { unchangedColour } from "../../charts/colours.ts";
import { labelledBars } from "../../charts/labelled-bars.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import type { Conditions } from "../../model/design.ts";
import { counted } from "../../model/wording.ts";
import type { Figure } from "../document/figure.ts";
import { tierStyle } from "../document/tier-words.ts";
import { pathwaysTable } from "./tables.ts";

/** The best-ranked pathways, and any confident ones that rank below them. */
export function leadingPathways({ order, tiers }: Pathways, count: number): Uint32Array {
  return order.filter((set, place) => place < count || Math.abs(tiers[set]) === 2).slice(0, 2 * count);
}

export function pathwayFigure(pathways: Pathways, conditions: Conditions): Figure {
  const { names, tiers, rankSum } = pathways;
  const shown = leadingPathways(pathways, 12);
  const styleOf = (signed: number) => {
    if (signed === 0) return { label: "Neither tier", colour: unchangedColour };
    const style = tierStyle(signed);
    return { ...style, label: `${style.label} in ${conditions.case}` };
  };
  const bars = Array.from(shown, (set) => ({
    ...styleOf(tiers[set]),
    label: names[set],
    value: rankSum.effect[set],
    note: counted(rankSum.size[set], "gene"),
    pick: String(set),
  }));
  const legend = [2, 1, -2, -1, 0].filter((signed) => shown.some((set) => tiers[set] === signed)).map(styleOf);
  return {
    name: "top-pathways",
    title: "The leading pathways",
    caption: `The best-ranked first, then any other confident ones. To the right is higher in ${conditions.case} on average. A confident pathway takes its colour from its called genes, which can go against that average.`,
    wide: true,
    draw: (options) => labelledBars(options, bars, "Mean change of its genes (log2 fold)", legend),
    data: () => pathwaysTable(pathways, conditions, shown),
  };
}
