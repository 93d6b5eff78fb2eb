import { crossesChart } from "../../charts/cut-charts.ts";
import { rangeChart } from "../../charts/range-chart.ts";
import type { Mean } from "../../engine/runtime/core.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { trialsOf } from "../../engine/study/trials.ts";
import { counted, sentences } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { fixed } from "../document/numbers.ts";
import { differencesTable } from "./accuracy-tables.ts";
import { unlikeStandards } from "./curve-figures.ts";
import {
  bootstrapWords,
  changedShare,
  comparisonStandard,
  intervalWords,
  scopeWords,
  shareRange,
  standardTitle,
  standardWords,
} from "./words.ts";

const areaNames = { pr: "Precision–recall area", roc: "ROC area" };
type Area = keyof typeof areaNames;

export function areasFigure(result: StudyResult, area: Area): Figure {
  const { areas } = result.accuracy;
  const panels = [...new Set(areas.map(({ against }) => against))].map((name) => {
    const own = areas.filter(({ against }) => against === name);
    return {
      title: standardTitle(name),
      note: `${shareRange(own.flatMap((summary) => summary.changedShare))} changed`,
      ranges: own.map(({ method, [area]: { min, q1, median, q3, max, count } }) => ({
        method,
        low: min,
        middle: median,
        high: max,
        quartiles: [q1, q3] as [number, number],
        tip: `${methodName(method)}: median ${fixed(median, 3)} of ${counted(count, "curve")}`,
      })),
    };
  });
  return {
    name: `${area}-areas`,
    title: `${areaNames[area]}s against each kind of standard`,
    caption: `Every pair, ${scopeWords(result)}. A box holds the middle half of the areas, with a bar at the median and a line over their whole range. Areas against different standards cannot be compared, and even within a panel each method faces standards made without it.`,
    wide: true,
    draw: (options) =>
      rangeChart(options, {
        methods: result.methods,
        panels,
        axis: areaNames[area],
        mark: area === "roc" ? 0.5 : undefined,
      }),
    data: () =>
      tableOf(areas, {
        method: ({ method }) => method,
        reference: ({ against }) => against,
        ...Object.fromEntries(
          (["count", "min", "q1", "median", "q3", "max"] as const).map((part) => [
            part,
            (summary: (typeof areas)[number]) => summary[area][part],
          ]),
        ),
      }),
  };
}

export function crossesFigure(result: StudyResult, standard: string): Figure {
  const { accuracy, cuts, split } = result;
  const trials = trialsOf(accuracy, standard).filter(({ selfJudged }) => !selfJudged);
  const rows = trials.flatMap(({ method, summary }) => cuts.map((cut, c) => ({ method, cut, ...summary.cuts[c] })));
  return {
    name: `crosses-${standard}`,
    title: `Precision and recall at each cut, against ${standardWords(standard)}`,
    caption: sentences(
      `The mean over ${counted(split.pairs.length, "pair")}, with one standard deviation each way, ${scopeWords(result)}, of which ${shareRange(trials.map((trial) => changedShare(trial.standard)))} count as changed.`,
      "A method with no calls has no cross.",
      unlikeStandards(trials),
    ),
    wide: true,
    draw: (options) => crossesChart(options, trials, cuts),
    data: () =>
      tableOf(rows, {
        method: ({ method }) => method,
        reference: () => standard,
        cut: ({ cut }) => cut,
        calls: ({ calls }) => calls.mean,
        precision: ({ precision }) => precision.mean,
        precision_sd: ({ precision }) => precision.sd,
        recall: ({ recall }) => recall.mean,
        recall_sd: ({ recall }) => recall.sd,
      }),
  };
}

const reversed = ({ value, low, high }: Mean): Mean => ({ value: -value, low: -high, high: -low });

/** How far `method` is ahead of each other method. */
export function differencesFigure(result: StudyResult, method: string): Figure {
  const { plan, standings } = result.accuracy;
  const comparisons = plan.comparisons.flatMap(({ first, second }, comparison) => {
    const [a, b] = [plan.trials[first], plan.trials[second]];
    const { roc, pr } = standings.differences[comparison];
    const share = changedShare(plan.standards[a.standard]);
    if (a.method === method) return [{ rival: b.method, share, roc, pr }];
    return b.method === method ? [{ rival: a.method, share, roc: reversed(roc), pr: reversed(pr) }] : [];
  });
  const hasIntervals = result.split.resamples.length > 0;
  const panels = (["pr", "roc"] as const).map((area) => ({
    title: areaNames[area],
    ranges: comparisons.map(({ rival, [area]: lead }) => ({
      method: rival,
      low: lead.low,
      middle: lead.value,
      high: lead.high,
      tip: `Over ${methodName(rival)}: ${fixed(lead.value, 3)}${hasIntervals ? ` (${intervalWords(lead)})` : ""}`,
    })),
  }));
  return {
    name: "area-differences",
    title: `The lead of ${methodName(method)} over each other method`,
    caption: sentences(
      `To the right of the dashed line, it has the larger area. Both face ${standardWords(comparisonStandard(result))}${result.replicatesOnTruth ? "" : ", made without either"} (${shareRange(comparisons.map(({ share }) => share))} changed).`,
      bootstrapWords(result),
      hasIntervals && "One that crosses the line shows no clear difference.",
    ),
    wide: true,
    draw: (options) =>
      rangeChart(options, {
        methods: comparisons.map(({ rival }) => rival),
        panels,
        axis: "Difference in area",
        mark: 0,
      }),
    data: () => differencesTable(result),
  };
}
