import { geneSetsOf, ofKind } from "../../model/attachments.ts";
import type { Dataset } from "../../model/dataset.ts";
import type { Match } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import type { Changes, Evidence, PathwayCalls, SetQuery, SetTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

export interface MatchedSets {
  names: string[];
  descriptions: string[];
  /** Each set's members, as rows of the assay. */
  rows: Uint32Array[];
  match: Match;
}

/** The rank-sum test gives the ranking and the candidate tier; Fisher's test of the trusted genes, the confident one. */
export interface Pathways extends MatchedSets, PathwayCalls {
  rankSum: SetTest;
  mixenrich?: SetTest;
  wilcoxon?: SetTest;
}

export async function matchSets(run: Run, { assay, attachments }: Dataset): Promise<MatchedSets | undefined> {
  const files = ofKind(attachments, "gene-sets").map(({ sets }) => sets);
  if (files.every((sets) => sets.length === 0)) return undefined;
  const { genes, symbols } = assay;
  return run.cache.through(["sets", run.idsOf([genes, symbols ?? genes, ...files])], async () => {
    const sets = geneSetsOf(attachments);
    const [names, descriptions] = [sets.map((set) => set.name), sets.map((set) => set.description)];
    return { names, descriptions, ...(await run.call("matchSets", { genes, symbols }, sets)) };
  });
}

export const setQuery = ({ settings }: Run, sets: Uint32Array[], { measured }: Changes): SetQuery => ({
  sets,
  measured,
  minSize: settings.minSetSize,
  maxSize: settings.maxSetSize,
});

/** `trusted` holds the direction of each gene that the Fisher test is to count, and 0 for the rest. */
export async function testPathways(
  run: Run,
  sets: MatchedSets,
  changes: Changes,
  trusted: Int8Array,
  published: { mixenrich?: Evidence; wilcoxon?: boolean } = {},
): Promise<Pathways> {
  const query = setQuery(run, sets.rows, changes);
  const key = ["rank-sum", run.idsOf([sets.rows, changes]), query.minSize, query.maxSize];
  const [rankSum, mixenrich, wilcoxon] = await Promise.all([
    run.cache.through(key, () => run.call("rankSumTest", query, changes.log2fc)),
    published.mixenrich && run.call("mixEnrich", query, published.mixenrich, changes.log2fc),
    published.wilcoxon ? run.call("signedRankTest", query, changes.log2fc) : undefined,
  ]);
  const calls = await run.call("callPathways", query, rankSum, trusted, run.settings.cut);
  return { ...sets, ...calls, rankSum, mixenrich, wilcoxon };
}

export const untestedNotes = ({ settings }: Run, { match }: MatchedSets): RunNote[] => [
  { code: "no-set-tested", min: settings.minSetSize, max: settings.maxSetSize, match },
];
