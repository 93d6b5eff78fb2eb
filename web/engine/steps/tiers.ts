import type { Method } from "../../settings/methods.ts";
import { type Changes, type Evidence, type Help, type Tiers, tier } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type MethodRun, noEvidence } from "./fit.ts";

export const makesTier = (method: Method): boolean => method.tier !== "none";

/** The least from which tiers can be cut. */
export function tierEvidence(methods: Method[], runs: Map<string, MethodRun>): Evidence[] {
  return methods.map(({ id }) => {
    const { fdr, direction } = runs.get(id) as MethodRun;
    return { ...noEvidence(id), fdr, direction };
  });
}

export const noHelp: Help = { genes: new Uint32Array(), q: new Float32Array(), expected: new Float32Array() };

export const assignTiers = (run: Run, evidence: Evidence[], changes: Changes, help = noHelp): Promise<Tiers> =>
  run.call("assignTiers", evidence, changes.log2fc.length, run.settings.cut, help);

export interface TierCounts {
  confident: number;
  candidates: number;
}

export function countTiers(tiers: Int8Array): TierCounts {
  const counts = new Uint32Array(3);
  for (let i = 0; i < tiers.length; i++) if (tiers[i] !== 0) counts[Math.abs(tiers[i])]++;
  return { confident: counts[tier.confident], candidates: counts[tier.candidate] };
}
