import type { Mean } from "../../engine/runtime/core.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { type TrialView, trialsOf } from "../../engine/study/trials.ts";
import { namesOf } from "../../model/contrast.ts";
import { counted, listed, sentences } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { tableOf } from "../document/columns.ts";
import { percent } from "../document/numbers.ts";
import type { Listing } from "../document/section.ts";
import { judgedName, unlikeStandards } from "./curve-figures.ts";
import {
  bootstrapWords,
  changedShare,
  comparisonStandard,
  intervalWords,
  scopeWords,
  shareRange,
  standardWords,
} from "./words.ts";

const goals = {
  precision: "Few false calls (precision)",
  recall: "Few missed changes (recall)",
  f1: "A balance of the two (F1)",
  ranking: "The best order (precision–recall area)",
};

const standingsFor = ({ accuracy }: StudyResult, wanted: string) =>
  accuracy.standings.table.filter(({ goal }) => goal === wanted);

/** The method that won most pairwise comparisons for a goal, or the only one. */
export const leaderFor = (result: StudyResult, goal: keyof typeof goals): string =>
  String(standingsFor(result, goal)[0]?.method ?? result.methods[0]);

/** The columns of a trial's means at the chosen cut; all missing without a trial. */
function callCells<Row>({ cuts, settings }: StudyResult, trialOf: (row: Row) => TrialView | undefined) {
  const mean = (mark: "calls" | "precision" | "recall" | "f1") => (row: Row) =>
    trialOf(row)?.summary.cuts[cuts.indexOf(settings.cut)][mark].mean ?? Number.NaN;
  return { Calls: mean("calls"), Precision: mean("precision"), Recall: mean("recall"), F1: mean("f1") };
}

/** Names the pairs on which a method was compared, where those are not all of them. */
function fewerPairsWords({ accuracy: { plan, standings }, split, methods }: StudyResult): string[] {
  return methods.flatMap((method) => {
    const own = standings.differences.filter((_, i) =>
      Object.values(plan.comparisons[i]).some((trial) => plan.trials[trial].method === method),
    );
    const pairs = split.pairs.filter((_, pair) => own.some(({ pairs }) => pairs.includes(pair)));
    const isPartial = pairs.length > 0 && pairs.length < split.pairs.length;
    return isPartial ? `${methodName(method)} was compared on ${listed(namesOf(pairs))} alone.` : [];
  });
}

export function recommendationListing(result: StudyResult): Listing {
  const standard = comparisonStandard(result);
  const trials = trialsOf(result.accuracy, standard);
  const rows = Object.entries(goals).map(([goal, words]) => {
    const standings = standingsFor(result, goal);
    const [best, next] = standings[0]?.standsOut ? standings.filter(({ wins }) => wins > 0) : [];
    return { words, best, next, trial: trials.find(({ method }) => method === best?.method) };
  });
  const share = shareRange(trials.map((trial) => changedShare(trial.standard)));
  const ground = standard === "truth" ? "" : " of the methods other than those two";
  return {
    title: "Which method to use on one pair",
    caption: sentences(
      `For data like these, where ${share} of ${result.settings.level} count as changed ${result.accuracy === result.inRegion ? "in the chosen region" : ""}`.trim() +
        ".",
      `Each two methods were compared on ${standardWords(standard)}${ground}, over the pairs where both have a score.`,
      ...fewerPairsWords(result),
      `The figures are the winner's means at a cut of ${result.settings.cut}.`,
      `A method that makes under 5 calls${result.nullCheck ? ", or no more than on null pairs," : ""} is not recommended for precision.`,
    ),
    table: tableOf(rows, {
      "If you want": ({ words }) => words,
      Use: ({ best }) => (best ? methodName(String(best.method)) : "None stands out"),
      "Methods beaten": ({ best }) => (best ? `${best.wins} of ${best.comparisons}` : "–"),
      ...callCells<(typeof rows)[number]>(result, ({ trial }) => trial),
      "Runner-up": ({ next }) => (next ? methodName(String(next.method)) : "–"),
    }),
  };
}

export function meansListing(result: StudyResult, standard: string): Listing {
  const trials = trialsOf(result.accuracy, standard);
  const pairsScored = ({ index }: TrialView) =>
    result.accuracy.scores.filter(({ pr }) => !Number.isNaN(pr[index])).length;
  const areaCells = (name: string, area: (trial: TrialView) => Mean) => ({
    [`${name} area`]: (trial: TrialView) => area(trial).value,
    ...(result.split.resamples.length > 0 && {
      [`${name} interval`]: (trial: TrialView) => intervalWords(area(trial)),
    }),
  });
  return {
    title: `Every method against ${standardWords(standard)}`,
    caption: sentences(
      `Means over ${counted(result.split.pairs.length, "pair")}, ${scopeWords(result)}, with the calls at a cut of ${result.settings.cut}.`,
      bootstrapWords(result),
      unlikeStandards(trials),
    ),
    table: tableOf<TrialView>(trials, {
      Method: judgedName,
      ...(trials.some((trial) => pairsScored(trial) < result.split.pairs.length) && { Pairs: pairsScored }),
      ...areaCells("Precision–recall", ({ summary }) => summary.pr),
      ...areaCells("ROC", ({ summary }) => summary.roc),
      ...callCells<TrialView>(result, (trial) => trial),
      "Share changed": ({ standard }) => percent(changedShare(standard)),
    }),
  };
}
