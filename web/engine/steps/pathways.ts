import { geneSetsOf, ofKind } from "../../model/attachments.ts";
import type { Dataset } from "../../model/dataset.ts";
import type { Match } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { minCountOf } from "../../settings/resolve.ts";
import type { Changes, Evidence, PathwayCalls, SetQuery, SetTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

export interface MatchedSets {
  names: string[];
  descriptions: string[];
  /** Each set's members, as rows of the assay. */
  rows: Uint32Array[];
  match: Match;
  geneOfRow: Uint32Array;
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

export async function setQuery(run: Run, sets: MatchedSets, changes: Changes, minCount: number): Promise<SetQuery> {
  const background = await run.call("setBackground", changes, sets.geneOfRow, minCount);
  return { ...background, sets: sets.rows, minSize: run.settings.minSetSize, maxSize: run.settings.maxSetSize };
}

/** Each set's tier with its direction, for counting across subjects. A mixed set goes neither way. */
export const signedTiers = ({ tiers, direction }: PathwayCalls): Int8Array =>
  tiers.map((tier, set) => tier * direction[set]);

/** `trusted` holds the direction of each gene that the Fisher test is to count, and 0 for the rest. */
export async function testPathways(
  run: Run,
  sets: MatchedSets,
  changes: Changes,
  trusted: Int8Array,
  published: { mixenrich?: Evidence; wilcoxon?: boolean } = {},
): Promise<Pathways> {
  const minCount = minCountOf(run.settings);
  const query = await setQuery(run, sets, changes, minCount);
  const key = ["rank-sum", run.idsOf([sets.rows, changes]), query.minSize, query.maxSize, minCount];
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
