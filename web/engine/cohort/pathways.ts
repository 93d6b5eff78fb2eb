import type { RunNote } from "../../model/record.ts";
import type { Changes, SharedChange, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { Named } from "../steps/names.ts";
import { cellMixNotes, type MatchedSets, setQuery } from "../steps/pathways.ts";
import { type Recurring, recur } from "./recurrence.ts";

export interface SharedPathways extends MatchedSets {
  recurrence: Recurring;
  /** For each shared set, the surer one that says much the same, or -1. */
  under: Int32Array;
  /** 1 for the rows that were counted. */
  measured: Uint8Array;
}

/** The paired test has already left out the genes with few reads, so all of its own count as well expressed. */
const changesIn = (run: Run, { log2fc, p }: SharedChange): Promise<Changes> =>
  run.cache.through(["shared-changes", run.idsOf([p])], async () => ({
    log2fc,
    mean: new Float64Array(p.length).fill(Number.MAX_VALUE),
    measured: new Uint8Array(p.map((value) => Number(value >= 0))),
    oneSided: new Int8Array(),
  }));

const testSets = (run: Run, { collection }: MatchedSets, bySubject: SubjectSummary[]): Promise<SharedChange> =>
  run.cache.through(["shared-sets", run.idsOf(bySubject.map(({ change }) => change))], async () => {
    const test = await run.call("testChanges", bySubject);
    return { ...test, fdr: await run.call("adjustWithin", test.p, collection) };
  });

export async function sharePathways(
  run: Run,
  sets: MatchedSets,
  bySubject: SubjectSummary[],
  genes: SharedChange,
): Promise<SharedPathways> {
  const [shared, changes] = await Promise.all([testSets(run, sets, bySubject), changesIn(run, genes)]);
  const [recurrence, query, ways] = await Promise.all([
    recur(run, bySubject, shared),
    setQuery(run, sets, changes, 0),
    run.call("sharedWays", shared, run.settings.cut),
  ]);
  const sure = recurrence.order.filter((set) => ways[set] !== 0);
  return { ...sets, recurrence, under: await run.call("foldSets", query, sure, ways), measured: query.measured };
}

export const sharedCellMix = async (run: Run, named: Named, genes: SharedChange): Promise<RunNote[]> =>
  cellMixNotes(run.child(), named, await changesIn(run, genes));
