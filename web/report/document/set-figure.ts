import { barcodeChart } from "../../charts/barcode.ts";
import type { Features } from "../../model/features.ts";
import { type FoldedSets, membersOf } from "./collections.ts";
import { geneName, tableOf } from "./columns.ts";
import type { Figure } from "./figure.ts";
import { safeNames } from "./file-names.ts";

export function rankingFigure(features: Features, sets: FoldedSets, set: number, log2fc: Float64Array): Figure {
  const sorted = log2fc.filter((_, gene) => sets.measured[gene]).sort();
  const members = Array.from(membersOf(sets, set, log2fc), (gene) => ({
    name: geneName(features, gene),
    change: log2fc[gene],
    place: (sorted.indexOf(log2fc[gene]) + sorted.lastIndexOf(log2fc[gene])) / 2 / Math.max(1, sorted.length - 1),
  }));
  return {
    name: `ranking-${safeNames([sets.names[set]])[0]}`,
    subject: sets.titles[set],
    title: "its genes in the ranking",
    caption: "Each line is one of its genes. They crowd to one end when the pathway has moved as a whole.",
    draw: (options) => barcodeChart(options, members, sorted),
    data: () =>
      tableOf(members, {
        gene: ({ name }) => name,
        log2fc: ({ change }) => change,
        percentile: ({ place }) => 100 * place,
      }),
  };
}
