// All of a patient's result that does not depend on the cut, kept small so that a large cohort's fits in the cache.
import type { Pair, Sample } from "../../model/contrast.ts";
import type { Method } from "../../settings/methods.ts";
import { minCountOf, optionsFor } from "../../settings/resolve.ts";
import type { Changes, SetBackground, SetTest, SignatureTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { evidenceBelow, type SparseEvidence } from "../runtime/transit.ts";
import { fitMethods, keyOf, measureChanges, withMembers } from "../steps/fit.ts";
import { type MatchedSets, setQuery } from "../steps/pathways.ts";
import { type Fitted, fittedOf } from "../steps/record.ts";
import { testSignatures } from "../steps/signatures.ts";
import type { Annotated } from "../steps/snapshot.ts";
import { tierEvidence } from "../steps/tiers.ts";

interface GeneEvidence {
  evidence: SparseEvidence[];
  fitted: Fitted;
  seconds: Record<string, number>;
}

interface SetEvidence {
  background: SetBackground;
  rankSum: SetTest;
  change: Float32Array;
}

export interface SubjectEvidence extends GeneEvidence {
  change: Float32Array;
  sets?: SetEvidence;
  signatures: SignatureTest[];
}

// About how many bytes are kept of a patient, with room to spare.
const bytesPerGene = { evidence: 10, background: 2, method: 18 };
const bytesPerSet = 60;

/** Evidence is kept for any cut up to this. A higher one needs every gene's. */
const usualReach = 0.25;

async function setEvidence(run: Run, sets: MatchedSets, changes: Changes): Promise<SetEvidence> {
  const query = await setQuery(run, sets, changes, minCountOf(run.settings));
  const rankSum = await run.call("rankSumTest", query, changes.log2fc);
  return {
    background: { measured: query.measured, strata: query.strata },
    rankSum,
    change: new Float32Array(rankSum.effect),
  };
}

/**
 * Keeps as much of a cohort as the cache has room for: every method's result, the evidence on genes and sets, that on
 * genes alone, or nothing. Given more than fits, it would drop each subject just before it was next wanted.
 */
export function evidenceFinder(run: Run, pairs: Pair[], methods: Method[], { named, sets, signatures }: Annotated) {
  const { settings } = run;
  const fits = (bytes: number) => pairs.length * bytes < run.cache.limit;
  const genes = pairs[0].case.values.length;
  const ofGenes = genes * bytesPerGene.evidence;
  const withSets = ofGenes + genes * bytesPerGene.background + (sets?.rows.length ?? 0) * bytesPerSet;
  const keepsMethods = fits(withSets + genes * bytesPerGene.method * (withMembers(methods).length + 1));
  const [cache, setCache] = [ofGenes, withSets].map((bytes) => run.child({ cached: fits(bytes) }).cache);
  const reach = settings.cut <= usualReach ? usualReach : 1;
  const options = withMembers(methods).map((id) => [id, optionsFor(settings, id, "pair")]);
  const ofMethods = [methods.map(({ id }) => id), options, settings.seed, minCountOf(settings)];
  const ofSets = sets && [run.idsOf([sets.rows]), settings.minSetSize, settings.maxSetSize, minCountOf(settings)];

  return async (pair: Pair, panel: Sample[]): Promise<SubjectEvidence> => {
    const own = run.child({ cached: keepsMethods });
    const ofPair = keyOf(run, pair);
    const ofFits = [ofPair, run.idsOf(panel.map(({ values }) => values)), ofMethods];
    let measuring: Promise<Changes> | undefined;
    const changes = () => (measuring ??= measureChanges(own, pair));
    const fit = async (): Promise<GeneEvidence> => {
      const runs = await fitMethods(own, pair, methods, { brief: true, panel });
      const evidence = tierEvidence(methods, runs).map((one) => evidenceBelow(reach, one));
      return { evidence, fitted: fittedOf(runs), seconds: own.seconds };
    };
    const [byGene, change, bySet, tests] = await Promise.all([
      // A method whose worker died may succeed next time.
      cache.through(["evidence", ofFits, reach], fit, ({ fitted }) => fitted.fits.every(({ failure }) => !failure)),
      cache.through(["change", ofPair], async () => new Float32Array((await changes()).log2fc)),
      sets && setCache.through(["set-evidence", ofPair, ofSets], async () => setEvidence(own, sets, await changes())),
      cache.through(
        ["signature-tests", ofFits, run.idsOf([named, ...signatures])],
        () => testSignatures(own, signatures, named, pair, { panel }),
        (found) => found.length > 0,
      ),
    ]);
    return { ...byGene, change, sets: bySet, signatures: tests };
  };
}
