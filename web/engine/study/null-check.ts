import { type Pair, pairComparison } from "../../model/contrast.ts";
import type { Method } from "../../settings/methods.ts";
import { hasVoter, type Summary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { fitMethods, type MethodRun } from "../steps/fit.ts";

/** Calls between two samples of one condition, every one of them false. */
export interface NullCheck {
  pairs: string[];
  /** `calls` has one number per pair, missing where the method could not be fitted. */
  methods: { method: string; calls: Float64Array; summary: Summary }[];
}

export async function checkNull(run: Run, pairs: Pair[], methods: Method[]): Promise<NullCheck | undefined> {
  if (pairs.length === 0) return undefined;
  const counts = await run.each(pairs, async (pair) => {
    const runs = await fitMethods(run, pairComparison(pair), methods, { brief: true });
    const verdicts = methods.map(({ id }) => runs.get(id) as MethodRun);
    const { fitted, byGene } = await run.call("callGenes", verdicts, { fdr: run.settings.cut, top: 0 });
    return methods.map((_, m) =>
      hasVoter(fitted, m) ? byGene.filter((voters) => hasVoter(voters, m)).length : Number.NaN,
    );
  });
  const calls = methods.map((_, m) => Float64Array.from(counts, (pair) => pair[m]));
  const summaries = await run.call("summariseAll", calls);
  return {
    pairs: pairs.map(({ name }) => name),
    methods: methods.map(({ id }, m) => ({ method: id, calls: calls[m], summary: summaries[m] })),
  };
}
