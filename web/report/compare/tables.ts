import { type CompareResult, leadOf } from "../../engine/compare/compare.ts";
import { countVoters } from "../../engine/runtime/core.ts";
import type { Table } from "../../files/write/table.ts";
import { reasons } from "../../settings/methods.ts";
import { directionWords, geneColumns, inOrder, tierName, wordsFor } from "../document/columns.ts";

/** Why a gene has blanks, such as "deseq, deseq2: no reads in any sample". */
function blanksOf({ methods }: CompareResult): (gene: number) => string {
  const fitted = methods.filter(({ failure }) => !failure);
  const failures = methods.filter(({ failure }) => failure).map(({ id }) => `${id}: could not be fitted`);
  const known = new Map<number, string>();
  return (gene) => {
    const pattern = fitted.reduce((digits, { reason }) => digits * reasons.length + reason[gene], 0);
    if (!known.has(pattern)) {
      const causes = reasons.flatMap((words, code) => {
        const ids = fitted.filter(({ reason }) => code > 0 && reason[gene] === code).map(({ id }) => id);
        return ids.length > 0 ? [`${ids.join(", ")}: ${words}`] : [];
      });
      known.set(pattern, [...causes, ...failures].join("; "));
    }
    return known.get(pattern) as string;
  };
}

/** Why a gene has no change to show. */
export function unmeasuredWords({ changes, conditions, measure }: CompareResult, gene: number): string {
  const side = changes.oneSided[gene];
  if (side) return `seen in ${side > 0 ? conditions.case : conditions.baseline} only`;
  return measure.kind === "counts" ? "no reads" : "not measured, or too faint";
}

/** The direction of a gene's change or, where one side lacks it, which side has it. */
export function geneDirection(result: CompareResult): (gene: number) => string {
  const words = directionWords(result.conditions);
  return (gene) => (result.changes.oneSided[gene] ? unmeasuredWords(result, gene) : words(result.direction[gene]));
}

/** What a patient's tier rests on; "" for a gene in neither. */
export const basisOf = ({ tiers, helped }: CompareResult, gene: number): string =>
  tiers[gene] === 0 ? "" : helped[gene] ? "cohort" : "own";

/** What the table says of each gene before it comes to the methods. */
function leadingColumns(result: CompareResult, order: Uint32Array): Table {
  const { isPair, tiers, changes, calls, contrast } = result;
  const lead = leadOf(result);
  const isCounts = result.measure.kind === "counts";
  const [baseline, other] = contrast.samples.map(({ values }) => values);
  return [
    ...geneColumns(result, order),
    ...(isPair ? [{ name: "tier", values: wordsFor(order, (gene) => tierName(tiers[gene])) }] : []),
    ...(result.others?.response === undefined
      ? []
      : [{ name: "basis", values: wordsFor(order, (gene) => basisOf(result, gene) || "NA") }]),
    ...(isPair
      ? []
      : [
          { name: "called", values: wordsFor(order, (gene) => (tiers[gene] === 0 ? "no" : "yes")) },
          { name: "p", values: inOrder(lead?.p ?? [], order) },
          { name: "fdr", values: inOrder(lead?.fdr ?? [], order) },
        ]),
    { name: "direction", values: wordsFor(order, geneDirection(result)) },
    { name: "votes", values: order.map((gene) => countVoters(calls.byGene[gene])) },
    {
      name: "log2fc",
      values: inOrder(
        isCounts
          ? changes.log2fc
          : changes.log2fc.map((change, gene) => (changes.measured[gene] ? change : Number.NaN)),
        order,
      ),
    },
    { name: "mean", values: inOrder(changes.mean, order) },
    ...(isPair
      ? [
          { name: isCounts ? "baseline_count" : "baseline_value", values: inOrder(baseline, order) },
          { name: isCounts ? "case_count" : "case_value", values: inOrder(other, order) },
        ]
      : []),
  ];
}

/** Every gene, best first, or those of `order`. */
export function genesTable(result: CompareResult, order = result.order): Table {
  return [
    ...leadingColumns(result, order),
    ...result.methods.flatMap(({ id, log2fc, p, fdr, columns }) =>
      [{ name: "log2fc", values: log2fc }, { name: "p", values: p }, { name: "fdr", values: fdr }, ...columns].map(
        ({ name, values }) => ({ name: `${id}.${name}`, values: inOrder(values, order) }),
      ),
    ),
    { name: "not_tested", values: wordsFor(order, blanksOf(result)) },
  ];
}

/** The genes that were tested or seen on one side only, with no more of each method than its fdr. */
export function briefGenesTable(result: CompareResult): Table {
  const { methods, changes } = result;
  const order = result.order.filter((gene) => changes.oneSided[gene] || methods.some(({ fdr }) => fdr[gene] >= 0));
  return [
    ...leadingColumns(result, order).filter(({ name }) => name !== "votes"),
    ...methods.map(({ id, fdr }) => ({ name: `${id}.fdr`, values: inOrder(fdr, order) })),
  ];
}

/** The measured genes for GSEA's preranked mode, from surely higher to surely lower. Each name comes once. */
export function rankedList({ order, gseaScore, genes, symbols }: CompareResult): Table {
  const seen = new Set<string>();
  const nameOf = (gene: number) => symbols?.[gene] || genes[gene];
  const rows = order.filter((gene) => !Number.isNaN(gseaScore[gene]) && seen.size < seen.add(nameOf(gene)).size);
  // The genes come best first, so the sort only has to merge two runs that are nearly in order.
  const sorted = Uint32Array.from(
    [...rows.filter((gene) => gseaScore[gene] >= 0), ...rows.filter((gene) => gseaScore[gene] < 0)].sort(
      (a, b) => gseaScore[b] - gseaScore[a],
    ),
  );
  return [
    { name: "#gene", values: wordsFor(sorted, nameOf) },
    { name: "score", values: inOrder(gseaScore, sorted) },
  ];
}
