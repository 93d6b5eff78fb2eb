import type { Recurrence, SharedChange, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

export interface Recurring extends Recurrence {
  medianChange: Float64Array;
  /** The test of whether the patients change alike. */
  shared: SharedChange;
  /** Best first, by that test. */
  order: Uint32Array;
}

/** Goes through the genes in blocks, so that no worker holds every subject's every gene. */
async function inBlocks(run: Run, summaries: SubjectSummary[], work: (from: number, to: number) => Promise<void>) {
  const block = Math.ceil(1e6 / summaries.length);
  const starts = Array.from({ length: Math.ceil(summaries[0].tiers.length / block) }, (_, i) => i * block);
  await run.each(starts, (start) => work(start, start + block));
}

function medianChanges(run: Run, summaries: SubjectSummary[]): Promise<Float64Array> {
  const changes = summaries.map(({ change }) => change);
  return run.cache.through(["medians", run.idsOf(changes)], async () => {
    const medians = new Float64Array(changes[0].length);
    await inBlocks(run, summaries, async (from, to) => {
      const parts = changes.map((change) => change.slice(from, to));
      medians.set(await run.handOver(parts, "medianChanges", parts), from);
    });
    return medians;
  });
}

async function countRecurrence(run: Run, summaries: SubjectSummary[], shared: SharedChange): Promise<Recurrence> {
  const size = summaries[0].tiers.length;
  const counts = () => new Uint32Array(size);
  const whole: Recurrence = {
    rose: counts(),
    fell: counts(),
    higher: counts(),
    lower: counts(),
    confidentHigher: counts(),
    confidentLower: counts(),
    privateTo: new Int32Array(size),
  };
  const ways = await run.call("sharedWays", shared, run.settings.cut);
  await inBlocks(run, summaries, async (from, to) => {
    const parts = summaries.map(({ tiers, change }) => ({
      tiers: tiers.slice(from, to),
      change: change.slice(from, to),
    }));
    const part = await run.handOver(parts.flatMap(Object.values), "countRecurrence", parts, ways.slice(from, to));
    for (const key of Object.keys(whole) as (keyof Recurrence)[]) whole[key].set(part[key], from);
  });
  return whole;
}

export async function recur(run: Run, summaries: SubjectSummary[], shared: SharedChange): Promise<Recurring> {
  const [counts, medianChange] = await Promise.all([
    countRecurrence(run, summaries, shared),
    medianChanges(run, summaries),
  ]);
  const order = await run.call("orderByRecurrence", counts, medianChange, shared.rank);
  return { ...counts, medianChange, shared, order };
}
