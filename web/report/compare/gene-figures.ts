import { highlightColour, unchangedColour } from "../../charts/colours.ts";
import { type Cloud, type CloudAxis, type CloudMarks, cloudChart, type Layer } from "../../charts/gene-cloud.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { tier } from "../../engine/runtime/core.ts";
import { columnOf, type MethodRun } from "../../engine/steps/fit.ts";
import { tiersMade } from "../../engine/steps/record.ts";
import { methodName } from "../../settings/methods.ts";
import { directionWords, geneColumns, geneName, inOrder, tierName, wordsFor } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { tierStyle } from "../document/tier-words.ts";

/** Genes that the reader has singled out. */
export interface Marking {
  label: string;
  /** 1 for each marked gene. */
  mask: Uint8Array;
}

export function geneLayers({ tiers, isPair, changes, record }: CompareResult): Layer[] {
  const byTier: number[][] = [[], [], [], [], []];
  for (let gene = 0; gene < tiers.length; gene++) if (changes.measured[gene]) byTier[tiers[gene] + 2].push(gene);
  const made = tiersMade(record);
  const signs = [...(made.candidate || !isPair ? [-1, 1] : []), ...(made.confident ? [-2, 2] : [])];
  const called = signs.map((signed) => ({
    ...tierStyle(signed),
    ...(!isPair && {
      label: `${record.contrasts[0].lead ? "Called" : "Majority"}, ${signed > 0 ? "higher" : "lower"}`,
      opacity: 0.85,
    }),
    genes: byTier[signed + 2],
    radius: Math.abs(signed) === tier.confident ? 2.6 : 1.7,
  }));
  const rest = { label: "Others", colour: unchangedColour, opacity: 0.55, genes: byTier[2], radius: 1.3 };
  return [rest, ...called];
}

/** Marked genes keep their own colours, on a halo. */
export function markedLayers(layers: Layer[], marking?: Marking): Layer[] {
  if (!marking) return [];
  const own = layers.map((layer) => ({ ...layer, genes: layer.genes.filter((gene) => marking.mask[gene]) }));
  const genes = ([] as number[]).concat(...own.map((layer) => layer.genes));
  const halo = { label: marking.label, colour: highlightColour, opacity: 0.55, genes, radius: 4.2 };
  return [halo, { ...own[0], colour: "#68727d", opacity: 1 }, ...own.slice(1)];
}

/** The best-ranked genes, or the best of those that are marked. */
export function topGenes({ order }: CompareResult, marking?: Marking): number[] {
  return [...(marking ? order.filter((gene) => marking.mask[gene]).subarray(0, 12) : order.subarray(0, 6))];
}

export const labelsFor = (result: CompareResult, genes: number[]): CloudMarks["labels"] =>
  [...new Set(genes)].map((gene) => ({ gene, text: geneName(result, gene) }));

export interface GenePlot extends Pick<Figure, "name" | "title" | "caption"> {
  cloud: Cloud;
}

function changeOf({ changes, conditions }: CompareResult, axis: "x" | "y"): [CloudAxis, Cloud["change"]] {
  const direction = directionWords(conditions);
  return [
    { label: "Change (log2 fold)", values: changes.log2fc },
    { axis, higher: direction(1), lower: direction(-1) },
  ];
}

export function maPlot(result: CompareResult): GenePlot {
  const [y, change] = changeOf(result, "y");
  const values = result.changes.mean.map((mean, gene) =>
    result.changes.measured[gene] ? Math.max(mean, 0.1) : Number.NaN,
  );
  return {
    name: "ma-plot",
    title: "MA plot",
    caption: "Each point is a gene. Those with few reads, on the left, scatter widely by chance.",
    cloud: { x: { label: "Mean count", values, type: "log" }, y, change },
  };
}

/** The methods that a volcano plot can show, the default first. */
export function volcanoMethods({ methods, rankedBy }: CompareResult): MethodRun[] {
  const leads = ({ id }: MethodRun) => Number(id === rankedBy);
  return methods.filter(({ failure }) => !failure).sort((a, b) => leads(b) - leads(a));
}

function evidenceAxis(method: MethodRun): CloudAxis {
  const { id, p } = method;
  const score = columnOf(method, "score");
  if (score) return { label: `Evidence (${methodName(id)} score)`, values: score };
  // A value that has run down to 0 is drawn level with the smallest that has not.
  const smallest = p.reduce((least, value) => (value > 0 && value < least ? value : least), 0.01);
  const values = p.map((value) => -Math.log10(Math.max(value, smallest)));
  return { label: `Evidence (${methodName(id)}, −log10 p)`, values };
}

export function volcanoPlot(result: CompareResult, method: MethodRun): GenePlot {
  const [x, change] = changeOf(result, "x");
  return {
    name: "volcano-plot",
    title: "Volcano plot",
    caption: "The higher a gene lies, the stronger the evidence that it changed.",
    cloud: { x, y: evidenceAxis(method), change },
  };
}

export function geneFigure(result: CompareResult, { cloud, ...words }: GenePlot, marks: CloudMarks): Figure {
  const data = () => {
    const { tiers, changes, isPair } = result;
    const order = result.order.filter((gene) => changes.measured[gene]);
    const direction = directionWords(result.conditions);
    const call = (gene: number) => (isPair ? tierName(tiers[gene]) : tiers[gene] ? "majority" : "none");
    const marked = new Set(marks.marked[0]?.genes);
    return [
      ...geneColumns(result, order),
      ...[cloud.x, cloud.y].map(({ label, values }) => ({ name: label, values: inOrder(values, order) })),
      { name: isPair ? "tier" : "call", values: wordsFor(order, call) },
      { name: "direction", values: wordsFor(order, (gene) => direction(result.direction[gene])) },
      ...(marked.size > 0 ? [{ name: "marked", values: order.map((gene) => Number(marked.has(gene))) }] : []),
    ];
  };
  return { ...words, draw: (options) => cloudChart(options, cloud, marks), data };
}
