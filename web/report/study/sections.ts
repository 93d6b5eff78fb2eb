import type { Engine } from "../../engine/engine.ts";
import { standardNames, standardOrVote } from "../../engine/study/curves.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { defaultView, type View } from "../../settings/view.ts";
import { checksSection } from "../document/check-figures.ts";
import type { Section } from "../document/section.ts";
import { areasFigure, crossesFigure, differencesFigure } from "./accuracy-figures.ts";
import { leaderFor, meansListing, recommendationListing } from "./accuracy-listings.ts";
import { areasListing, curveFigure, selfJudgingFigure, selfJudgingListing } from "./curve-figures.ts";
import { errorRateFigures, nullCheckFigure } from "./error-figures.ts";
import {
  beforeAndAfterListing,
  gridFigure,
  jaccardListing,
  pathFigure,
  regionsListing,
  tradeOffFigure,
} from "./search-figures.ts";
import { agreementFigure, sizesFigure, splitListing } from "./standard-figures.ts";
import { comparisonStandard } from "./words.ts";

type Parts = Section["parts"];

function standardParts(result: StudyResult): Parts {
  const maps = (["overlap", "jaccard", "kappa"] as const).map((measure) => agreementFigure(result, measure));
  return [splitListing(result), sizesFigure(result), ...maps];
}

function searchParts(result: StudyResult): Parts {
  if (!result.inRegion) return [];
  const { standards, tradeOff, settings, methods } = result;
  const hasConcordance = standards.byVotes.length > 1;
  return [
    regionsListing(result),
    ...(hasConcordance ? [gridFigure(result)] : []),
    ...(hasConcordance && standards.selection.path.length > 0 ? [pathFigure(result)] : []),
    ...(tradeOff.length > 0 ? [tradeOffFigure(result)] : []),
    ...(hasConcordance ? [jaccardListing(result, settings.cutoffs[0]), beforeAndAfterListing(result, methods)] : []),
  ];
}

/** One pair, against one standard and against the truth if that is known. */
async function curveParts(result: StudyResult, engine: Engine, { pair, standard }: View): Promise<Parts> {
  const standards = new Set([standard, "truth"].map((name) => standardOrVote(result, name)));
  const traced = await Promise.all([...standards].map((name) => engine.curves(result, pair - 1, name)));
  const isSelfJudged = result.accuracy.plan.trials.some(({ selfJudged }) => selfJudged);
  return [
    ...traced.flatMap((curves) => [
      curveFigure(result, curves, "pr"),
      curveFigure(result, curves, "roc"),
      areasListing(result, curves),
    ]),
    ...(isSelfJudged ? [selfJudgingFigure(result), selfJudgingListing(result)] : []),
  ];
}

function accuracyParts(result: StudyResult): Parts {
  const standard = standardOrVote(result, comparisonStandard(result));
  const hasComparisons = result.accuracy.plan.comparisons.length > 0;
  return [
    ...(hasComparisons ? [recommendationListing(result)] : []),
    meansListing(result, standard),
    ...(result.accuracy.areas.length > 0 ? [areasFigure(result, "pr"), areasFigure(result, "roc")] : []),
    crossesFigure(result, standard),
    ...(hasComparisons ? [differencesFigure(result, leaderFor(result, "ranking"))] : []),
  ];
}

export async function studySections(result: StudyResult, engine: Engine, view = defaultView): Promise<Section[]> {
  const { nullCheck } = result;
  const isJudged = standardNames(result).length > 0;
  const sections = [
    { title: "Accuracy on one pair", parts: isJudged ? accuracyParts(result) : [] },
    { title: "Reference standards", parts: standardParts(result) },
    { title: "The referenceNof1 search", parts: searchParts(result) },
    { title: "Curves", parts: isJudged ? await curveParts(result, engine, view) : [] },
    {
      title: "False calls",
      parts: [...errorRateFigures(result), ...(nullCheck ? [nullCheckFigure(result, nullCheck)] : [])],
    },
    checksSection(result),
  ];
  return sections.filter(({ parts }) => parts.length > 0);
}
