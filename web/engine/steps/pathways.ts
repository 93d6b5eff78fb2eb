import { type CollectionId, ownCollection } from "../../annotation/collections.ts";
import { loadPacks } from "../../annotation/load.ts";
import { ownTitle, type SetRows } from "../../annotation/sets.ts";
import { type Attachment, geneSetsOf, ofKind } from "../../model/attachments.ts";
import type { Match } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { minCountOf } from "../../settings/resolve.ts";
import type { Changes, Evidence, PathwayCalls, SetQuery, SetTest } from "../runtime/core.ts";
import type { SetsToTest } from "../runtime/operations.ts";
import type { Run } from "../runtime/run.ts";
import { packSets } from "../runtime/transit.ts";
import type { Named } from "./names.ts";

export interface MatchedSets extends SetRows {
  /** The user's own come first. */
  collections: string[];
  /** Each set's place in `collections`. */
  collection: Uint8Array;
  /** How the user's own sets fit the assay. */
  match?: Match;
  geneOfRow: Uint32Array;
}

/** The rank-sum test gives the ranking and the candidate tier; Fisher's test of the trusted genes, the confident one. */
export interface Pathways extends MatchedSets, PathwayCalls {
  rankSum: SetTest;
  /** For each set in a tier, the surer one that says much the same, or -1. */
  under: Int32Array;
  mixenrich?: SetTest;
  wilcoxon?: SetTest;
  /** 1 for the rows that were counted. */
  measured: Uint8Array;
}

// The check of cell mix takes no notice of the settings for pathways, unless they set no floor of reads at all.
const markerCount = 5;
const markerSizes = { minSize: 15, maxSize: 500 };

const builtInSets = (run: Run, id: CollectionId, human: Int32Array): Promise<SetRows> =>
  run.cache.latest(id, run.idsOf([human]), async () => run.call("builtInSets", id, human, await loadPacks([id])));

async function ownSets(run: Run, { features }: Named, attachments: Attachment[]) {
  const sets = geneSetsOf(attachments);
  return {
    names: sets.map(({ name }) => name),
    titles: sets.map(({ name, description }) => ownTitle(name, description)),
    descriptions: sets.map(({ description }) => description),
    ...(await run.call("matchSets", features, sets)),
  };
}

/** The user's own sets, and the built-in collections if the species has them. */
export async function matchSets(
  run: Run,
  named: Named,
  attachments: Attachment[],
  wanted = run.settings.collections,
): Promise<MatchedSets | undefined> {
  const { human, geneOfRow } = named;
  const files = ofKind(attachments, "gene-sets").flatMap(({ sets }) => (sets.length > 0 ? [sets] : []));
  const ids = human ? wanted : [];
  if (files.length + ids.length === 0) return undefined;
  return run.cache.latest("sets", [run.idsOf([named, ...files]), ids], async () => {
    const [own, ...builtIn] = await Promise.all([
      files.length > 0 ? ownSets(run, named, attachments) : undefined,
      ...ids.map((id) => builtInSets(run, id, human as Int32Array)),
    ]);
    const parts = own ? [own, ...builtIn] : builtIn;
    return {
      names: parts.flatMap(({ names }) => names),
      titles: parts.flatMap(({ titles }) => titles),
      descriptions: parts.flatMap(({ descriptions }) => descriptions),
      rows: parts.flatMap(({ rows }) => rows),
      collections: own ? [ownCollection, ...ids] : ids,
      collection: Uint8Array.from(parts.flatMap(({ rows }, place) => rows.map(() => place))),
      match: own?.match,
      geneOfRow,
    };
  });
}

type Queried = Pick<MatchedSets, "rows" | "collection" | "geneOfRow">;

export const setsToTest = ({ settings }: Run, { rows, collection }: Queried): SetsToTest => ({
  sets: packSets(rows),
  collection,
  minSize: settings.minSetSize,
  maxSize: settings.maxSetSize,
});

export async function setQuery(run: Run, sets: Queried, changes: Changes, minCount: number): Promise<SetQuery> {
  return { ...setsToTest(run, sets), ...(await run.call("setBackground", changes, sets.geneOfRow, minCount)) };
}

/** Says so when the change looks like one in the mix of cells. */
export async function cellMixNotes(run: Run, { human, geneOfRow }: Named, changes: Changes): Promise<RunNote[]> {
  if (!human || run.settings.collections.length === 0) return [];
  const minCount = run.settings.minCount === 0 ? 0 : markerCount;
  return run.cache.through(["cell-mix", run.idsOf([human, changes]), minCount], async (): Promise<RunNote[]> => {
    const { rows, titles } = await builtInSets(run, "cell-types", human);
    const query = await setQuery(run, { rows, collection: new Uint8Array(), geneOfRow }, changes, minCount);
    const shifts = await run.call("shiftedCellTypes", { ...query, ...markerSizes }, changes.log2fc);
    const types = shifts.map(({ set, log2fc }) => ({ name: titles[set], log2fc }));
    return types.length > 0 ? [{ code: "cell-mix", types }] : [];
  });
}

/** Each set's tier with its direction, for counting across subjects. A mixed set goes neither way. */
export const signedTiers = ({ tiers, direction }: Pick<PathwayCalls, "tiers" | "direction">): Int8Array =>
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
  const inTier = calls.order.filter((set) => calls.tiers[set] !== 0);
  const under = await run.call("foldSets", query, inTier, calls.direction);
  return { ...sets, ...calls, under, rankSum, mixenrich, wilcoxon, measured: query.measured };
}

export const untestedNotes = ({ settings }: Run, { match }: MatchedSets): RunNote[] => [
  { code: "no-set-tested", min: settings.minSetSize, max: settings.maxSetSize, match },
];
