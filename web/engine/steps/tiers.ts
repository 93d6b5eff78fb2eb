import type { Method } from "../../settings/methods.ts";
import { type Changes, tier } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { MethodRun } from "./fit.ts";

/** The method that makes the confident tier, then the one that makes the candidates. The first that ran ranks. */
export const tierMethodIds = ["adaptive", "ensemble"];

export function tierRuns(methods: Method[], runs: Map<string, MethodRun>): (MethodRun | undefined)[] {
  return tierMethodIds.map((id) => {
    const found = methods.some((method) => method.id === id) ? runs.get(id) : undefined;
    return found?.failure ? undefined : found;
  });
}

export type TierSource = Pick<MethodRun, "fdr">;

export function assignTiers(
  run: Run,
  [strict, lenient]: (TierSource | undefined)[],
  changes: Changes,
): Promise<Int8Array> {
  const none = new Float64Array();
  return run.call("assignTiers", strict?.fdr ?? none, lenient?.fdr ?? none, changes.log2fc, run.settings.cut);
}

export const confidentDirections = (tiers: Int8Array): Int8Array =>
  tiers.map((signed) => (Math.abs(signed) === tier.confident ? Math.sign(signed) : 0));

export interface TierCounts {
  confident: number;
  candidates: number;
}

export function countTiers(tiers: Int8Array): TierCounts {
  const sizes = [0, 0, 0];
  for (const signed of tiers) sizes[Math.abs(signed)]++;
  return { confident: sizes[tier.confident], candidates: sizes[tier.candidate] };
}
