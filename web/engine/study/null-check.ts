import type { Pair } from "../../model/contrast.ts";
import type { Method } from "../../settings/methods.ts";
import { hasVoter, type Summary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { evidenceOf, fitMethods, type MethodRun } from "../steps/fit.ts";
import { type ContrastRecord, contrastRecord, fittedOf } from "../steps/record.ts";

/** Calls between two samples of one condition, every one of them false. */
export interface NullCheck {
  pairs: string[];
  /** `calls` has one number per pair, missing where the method could not be fitted. */
  methods: { method: string; calls: Float64Array; summary: Summary }[];
}

export async function checkNull(
  run: Run,
  pairs: Pair[],
  methods: Method[],
): Promise<{ nullCheck?: NullCheck; records: ContrastRecord[] }> {
  if (pairs.length === 0) return { records: [] };
  const tested = await run.each(pairs, async (pair) => {
    const runs = await fitMethods(run, pair, methods, { brief: true });
    const evidence = methods.map(({ id }) => evidenceOf(runs.get(id) as MethodRun));
    const { fitted, byGene } = await run.call("callGenes", evidence, { fdr: run.settings.cut, top: 0 });
    const counts = methods.map((_, m) =>
      hasVoter(fitted, m) ? byGene.filter((voters) => hasVoter(voters, m)).length : Number.NaN,
    );
    return { counts, record: contrastRecord(pair, fittedOf(runs), { role: "null" }) };
  });
  const calls = methods.map((_, m) => Float64Array.from(tested, ({ counts }) => counts[m]));
  const summaries = await run.call("summariseAll", calls);
  const nullCheck = {
    pairs: pairs.map(({ name }) => name),
    methods: methods.map(({ id }, m) => ({ method: id, calls: calls[m], summary: summaries[m] })),
  };
  return { nullCheck, records: tested.map(({ record }) => record) };
}
