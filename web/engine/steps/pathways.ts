import type { Dataset } from "../../model/dataset.ts";
import type { Changes, SetQuery, SetTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { MethodRun } from "./fit.ts";

export interface MatchedSets {
  names: string[];
  descriptions: string[];
  /** Each set's members, as rows of the table. */
  rows: Uint32Array[];
  /** How many ids matched, or an id from each side if none did. */
  report: string;
  matched: number;
}

export interface Pathways extends MatchedSets {
  /** Gives the ranking and the candidate tier. */
  rankSum: SetTest;
  /** On the confident genes, or on the majority's calls; gives the confident tier. */
  fisher: SetTest;
  mixenrich?: SetTest;
  wilcoxon?: SetTest;
  /** Signed, as for genes. */
  tiers: Int8Array;
  /** The sets of a testable size, best first. */
  order: Uint32Array;
}

export async function matchSets(run: Run, { table, geneSets }: Dataset): Promise<MatchedSets | undefined> {
  if (geneSets.length === 0) return undefined;
  const { genes, symbols } = table;
  return run.cache.through(["sets", run.idsOf([genes, geneSets])], async () => {
    const { rows, report, matched } = await run.call("matchSets", { genes, symbols }, geneSets);
    const [names, descriptions] = [geneSets.map((set) => set.name), geneSets.map((set) => set.description)];
    return { names, descriptions, rows, matched, report: `Gene sets: ${report}` };
  });
}

export function setQuery({ settings }: Run, sets: Uint32Array[], { mean }: Changes): SetQuery {
  const expressed = new Uint8Array(mean.length).map((_, gene) => Number(mean[gene] > 0));
  return { sets, expressed, minSize: settings.minSetSize, maxSize: settings.maxSetSize };
}

/** MixEnrich counts the genes whose posterior is above one half. */
const mixEnrichCut = { fdr: 0.5, top: 0 };

/** `trusted` holds the direction of each gene that the Fisher test is to count, and 0 for the rest. */
export async function testPathways(
  run: Run,
  sets: MatchedSets,
  changes: Changes,
  trusted: Int8Array,
  published: { mixture?: MethodRun; wilcoxon?: boolean } = {},
): Promise<Pathways> {
  const query = setQuery(run, sets.rows, changes);
  const key = ["rank-sum", run.idsOf([sets.rows, changes]), query.minSize, query.maxSize];
  const [rankSum, fisher, mixenrich, wilcoxon] = await Promise.all([
    run.cache.through(key, () => run.call("rankSumTest", query, changes.log2fc)),
    run.call("fisherTest", query, trusted),
    published.mixture && run.call("enrichment", published.mixture, changes.log2fc, query, mixEnrichCut),
    published.wilcoxon ? run.call("signedRankTest", query, changes.log2fc) : undefined,
  ]);
  const { cut } = run.settings;
  const directions = Float64Array.from(rankSum.direction, (own, set) =>
    fisher.fdr[set] < cut ? fisher.direction[set] : own,
  );
  const tiers = await run.call("assignTiers", fisher.fdr, rankSum.fdr, directions, cut);
  const order = (await run.call("ascendingOrder", rankSum.rank)).filter((set) => !Number.isNaN(rankSum.p[set]));
  return { ...sets, rankSum, fisher, mixenrich, wilcoxon, tiers, order };
}

export function pathwayNotes({ settings }: Run, pathways: Pathways | undefined): string[] {
  if (!pathways || pathways.order.length > 0) return [];
  const range = `${settings.minSetSize} to ${settings.maxSetSize}`;
  return [`No gene set has ${range} expressed members, so none was tested. ${pathways.report}`];
}
