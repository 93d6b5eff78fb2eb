import { methodColour } from "../../charts/colours.ts";
import { type CurveKind, curveChart } from "../../charts/curve-chart.ts";
import { labelledBars } from "../../charts/labelled-bars.ts";
import type { Curves } from "../../engine/study/curves.ts";
import { voteName } from "../../engine/study/reference.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { type TrialView, trialsOf } from "../../engine/study/trials.ts";
import { sentences } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { percent } from "../document/numbers.ts";
import type { Listing } from "../document/section.ts";
import { curvesTable } from "./accuracy-tables.ts";
import { changedShare, scopeWords, shareRange, standardTitle, standardWords } from "./words.ts";

export const judgedName = ({ method, selfJudged }: Pick<TrialView, "method" | "selfJudged">): string =>
  methodName(method) + (selfJudged ? " (self-judged)" : "");

/** Says so when methods that are shown together did not face the very same standard. */
export function unlikeStandards(faced: Pick<TrialView, "standard">[]): string {
  const kinds = new Set(faced.map(({ standard }) => `${standard.changed} ${standard.genes}`));
  return kinds.size > 1
    ? "A method is left out of the vote and the search that judge it, so the methods face different standards here and cannot be compared exactly."
    : "";
}

const kinds = {
  pr: { name: "precision-recall", title: "Precision–recall", reading: "Nearer the top right is better." },
  roc: { name: "roc", title: "ROC", reading: "Nearer the top left is better." },
};

export function curveFigure(result: StudyResult, traced: Curves, kind: CurveKind): Figure {
  const { pair, standard, curves } = traced;
  const { name, title, reading } = kinds[kind];
  const share = shareRange(curves.map((curve) => changedShare(curve.standard)));
  return {
    name: `${name}-${standard}`,
    title: `${title} against ${standardWords(standard)}`,
    caption: sentences(
      `Pair ${pair}, ${scopeWords(result)}, of which ${share} count as changed.`,
      reading,
      unlikeStandards(curves) && "Each method faces a standard made without it.",
    ),
    draw: (options) => curveChart(options, curves, kind, result.settings.cut),
    data: () => curvesTable(traced),
  };
}

export function areasListing({ settings, methods }: StudyResult, { pair, standard, curves }: Curves): Listing {
  const isSkipped = methods.includes(standard) && !curves.some(({ method }) => method === standard);
  return {
    title: "Areas under the curves",
    caption: sentences(
      `Pair ${pair} against ${standardWords(standard)}, with the calls at a cut of ${settings.cut}.`,
      unlikeStandards(curves),
      isSkipped && `${methodName(standard)} is absent, since no method is judged by its own replicated form.`,
      curves.some(({ roc }) => Number.isNaN(roc)) &&
        "An area is missing where the method has no result for this pair, or its standard calls everything or nothing.",
    ),
    table: tableOf(curves, {
      Method: judgedName,
      "Precision–recall area": ({ pr }) => pr,
      "ROC area": ({ roc }) => roc,
      Calls: ({ atCut }) => atCut.calls,
      Precision: ({ atCut }) => atCut.precision,
      Recall: ({ atCut }) => atCut.recall,
      "Changed in its standard": ({ standard }) => standard.changed,
      "Share changed": ({ standard }) => percent(changedShare(standard)),
    }),
  };
}

/** Each self-judged trial, followed by the same method's fair ones. */
function selfAndFair({ accuracy, settings, cuts }: StudyResult) {
  const trials = trialsOf(accuracy);
  return trials
    .filter(({ selfJudged }) => selfJudged)
    .flatMap((own) => [
      own,
      ...trials.filter(
        ({ method, standard }) => method === own.method && [voteName(settings), "truth"].includes(standard.name),
      ),
    ])
    .map((trial) => ({
      ...trial,
      precision: trial.summary.cuts[cuts.indexOf(settings.cut)].precision.mean,
      judge: trial.selfJudged ? "Itself" : standardTitle(trial.standard.name),
    }));
}

export function selfJudgingListing(result: StudyResult): Listing {
  return {
    title: "For teaching: self-judged against fairly judged",
    caption:
      "Means over the pairs. A method shares its mistakes with its own replicated form, so one that makes many false calls has much to gain.",
    table: tableOf(selfAndFair(result), {
      Method: ({ method }) => methodName(method),
      "Judged by": ({ judge }) => judge,
      Precision: ({ precision }) => precision,
      "Precision–recall area": ({ summary }) => summary.pr.value,
      "Share changed": ({ standard }) => percent(changedShare(standard)),
    }),
  };
}

export function selfJudgingFigure(result: StudyResult): Figure {
  const bars = selfAndFair(result).map(({ method, judge, selfJudged, precision }) => ({
    label: `${methodName(method)} by ${judge.toLowerCase().replace("known ", "")}`,
    value: 100 * precision || 0,
    colour: methodColour(method),
    opacity: selfJudged ? 1 : 0.4,
    note: precision >= 0 ? percent(precision) : "no calls",
  }));
  return {
    name: "self-judging",
    title: "For teaching: how much self-judging flatters",
    caption: `Precision at a cut of ${result.settings.cut}. A solid bar is the method judged by its own replicated form; the faint bars below it are fair.`,
    draw: (options) => labelledBars(options, bars, "Calls that count as right (%)"),
    data: () => selfJudgingListing(result).table,
  };
}
