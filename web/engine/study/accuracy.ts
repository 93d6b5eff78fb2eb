import { ranksByFdr } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import type { JudgeOptions, Plan, Scores, Standings, Summary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { NullCheck } from "./null-check.ts";

/** The papers' four cuts, and the user's. */
export const cutsOf = ({ cut }: Settings): number[] => [...new Set([0.01, 0.05, 0.1, 0.2, cut])].sort((a, b) => a - b);

export const judgeOptions = (settings: Settings): JudgeOptions => ({
  cuts: Float64Array.from(cutsOf(settings)),
  byFdr: ranksByFdr(settings),
});

/** One method's areas over all pairs, against one kind of standard. */
export interface AreaSummary {
  method: string;
  /** `single` pools the standards that one replicated method makes; otherwise a standard's name. */
  against: string;
  roc: Summary;
  pr: Summary;
  /** The least and the greatest share of changed genes among those standards. */
  changedShare: [number, number];
}

/** All-against-one, on all genes or inside a region. */
export interface Accuracy {
  plan: Plan;
  /** For each of the split's pairs. */
  scores: Scores[];
  standings: Standings;
  areas: AreaSummary[];
}

async function areasOf(run: Run, plan: Plan, scores: Scores[], singles: string[]): Promise<AreaSummary[]> {
  const groups = new Map<string, { method: string; against: string; trials: number[]; shares: number[] }>();
  plan.trials.forEach(({ method, standard, selfJudged, pairwiseOnly }, trial) => {
    if (selfJudged || pairwiseOnly) return;
    const { name, changed, genes } = plan.standards[standard];
    const against = singles.includes(name) ? "single" : name;
    const group = groups.get(`${against} ${method}`) ?? { method, against, trials: [], shares: [] };
    group.trials.push(trial);
    group.shares.push(changed / genes);
    groups.set(`${against} ${method}`, group);
  });
  const summarise = (area: "roc" | "pr") =>
    run.call(
      "summariseAll",
      [...groups.values()].map(({ trials }) =>
        Float64Array.from(scores.flatMap((pair) => trials.map((t) => pair[area][t]))),
      ),
    );
  const [roc, pr] = await Promise.all([summarise("roc"), summarise("pr")]);
  return [...groups.values()].map(({ method, against, shares }, i) => ({
    method,
    against,
    roc: roc[i],
    pr: pr[i],
    changedShare: [Math.min(...shares), Math.max(...shares)],
  }));
}

interface Pooling {
  ownPairs: number;
  resamples: Uint32Array[];
  singles: string[];
  nullCheck?: NullCheck;
}

/** `scores` holds the split's own pairs, then those that only the bootstrap drew. */
export async function summariseAccuracy(
  run: Run,
  plan: Plan,
  scores: Scores[],
  { ownPairs, resamples, singles, nullCheck }: Pooling,
): Promise<Accuracy> {
  const cuts = cutsOf(run.settings);
  const own = scores.slice(0, ownPairs);
  const unlabelled = { ...plan, standards: [] };
  const nullCalls = (nullCheck?.methods ?? []).map(({ method, summary }) => ({ method, calls: summary.mean }));
  const scored = {
    scores,
    ownPairs,
    resamples,
    nullCalls,
    cuts: cuts.length,
    chosenCut: cuts.indexOf(run.settings.cut),
  };
  const [standings, areas] = await Promise.all([
    run.call("summariseTrials", unlabelled, scored),
    areasOf(run, plan, own, singles),
  ]);
  return { plan, scores: own, standings, areas };
}
