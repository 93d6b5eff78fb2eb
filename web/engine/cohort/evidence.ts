import { type Pair, pairComparison } from "../../model/contrast.ts";
import type { Method } from "../../settings/methods.ts";
import { optionsFor } from "../../settings/resolve.ts";
import type { Changes } from "../runtime/core.ts";
import type { JobRecord, Run } from "../runtime/run.ts";
import { fitMethods, measureChanges, notesOf, withMembers } from "../steps/fit.ts";
import { type TierSource, tierRuns } from "../steps/tiers.ts";

/** All that a subject's tiers are cut from. */
export interface Evidence extends Omit<JobRecord, "settings"> {
  sources: (TierSource | undefined)[];
  changes: Changes;
  hasFailure: boolean;
}

/** Two methods' rates, the log ratios and the means, with room for the pathways. */
const evidenceColumns = 4.5;

/**
 * Keeps as much of a cohort as the cache has room for: every method's result, the evidence alone, or nothing. Given
 * more than fits, the cache would drop each subject just before it was next wanted.
 */
export function cohortRuns(run: Run, pairs: Pair[], methods: Method[]): { forMethods(): Run; forEvidence: Run } {
  const fits = (columns: number) => pairs.length * columns * pairs[0].case.counts.byteLength < run.cache.limit;
  const everyColumn = evidenceColumns + 2 * (withMembers(methods).length + 1);
  return {
    forMethods: () => run.child({ cached: fits(everyColumn) }),
    forEvidence: run.child({ cached: fits(evidenceColumns) }),
  };
}

export function evidenceOf(
  { forMethods, forEvidence }: ReturnType<typeof cohortRuns>,
  pair: Pair,
  panel: Float64Array[],
  methods: Method[],
): Promise<Evidence> {
  const run = forMethods();
  const comparison = pairComparison(pair);
  const options = withMembers(methods).map((id) => [id, optionsFor(run.settings, id, "pair")]);
  const inputs = [comparison.counts, panel].map((samples) => forEvidence.idsOf(samples));
  const key = ["evidence", pair.name, inputs, methods.map(({ id }) => id), options, run.settings.seed];
  const compute = async (): Promise<Evidence> => {
    const [runs, changes] = await Promise.all([
      fitMethods(run, comparison, methods, { brief: true, panel }),
      measureChanges(run, comparison),
    ]);
    const { notes, seconds } = run.record(notesOf(runs.values(), pair.name));
    const sources = tierRuns(methods, runs).map((one) => one && { fdr: one.fdr });
    return { sources, changes, notes, seconds, hasFailure: [...runs.values()].some(({ failure }) => failure) };
  };
  // A method whose worker died may succeed next time.
  return forEvidence.cache.through(key, compute, ({ hasFailure }) => !hasFailure);
}
