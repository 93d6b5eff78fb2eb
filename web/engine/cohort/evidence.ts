import type { Pair, Sample } from "../../model/contrast.ts";
import type { Method } from "../../settings/methods.ts";
import { minCountOf, optionsFor } from "../../settings/resolve.ts";
import type { Changes, Evidence } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { fitMethods, keyOf, measureChanges, withMembers } from "../steps/fit.ts";
import { type Fitted, fittedOf } from "../steps/record.ts";
import { tierEvidence } from "../steps/tiers.ts";

/** All that a subject's tiers are cut from. */
export interface SubjectEvidence {
  evidence: Evidence[];
  changes: Changes;
  fitted: Fitted;
  seconds: Record<string, number>;
}

/** Two methods' rates and directions, the log ratios and the means, with room to spare. */
const evidenceColumns = 4.8;

/**
 * Keeps as much of a cohort as the cache has room for: every method's result, the evidence alone, or nothing. Given
 * more than fits, the cache would drop each subject just before it was next wanted.
 */
export function cohortRuns(run: Run, pairs: Pair[], methods: Method[]): { forMethods(): Run; forEvidence: Run } {
  const fits = (columns: number) => pairs.length * columns * pairs[0].case.values.byteLength < run.cache.limit;
  const everyColumn = evidenceColumns + 2 * (withMembers(methods).length + 1);
  return {
    forMethods: () => run.child({ cached: fits(everyColumn) }),
    forEvidence: run.child({ cached: fits(evidenceColumns) }),
  };
}

export function subjectEvidence(
  { forMethods, forEvidence }: ReturnType<typeof cohortRuns>,
  pair: Pair,
  panel: Sample[],
  methods: Method[],
): Promise<SubjectEvidence> {
  const run = forMethods();
  const options = withMembers(methods).map((id) => [id, optionsFor(run.settings, id, "pair")]);
  const inputs = [keyOf(forEvidence, pair), forEvidence.idsOf(panel.map(({ values }) => values))];
  const key = ["evidence", inputs, methods.map(({ id }) => id), options, run.settings.seed, minCountOf(run.settings)];
  const compute = async (): Promise<SubjectEvidence> => {
    const [runs, changes] = await Promise.all([
      fitMethods(run, pair, methods, { brief: true, panel }),
      measureChanges(run, pair),
    ]);
    return { evidence: tierEvidence(methods, runs), changes, fitted: fittedOf(runs), seconds: run.seconds };
  };
  // A method whose worker died may succeed next time.
  return forEvidence.cache.through(key, compute, ({ fitted }) => fitted.fits.every(({ failure }) => !failure));
}
