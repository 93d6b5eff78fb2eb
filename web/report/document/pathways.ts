// The pathways of one contrast, as a table, a figure and a part of the report.
import { highlightColour, unchangedColour } from "../../charts/colours.ts";
import { labelledBars } from "../../charts/labelled-bars.ts";
import type { SetTest } from "../../engine/runtime/core.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import type { JobRecord } from "../../engine/steps/record.ts";
import type { Table } from "../../files/write/table.ts";
import type { Conditions } from "../../model/design.ts";
import { counted } from "../../model/wording.ts";
import { byCollection, type Collection, collectionColumns, collectionsIn, fitWords } from "./collections.ts";
import { directionWords, inOrder, tableOf, tierName, wordsFor } from "./columns.ts";
import type { Figure } from "./figure.ts";
import type { Section } from "./section.ts";
import { meaningsText, pathwayTierMeanings, tierLabel, tierStyle } from "./tier-words.ts";

interface Compared {
  conditions: Conditions;
  record: JobRecord;
}

export function pathwayDirection({ direction, fisher }: Pathways, conditions: Conditions): (set: number) => string {
  const words = directionWords(conditions);
  return (set) => (direction[set] === 0 && fisher.higher[set] > 0 ? "mixed" : words(direction[set]));
}

export function pathwaysTable(
  pathways: Pathways,
  conditions: Conditions,
  order = byCollection(pathways, pathways.order),
): Table {
  const { names, descriptions, tiers, rankSum, fisher, mixenrich, wilcoxon } = pathways;
  const direction = directionWords(conditions);
  const tests = Object.entries({ ranksum: rankSum, fisher, mixenrich, wilcoxon }).filter(([, test]) => test) as [
    string,
    SetTest,
  ][];
  return [
    { name: "pathway", values: wordsFor(order, (set) => names[set]) },
    { name: "description", values: wordsFor(order, (set) => descriptions[set]) },
    { name: "tier", values: wordsFor(order, (set) => tierName(tiers[set])) },
    { name: "direction", values: wordsFor(order, pathwayDirection(pathways, conditions)) },
    { name: "genes", values: inOrder(rankSum.size, order) },
    { name: "called_genes", values: order.map((set) => fisher.higher[set] + fisher.lower[set]) },
    { name: "higher_genes", values: inOrder(fisher.higher, order) },
    { name: "lower_genes", values: inOrder(fisher.lower, order) },
    { name: "mean_log2fc", values: inOrder(rankSum.effect, order) },
    ...tests.flatMap(([id, test]) => [
      { name: `${id}.p`, values: inOrder(test.p, order) },
      { name: `${id}.fdr`, values: inOrder(test.fdr, order) },
      { name: `${id}.direction`, values: wordsFor(order, (set) => direction(test.direction[set])) },
    ]),
    ...collectionColumns(pathways, order),
  ];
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
