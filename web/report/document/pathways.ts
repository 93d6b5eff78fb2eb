import type { SetTest } from "../../engine/runtime/core.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import type { Table } from "../../files/write/table.ts";
import type { Conditions } from "../../model/design.ts";
import { byCollection, collectionColumns } from "./collections.ts";
import { directionWords, inOrder, tierName, wordsFor } from "./columns.ts";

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
