import type { Mean, Summary } from "../../engine/runtime/core.ts";
import type { Accuracy } from "../../engine/study/accuracy.ts";
import type { Curves } from "../../engine/study/curves.ts";
import type { NullCheck } from "../../engine/study/null-check.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { type TrialView, trialsOf } from "../../engine/study/trials.ts";
import type { Table } from "../../files/write/table.ts";
import { tableOf } from "../document/columns.ts";

const trialCells = {
  method: ({ method }: TrialView) => method,
  reference: ({ standard, selfJudged }: TrialView) => standard.name + (selfJudged ? " (self-judged)" : ""),
};

const standardCells = {
  genes: ({ standard }: Pick<TrialView, "standard">) => standard.genes,
  changed: ({ standard }: Pick<TrialView, "standard">) => standard.changed,
};

function meanCells<Row>(name: string, mean: (row: Row) => Mean) {
  return {
    [name]: (row: Row) => mean(row).value,
    [`${name}_low`]: (row: Row) => mean(row).low,
    [`${name}_high`]: (row: Row) => mean(row).high,
  };
}

function summaryCells<Row>(name: string, summary: (row: Row) => Summary) {
  return { [name]: (row: Row) => summary(row).mean, [`${name}_sd`]: (row: Row) => summary(row).sd };
}

/** Every pair, method and standard, with the calls at the chosen cut. */
export function accuracyTable({ split, cuts, settings }: StudyResult, accuracy: Accuracy): Table {
  const rows = accuracy.scores.flatMap((scores, pair) =>
    trialsOf(accuracy).map((trial) => ({
      ...trial,
      scores,
      pair,
      at: trial.index * cuts.length + cuts.indexOf(settings.cut),
    })),
  );
  return tableOf(rows, {
    pair: ({ pair }) => split.pairs[pair].name,
    ...trialCells,
    roc_auc: ({ scores, index }) => scores.roc[index],
    pr_auc: ({ scores, index }) => scores.pr[index],
    calls: ({ scores, at }) => scores.calls[at],
    precision: ({ scores, at }) => scores.precision[at],
    recall: ({ scores, at }) => scores.recall[at],
  });
}

const scopesOf = ({ onAllGenes, inRegion }: StudyResult): [string, Accuracy][] =>
  inRegion
    ? [
        ["all", onAllGenes],
        ["region", inRegion],
      ]
    : [["all", onAllGenes]];

/** Means over the pairs, on all genes and inside the chosen region: before and after referenceNof1. */
export function accuracySummaryTable(result: StudyResult): Table {
  const rows = scopesOf(result).flatMap(([scope, accuracy]) =>
    trialsOf(accuracy).flatMap((trial) =>
      result.cuts.map((cut, c) => ({ ...trial, scope, cut, marks: trial.summary.cuts[c] })),
    ),
  );
  type Row = (typeof rows)[number];
  return tableOf<Row>(rows, {
    scope: ({ scope }) => scope,
    ...trialCells,
    ...standardCells,
    ...meanCells<Row>("roc_auc", ({ summary }) => summary.roc),
    ...meanCells<Row>("pr_auc", ({ summary }) => summary.pr),
    cut: ({ cut }) => cut,
    calls: ({ marks }) => marks.calls.mean,
    ...summaryCells<Row>("precision", ({ marks }) => marks.precision),
    ...summaryCells<Row>("recall", ({ marks }) => marks.recall),
    ...summaryCells<Row>("f1", ({ marks }) => marks.f1),
  });
}

/** The first method's area less the second's, on a standard that both may face. */
export function differencesTable({ accuracy: { plan, standings }, split }: StudyResult): Table {
  const rows = plan.comparisons.map(({ first, second }, comparison) => ({
    first: plan.trials[first].method,
    second: plan.trials[second].method,
    standard: plan.standards[plan.trials[first].standard],
    ...standings.differences[comparison],
  }));
  type Row = (typeof rows)[number];
  return tableOf<Row>(rows, {
    method_a: ({ first }) => first,
    method_b: ({ second }) => second,
    reference: ({ standard }) => standard.name,
    ...standardCells,
    ...meanCells<Row>("roc_difference", ({ roc }) => roc),
    ...meanCells<Row>("pr_difference", ({ pr }) => pr),
    pairs: ({ pairs }) => Array.from(pairs, (pair) => split.pairs[pair].name).join(", "),
  });
}

export function recommendationsTable({ accuracy }: StudyResult): Table {
  const { table } = accuracy.standings;
  return tableOf(table, {
    goal: ({ goal }) => goal,
    place: (row) => table.filter(({ goal }) => goal === row.goal).indexOf(row) + 1,
    method: ({ method }) => method,
    wins: ({ wins }) => wins,
    comparisons: ({ comparisons }) => comparisons,
    mean_lead: ({ margin }) => margin,
    stands_out: ({ standsOut }) => (standsOut ? "yes" : "no"),
  });
}

/** Observed against nominal false discovery rate. Empty unless the truth is known. */
export function errorRatesTable({ onAllGenes, replicatesOnTruth, cuts }: StudyResult): Table {
  const forms = Object.entries({ pair: onAllGenes, replicates: replicatesOnTruth });
  const rows = forms.flatMap(([form, accuracy]) =>
    (accuracy ? trialsOf(accuracy, "truth") : []).flatMap(({ method, summary }) =>
      cuts.map((cut, c) => ({ form, method, cut, ...summary.cuts[c] })),
    ),
  );
  return tableOf(rows, {
    form: ({ form }) => form,
    method: ({ method }) => method,
    nominal_fdr: ({ cut }) => cut,
    observed_fdr: ({ falseShare }) => falseShare.mean,
    calls: ({ calls }) => calls.mean,
    recall: ({ recall }) => recall.mean,
  });
}

export function nullCheckTable({ pairs, methods }: NullCheck): Table {
  const rows = pairs.flatMap((pair, i) => methods.map(({ method, calls }) => ({ pair, method, calls: calls[i] })));
  return tableOf(rows, { pair: ({ pair }) => pair, method: ({ method }) => method, false_calls: ({ calls }) => calls });
}

export function curvesTable({ pair, standard, curves }: Curves): Table {
  const rows = curves.flatMap((curve) => Array.from(curve.recall, (_, point) => ({ curve, point })));
  return tableOf(rows, {
    pair: () => pair,
    reference: () => standard,
    method: ({ curve }) => curve.method,
    recall: ({ curve, point }) => curve.recall[point],
    precision: ({ curve, point }) => curve.precision[point],
    false_positive_rate: ({ curve, point }) => curve.falsePositiveRate[point],
  });
}
