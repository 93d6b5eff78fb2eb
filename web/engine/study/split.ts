import { byName, type Pair, pairOf, type Sample } from "../../model/contrast.ts";
import { Refusal } from "../../model/refusal.ts";
import { counted, grouped } from "../../model/wording.ts";
import type { SamplePair, SplitSample } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { outsidePanel, type Selection, subjectNumbers } from "../steps/samples.ts";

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

export async function splitSamples(run: Run, selection: Selection): Promise<StudySplit> {
  const { seed, bootstrap, nullPairs } = run.settings;
  const samples = outsidePanel(selection);
  const { baseline, case: other } = selection.conditions;
  const subjects = subjectNumbers(samples);
  const roles = samples.map(({ condition, set }, i) => ({
    isCase: condition === other,
    side: set as SplitSample["side"],
    subject: subjects[i],
  }));
  const pairAt = ({ first, second }: SamplePair): Pair => {
    const [a, b] = [samples[first], samples[second]];
    return pairOf(a.subject && a.subject === b.subject ? a.subject : `${a.name} + ${b.name}`, a, b);
  };

  const split = await run.call("splitSamples", roles, seed).catch((error: Error) => {
    if (error.name !== "Refusal") throw error;
    const cases = roles.filter(({ isCase }) => isCase).length;
    throw new Refusal(
      `${error.message} Here ${baseline} has ${counted(samples.length - cases, "sample")} and ${other} has ${cases}. Compare works with fewer.`,
    );
  });
  split.pairs.sort((a, b) => byName(pairAt(a), pairAt(b)));
  const drawn = await run.call("drawBootstrap", roles, split, split.pairs.length > 1 ? bootstrap : 0, seed);
  if (drawn.pairs.length > mostBootstrapPairs) {
    throw new Refusal(
      `The bootstrap is past the limit of ${grouped(mostBootstrapPairs)} pairs. Ask for fewer resamples.`,
    );
  }
  return {
    reference: samples.filter((_, i) => split.sides[i] === referenceSide),
    prediction: samples.filter((_, i) => split.sides[i] !== referenceSide),
    pairs: split.pairs.map(pairAt),
    redrawn: drawn.pairs.slice(split.pairs.length).map(pairAt),
    resamples: drawn.resamples,
    nullPairs: (await run.call("drawNullPairs", roles, nullPairs, seed)).map(pairAt),
  };
}
