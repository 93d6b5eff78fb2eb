import type { CompareResult } from "../../engine/compare/compare.ts";
import { countVoters, type SetTest } from "../../engine/runtime/core.ts";
import type { Checks } from "../../engine/steps/checks.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import type { Table } from "../../files/write/table.ts";
import type { Conditions } from "../../model/contrast.ts";
import { reasons } from "../../settings/methods.ts";
import { directionWords, geneColumns, inOrder, tableOf, tierName, wordsFor } from "../document/columns.ts";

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

/** Every gene, best first, or those of `order`. */
export function genesTable(result: CompareResult, order = result.order): Table {
  const { isPair, tiers, changes, calls, samples, methods } = result;
  const direction = directionWords(result.conditions);
  const [baseline, other] = [false, true].map(
    (isCase) => samples.find((sample) => sample.isCase === isCase)?.counts ?? [],
  );
  return [
    ...geneColumns(result, order),
    ...(isPair ? [{ name: "tier", values: wordsFor(order, (gene) => tierName(tiers[gene])) }] : []),
    { name: "direction", values: wordsFor(order, (gene) => direction(changes.log2fc[gene])) },
    { name: "votes", values: order.map((gene) => countVoters(calls.byGene[gene])) },
    { name: "log2fc", values: inOrder(changes.log2fc, order) },
    { name: "mean", values: inOrder(changes.mean, order) },
    ...(isPair
      ? [
          { name: "baseline_count", values: inOrder(baseline, order) },
          { name: "case_count", values: inOrder(other, order) },
        ]
      : []),
    ...methods.flatMap(({ id, log2fc, p, fdr, columns }) =>
      [{ name: "log2fc", values: log2fc }, { name: "p", values: p }, { name: "fdr", values: fdr }, ...columns].map(
        ({ name, values }) => ({ name: `${id}.${name}`, values: inOrder(values, order) }),
      ),
    ),
    { name: "not_tested", values: wordsFor(order, blanksOf(result)) },
  ];
}

/**
 * The expressed genes for GSEA's preranked mode, from surely higher to surely lower. The score is a gene's place in
 * the ranking, signed by its direction, unless the adaptive method's own score is there to use.
 */
export function rankedList({ order, changes, genes, symbols, methods, rankedBy }: CompareResult): Table {
  const own = methods.find(({ id }) => id === rankedBy)?.columns.find(({ name }) => name === "score")?.values;
  const seen = new Set<string>();
  const rows = Array.from(order, (gene, place) => ({
    gene,
    name: symbols?.[gene] || genes[gene],
    score: Math.sign(changes.log2fc[gene]) * (own ? own[gene] : 1 - place / order.length),
  })).filter(({ gene, name }) => changes.mean[gene] > 0 && !seen.has(name) && seen.add(name));
  return tableOf(
    rows.sort((a, b) => b.score - a.score),
    { "#gene": (row) => row.name, score: (row) => row.score },
  );
}

export function pathwaysTable(pathways: Pathways, conditions: Conditions, order = pathways.order): Table {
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
    { name: "direction", values: wordsFor(order, (set) => direction(tiers[set] || rankSum.direction[set])) },
    { name: "genes", values: inOrder(rankSum.size, order) },
    { name: "called_genes", values: inOrder(fisher.hits, order) },
    { name: "mean_log2fc", values: inOrder(rankSum.effect, order) },
    ...tests.flatMap(([id, test]) => [
      { name: `${id}.p`, values: inOrder(test.p, order) },
      { name: `${id}.fdr`, values: inOrder(test.fdr, order) },
      { name: `${id}.direction`, values: wordsFor(order, (set) => direction(test.direction[set])) },
    ]),
  ];
}

export function checksTable({ samples, pc1, pc2 }: Checks, conditions: Conditions): Table {
  return [
    ...tableOf(samples, {
      sample: ({ name }) => name,
      condition: ({ isCase }) => (isCase ? conditions.case : conditions.baseline),
      subject: ({ subject }) => subject,
      reads: ({ total }) => total,
      genes_detected: ({ detected }) => detected,
    }),
    { name: "pc1", values: pc1 },
    { name: "pc2", values: pc2 },
  ];
}
