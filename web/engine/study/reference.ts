import type { Dataset } from "../../model/dataset.ts";
import { Refusal } from "../../model/refusal.ts";
import { type Method, methodName } from "../../settings/methods.ts";
import type { Settings } from "../../settings/schema.ts";
import type {
  Comparison,
  Cut,
  GeneProfile,
  Reference,
  Refit,
  Region,
  SearchOptions,
  SetQuery,
  Verdict,
  Vote,
} from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { fitMethods, type MethodRun, measureChanges, notesOf } from "../steps/fit.ts";
import { matchSets, setQuery } from "../steps/pathways.ts";

export const voteOf = ({ vote }: Settings): Vote =>
  typeof vote === "number" ? { rule: "at-least", k: vote } : { rule: vote, k: 1 };

/** The name of the standard that the chosen vote makes. */
export const voteName = ({ vote }: Settings): string => (typeof vote === "number" ? `at-least-${vote}` : vote);

const standardCut = ({ cut, top }: Settings): Cut => ({ fdr: cut, top });

export function searchOptions(settings: Settings): SearchOptions {
  const { search, folds, cutoffs, target, foldFrom, foldTo, minExpression } = settings;
  return {
    kind: search === "algorithm1" ? "stepwise" : search,
    grid: { folds: Float64Array.from(folds), cutoffs: Float64Array.from(cutoffs) },
    target,
    vote: voteOf(settings),
    manual: { foldFrom, foldTo: foldTo === "open" ? Number.POSITIVE_INFINITY : foldTo, cutoff: minExpression },
  };
}

/** What the replicated methods found, on genes or on gene sets. */
export interface BuiltReference {
  reference: Reference;
  runs: MethodRun[];
  /** What is being called: genes, or the gene sets of a testable size. */
  items: string[];
  /** At the level of pathways, how to lift any verdict on genes to those sets. */
  query?: SetQuery;
  notes: string[];
}

const verdictOf = ({ fdr, rank }: MethodRun): Verdict => ({ fdr, rank });

async function regionsToRefit(run: Run): Promise<Region[]> {
  if (run.settings.mode !== "refit") return [];
  const { kind, grid, manual } = searchOptions(run.settings);
  const regions = [
    ...(await run.call("gridCells", grid)),
    ...(kind === "stepwise" ? await run.call("gridThresholds", grid) : []),
    ...(kind === "manual" ? [manual] : []),
  ];
  return [...new Map(regions.map((region) => [JSON.stringify(region), region])).values()];
}

const fewestToRefit = 100;

async function refit(run: Run, whole: Comparison, methods: Method[], profile: GeneProfile, region: Region) {
  const rows = await run.call("genesIn", profile, region);
  let runs: MethodRun[] = [];
  if (rows.length >= fewestToRefit) {
    const counts = whole.counts.map((sample) => new Float64Array(rows.length).map((_, i) => sample[rows[i]]));
    const key = [run.idsOf(whole.counts), region];
    runs = [...(await fitMethods(run, { ...whole, counts }, methods, { brief: true, key })).values()];
  } else {
    run.methodsDone(Object.fromEntries(methods.map(({ id }) => [id, 0])));
  }
  const calls = await run.call("callGenes", runs.map(verdictOf), standardCut(run.settings));
  const made: Refit = { region, calls: await run.call("spread", calls, rows, profile.fold.length) };
  return { made, tooSmall: runs.length === 0, failures: runs.filter(({ failure }) => failure) };
}

async function refitAll(run: Run, comparison: Comparison, methods: Method[], profile: GeneProfile) {
  const regions = await regionsToRefit(run);
  run.expectMethods(regions.length * methods.length);
  const done = await run.each(regions, (region) => refit(run, comparison, methods, profile, region));
  const small = done.filter(({ tooSmall }) => tooSmall).length;
  const failures = done.flatMap(({ failures }) => failures);
  const notes = methods.flatMap(({ id }) => {
    const own = failures.filter((failure) => failure.id === id);
    const where = `${own.length} of ${regions.length} regions, and is left out of their medians`;
    return own.length > 0 ? [`${methodName(id)} could not be refitted in ${where}: ${own[0].failure}`] : [];
  });
  if (small > 0)
    notes.push(`${small} of ${regions.length} regions hold under ${fewestToRefit} genes, too few to refit.`);
  if (regions.length > 0 && run.settings.search === "learned") {
    notes.push(
      "The self-learning search cannot refit every threshold, so it selects among the calls made on all genes.",
    );
  }
  return { refits: done.map(({ made }) => made), notes };
}

async function onGenes(run: Run, dataset: Dataset, comparison: Comparison, methods: Method[], runs: MethodRun[]) {
  const key = ["profile", run.idsOf(comparison.counts), comparison.baselineSize];
  const profile = await run.cache.through(key, () => run.call("profileGenes", comparison));
  const { refits, notes } = await refitAll(run, comparison, methods, profile);
  const calls = await run.call("callGenes", runs.map(verdictOf), standardCut(run.settings));
  return { items: dataset.table.genes, query: undefined, calls, profile, refits, notes };
}

async function onPathways(run: Run, dataset: Dataset, comparison: Comparison, runs: MethodRun[]) {
  const sets = await matchSets(run, dataset);
  if (!sets) throw new Refusal("A study of pathways needs gene sets. Open a GMT file (--gene-sets).");
  const changes = await measureChanges(run, comparison);
  const all = setQuery(run, sets.rows, changes);
  const { p } = await run.call("fisherTest", all, new Int8Array(changes.mean.length));
  const testable = (_: unknown, set: number) => !Number.isNaN(p[set]);
  const query = { ...all, sets: all.sets.filter(testable) };
  if (query.sets.length === 0) {
    throw new Refusal(`No gene set has ${all.minSize} to ${all.maxSize} expressed members. ${sets.report}`);
  }
  const lift = (one: MethodRun) =>
    run.call("setVerdict", verdictOf(one), changes.log2fc, query, standardCut(run.settings));
  const calls = await run.call("callGenes", await Promise.all(runs.map(lift)), { fdr: run.settings.cut, top: 0 });
  const profile = { expression: new Float64Array(), fold: new Float64Array() };
  return { items: sets.names.filter(testable), query, calls, profile, refits: [], notes: [] };
}

export async function buildReference(
  run: Run,
  dataset: Dataset,
  comparison: Comparison,
  methods: Method[],
): Promise<BuiltReference> {
  const runs = [...(await fitMethods(run, comparison, methods, { brief: true })).values()];
  const notes = notesOf(runs, "the reference set");
  if (runs.every(({ failure }) => failure)) throw new Refusal(`There is no reference standard. ${notes.join(" ")}`);
  const level =
    run.settings.level === "genes"
      ? onGenes(run, dataset, comparison, methods, runs)
      : onPathways(run, dataset, comparison, runs);
  const { items, query, calls, profile, refits, notes: more } = await level;
  const reference = { methods: methods.map(({ id }) => id), calls, profile, refits };
  return { reference, runs, items, query, notes: [...notes, ...more] };
}
