import type { Recurrence, SharedChange, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

export interface Recurring extends Recurrence {
  /** The test of whether the patients change alike. */
  shared: SharedChange;
  /** Best first, by that test. */
  order: Uint32Array;
}

/** In blocks of genes, so that no worker holds every subject's every gene. */
export async function recur(run: Run, summaries: SubjectSummary[], shared: SharedChange): Promise<Recurring> {
  const size = summaries[0].tiers.length;
  const block = Math.ceil(1e6 / summaries.length);
  const starts = Array.from({ length: Math.ceil(size / block) }, (_, i) => i * block);
  const counts = () => new Uint32Array(size);
  const whole: Recurrence = {
    rose: counts(),
    fell: counts(),
    higher: counts(),
    lower: counts(),
    confidentHigher: counts(),
    confidentLower: counts(),
    medianChange: new Float64Array(size),
    privateTo: new Int32Array(size),
  };
  const ways = await run.call("sharedWays", shared, run.settings.cut);
  await run.each(starts, async (start) => {
    const cut = summaries.map(({ tiers, change }) => ({
      tiers: tiers.slice(start, start + block),
      change: change.slice(start, start + block),
    }));
    const part = await run.call("countRecurrence", cut, ways.slice(start, start + block));
    for (const key of Object.keys(whole) as (keyof Recurrence)[]) whole[key].set(part[key], start);
  });
  return { ...whole, shared, order: await run.call("orderByRecurrence", whole, shared.rank) };
}
