import { byName, type Pair, type Sample, samplesOf, subjectNumbers } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { Refusal } from "../../model/refusal.ts";
import { counted, grouped } from "../../model/wording.ts";
import type { SamplePair } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

export interface StudySplit {
  reference: Sample[];
  prediction: Sample[];
  pairs: Pair[];
  /** The further pairs that the bootstrap drew. Its resamples index `pairs` and then these. */
  redrawn: Pair[];
  resamples: Uint32Array[];
  /** Two samples of one condition each. */
  nullPairs: Pair[];
}

const referenceSide = 1;
const mostBootstrapPairs = 10_000;

export async function splitSamples(run: Run, dataset: Dataset): Promise<StudySplit> {
  const { seed, bootstrap, nullPairs } = run.settings;
  const samples = samplesOf(dataset);
  const subjects = subjectNumbers(samples);
  const roles = samples.map(({ isCase, set }, i) => ({ isCase, side: set, subject: subjects[i] }));
  const pairOf = ({ first, second }: SamplePair): Pair => {
    const [a, b] = [samples[first], samples[second]];
    return { name: a.subject && a.subject === b.subject ? a.subject : `${a.name} + ${b.name}`, baseline: a, case: b };
  };

  const split = await run.call("splitSamples", roles, seed).catch((error: Error) => {
    if (error.name !== "Refusal") throw error;
    const cases = samples.filter(({ isCase }) => isCase).length;
    const { baseline, case: other } = dataset.design;
    throw new Refusal(
      `${error.message} Here ${baseline} has ${counted(samples.length - cases, "sample")} and ${other} has ${cases}. Compare works with fewer.`,
    );
  });
  split.pairs.sort((a, b) => byName(pairOf(a), pairOf(b)));
  const drawn = await run.call("drawBootstrap", roles, split, bootstrap, seed);
  if (drawn.pairs.length > mostBootstrapPairs) {
    throw new Refusal(
      `The bootstrap is past the limit of ${grouped(mostBootstrapPairs)} pairs. Ask for fewer resamples.`,
    );
  }
  return {
    reference: samples.filter((_, i) => split.sides[i] === referenceSide),
    prediction: samples.filter((_, i) => split.sides[i] !== referenceSide),
    pairs: split.pairs.map(pairOf),
    redrawn: drawn.pairs.slice(split.pairs.length).map(pairOf),
    resamples: drawn.resamples,
    nullPairs: (await run.call("drawNullPairs", roles, nullPairs, seed)).map(pairOf),
  };
}
