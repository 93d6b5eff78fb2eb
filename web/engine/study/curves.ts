import type { Curve, Standard } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { judgeOptions } from "./accuracy.ts";
import { voteName } from "./reference.ts";
import type { StudyResult } from "./study.ts";
import { trialsOf } from "./trials.ts";

export interface MethodCurve extends Curve {
  method: string;
  selfJudged: boolean;
  /** A vote leaves the judged method out, so each curve names the standard that it faced. */
  standard: Standard;
  roc: number;
  pr: number;
  /** Where the method's calls at the chosen cut put it. */
  atCut: { calls: number; precision: number; recall: number; falsePositiveRate: number };
}

export interface Curves {
  pair: string;
  standard: string;
  curves: MethodCurve[];
}

/** The standards that methods were judged by, in the order in which they are offered. */
export function standardNames({ accuracy, reference }: StudyResult): string[] {
  const names = new Set(trialsOf(accuracy).map(({ standard }) => standard.name));
  return [...reference.methods.filter((id) => names.delete(id)), ...names];
}

/** The standard called `wanted` if the study has it, else the truth or the chosen vote. */
export function standardOrVote(result: StudyResult, wanted: string): string {
  const names = standardNames(result);
  const preferred = [...(wanted === "vote" ? [] : [wanted, "truth"]), voteName(result.settings)];
  return preferred.find((name) => names.includes(name)) ?? names[0] ?? wanted;
}

/** `pair` counts from 0. */
export async function traceCurves(run: Run, result: StudyResult, pair: number, wanted: string): Promise<Curves> {
  const { plan } = result.accuracy;
  const standard = standardOrVote(result, wanted);
  const position = Math.min(pair, result.predictions.length - 1);
  const trials = trialsOf(result.accuracy, standard);
  const standards = trials.map((trial) => trial.standard);
  const narrowed = {
    standards,
    trials: trials.map(({ index }, i) => ({ ...plan.trials[index], standard: i })),
    comparisons: [],
  };
  const options = { ...judgeOptions(result.settings), cuts: Float64Array.of(result.settings.cut) };
  const { curves, scores } = await run.call("tracePair", result.predictions[position], narrowed, options);
  return {
    pair: result.split.pairs[position].name,
    standard,
    curves: trials.map(({ method, selfJudged }, i) => ({
      ...curves[i],
      method,
      selfJudged,
      standard: standards[i],
      roc: scores.roc[i],
      pr: scores.pr[i],
      atCut: {
        calls: scores.calls[i],
        precision: scores.precision[i],
        recall: scores.recall[i],
        falsePositiveRate: scores.falsePositiveRate[i],
      },
    })),
  };
}
