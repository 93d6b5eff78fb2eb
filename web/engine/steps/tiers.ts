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

/** How many of the values have this size, with either sign. */
export function countOf(values: Int8Array | Uint8Array, size: number): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) === size) count++;
  return count;
}

export const countTiers = (tiers: Int8Array): TierCounts => ({
  confident: countOf(tiers, tier.confident),
  candidates: countOf(tiers, tier.candidate),
});
