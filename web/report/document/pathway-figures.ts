import { highlightColour, unchangedColour } from "../../charts/colours.ts";
import { labelledBars } from "../../charts/labelled-bars.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import type { JobRecord } from "../../engine/steps/record.ts";
import type { Conditions } from "../../model/design.ts";
import { counted } from "../../model/wording.ts";
import { type Collection, collectionsIn, fitWords } from "./collections.ts";
import { tableOf } from "./columns.ts";
import type { Figure } from "./figure.ts";
import { pathwayDirection, pathwaysTable } from "./pathways.ts";
import type { Section } from "./section.ts";
import { meaningsText, pathwayTierMeanings, tierLabel, tierStyle } from "./tier-words.ts";

interface Compared {
  conditions: Conditions;
  record: JobRecord;
}

export function pathwayFigure(pathways: Pathways, conditions: Conditions, { name, heads, suffix }: Collection): Figure {
  const { titles, tiers, direction, rankSum } = pathways;
  const shown = heads.slice(0, 16);
  const styleOf = (set: number) => {
    if (tiers[set] === 0) return { label: "Neither tier", colour: unchangedColour };
    if (direction[set] === 0) return { label: `${tierLabel(tiers[set])}, mixed`, colour: highlightColour };
    const style = tierStyle(tiers[set] * direction[set]);
    return { ...style, label: `${style.label} in ${conditions.case}` };
  };
  const bars = Array.from(shown, (set) => ({
    ...styleOf(set),
    label: titles[set],
    value: rankSum.effect[set],
    note: counted(rankSum.size[set], "gene"),
    pick: String(set),
  }));
  const legend = [...new Map(Array.from(shown, styleOf).map((style) => [style.label, style])).values()];
  return {
    name: `top-pathways${suffix}`,
    title: `The leading pathways: ${name}`,
    caption: `The confident ones first, then the best-ranked of the rest. To the right is higher in ${conditions.case} on average. A confident pathway takes its colour from its called genes, which can go against that average.`,
    wide: true,
    draw: (options) => labelledBars(options, bars, "Mean change of its genes (log2 fold)", legend),
    data: () => pathwaysTable(pathways, conditions, shown),
  };
}

function pathwaysSection({ conditions, record }: Compared, pathways: Pathways, collection: Collection): Section {
  const listing = {
    title: "The best-ranked pathways",
    caption: `${meaningsText(pathwayTierMeanings(record))} ${fitWords(pathways, collection)}`,
    table: tableOf([...collection.heads.subarray(0, 25)], {
      Pathway: (set) => pathways.titles[set],
      Tier: (set) => tierLabel(pathways.tiers[set]) || "Neither",
      Direction: pathwayDirection(pathways, conditions),
      Genes: (set) => pathways.rankSum.size[set],
      "Called higher": (set) => pathways.fisher.higher[set],
      "Called lower": (set) => pathways.fisher.lower[set],
      "Rank-sum FDR": (set) => pathways.rankSum.fdr[set],
      "Fisher FDR": (set) => pathways.fisher.fdr[set],
    }),
  };
  return { title: `Pathways: ${collection.name}`, parts: [pathwayFigure(pathways, conditions, collection), listing] };
}

export const pathwaySections = (result: Compared, pathways: Pathways): Section[] =>
  collectionsIn(pathways, pathways.order).map((one) => pathwaysSection(result, pathways, one));
