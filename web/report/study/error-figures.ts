import { methodColour } from "../../charts/colours.ts";
import { errorRateChart } from "../../charts/cut-charts.ts";
import { labelledBars } from "../../charts/labelled-bars.ts";
import type { NullCheck } from "../../engine/study/null-check.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { trialsOf } from "../../engine/study/trials.ts";
import { counted } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import type { Figure } from "../document/figure.ts";
import { readable } from "../document/numbers.ts";
import { errorRatesTable, nullCheckTable } from "./accuracy-tables.ts";
import { changedShare, shareRange } from "./words.ts";

/** One for the methods on a pair and one for those on replicates; none unless the truth is known. */
export function errorRateFigures(result: StudyResult): Figure[] {
  const { onAllGenes, replicatesOnTruth, cuts, split } = result;
  if (!replicatesOnTruth) return [];
  const forms = [
    {
      form: "pair",
      title: "False discovery rate on one pair",
      accuracy: onAllGenes,
      basis: `the mean over ${counted(split.pairs.length, "pair")}`,
    },
    {
      form: "replicates",
      title: "False discovery rate on replicates",
      accuracy: replicatesOnTruth,
      basis: `from the ${split.reference.length} reference samples`,
    },
  ];
  return forms.map(({ form, title, accuracy, basis }) => {
    const trials = trialsOf(accuracy, "truth");
    const share = shareRange(trials.map(({ standard }) => changedShare(standard)));
    return {
      name: `error-rates-${form}`,
      title,
      caption: `The share of calls that are false, ${basis}, where ${share} of genes truly change. A method above the grey wedge makes more false calls than its cut suggests.`,
      draw: (options) => errorRateChart(options, trials, cuts),
      data: () => errorRatesTable(result),
    };
  });
}

export function nullCheckFigure({ settings }: StudyResult, check: NullCheck): Figure {
  const bars = check.methods.map(({ method, summary: { count, mean, min, max } }) => ({
    label: methodName(method),
    value: mean || 0,
    colour: methodColour(method),
    note: count === 0 ? "not fitted" : readable(mean) + (min < max ? ` (${readable(min)} to ${readable(max)})` : ""),
  }));
  return {
    name: "false-calls",
    title: "The null check: calls where nothing changed",
    caption: `Both samples of a null pair come from one condition, so every call is false. The mean and range over ${counted(check.pairs.length, "pair")}, at a cut of ${settings.cut}.`,
    wide: true,
    draw: (options) => labelledBars(options, bars, "Genes falsely called"),
    data: () => nullCheckTable(check),
  };
}
