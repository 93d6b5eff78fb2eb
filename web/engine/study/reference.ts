import { geneSetsOf } from "../../model/attachments.ts";
import type { Contrast } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { matchWords } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { type Method, methodName } from "../../settings/methods.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Cut, GeneProfile, Reference, Refit, Region, SearchOptions, SetQuery, Vote } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { packSets } from "../runtime/transit.ts";
import { evidenceOf, fitMethods, forCore, keyOf, type MethodRun, measureChanges } from "../steps/fit.ts";
import { nameFeatures } from "../steps/names.ts";
import { matchSets, setQuery } from "../steps/pathways.ts";
import { type ContrastRecord, contrastRecord, fittedOf } from "../steps/record.ts";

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
  /** At the level of pathways, how to lift any evidence on genes to those sets. */
  query?: SetQuery;
  record: ContrastRecord;
  notes: RunNote[];
}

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

async function refit(run: Run, whole: Contrast, methods: Method[], profile: GeneProfile, region: Region) {
  const rows = await run.call("genesIn", profile, region);
  let runs: MethodRun[] = [];
  if (rows.length >= fewestToRefit) {
    const samples = whole.samples.map((sample) => ({
      ...sample,
      values: new Float64Array(rows.length).map((_, i) => sample.values[rows[i]]),
    }));
    const key = [keyOf(run, whole), region];
    runs = [...(await fitMethods(run, { ...whole, samples }, methods, { brief: true, key })).values()];
  } else {
    run.methodsDone(Object.fromEntries(methods.map(({ id }) => [id, 0])));
  }
  const calls = await run.call("callGenes", runs.map(evidenceOf), standardCut(run.settings));
  const made: Refit = { region, calls: await run.call("expandCalls", calls, rows, profile.fold.length) };
  return { made, tooSmall: runs.length === 0, failures: runs.filter(({ failure }) => failure) };
}

async function refitAll(run: Run, contrast: Contrast, methods: Method[], profile: GeneProfile) {
  const regions = await regionsToRefit(run);
  run.expectMethods(regions.length * methods.length);
  const done = await run.each(regions, (region) => refit(run, contrast, methods, profile, region));
  const small = done.filter(({ tooSmall }) => tooSmall).length;
  const failures = done.flatMap(({ failures }) => failures);
  const notes = methods.flatMap(({ id }): RunNote[] => {
    const own = failures.filter((failure) => failure.id === id);
    const cause = own[0]?.failure;
    return cause ? [{ code: "refit-failed", method: id, failed: own.length, regions: regions.length, cause }] : [];
  });
  if (small > 0) notes.push({ code: "regions-too-small", small, regions: regions.length, fewest: fewestToRefit });
  if (regions.length > 0 && run.settings.search === "learned") notes.push({ code: "learned-restricts" });
  return { refits: done.map(({ made }) => made), notes };
}

async function onGenes(run: Run, dataset: Dataset, contrast: Contrast, methods: Method[], runs: MethodRun[]) {
  const key = ["profile", keyOf(run, contrast)];
  const profile = await run.cache.through(key, () => run.call("profileGenes", forCore(contrast)));
  const { refits, notes } = await refitAll(run, contrast, methods, profile);
  const calls = await run.call("callGenes", runs.map(evidenceOf), standardCut(run.settings));
  return { items: dataset.assay.genes, query: undefined, calls, profile, refits, notes };
}

async function onPathways(run: Run, dataset: Dataset, contrast: Contrast, runs: MethodRun[]) {
  // One family of sets makes the standards: the user's own if there are any, and else the built-in ones.
  const { assay, attachments } = dataset;
  const hasOwn = geneSetsOf(attachments).length > 0;
  const sets = await matchSets(run, await nameFeatures(run, assay), attachments, hasOwn ? [] : undefined);
  if (!sets) throw new Refusal("A study of pathways needs gene sets. Open a GMT file with the counts.");
  const changes = await measureChanges(run, contrast);
  const all = await setQuery(run, { ...sets, collection: new Uint8Array() }, changes, 0);
  const { p } = await run.call("fisherTest", all, new Int8Array(changes.mean.length));
  const testable = (_: unknown, set: number) => !Number.isNaN(p[set]);
  const query = { ...all, sets: packSets(sets.rows.filter(testable)) };
  if (query.sets.sizes.length === 0) {
    throw new Refusal(
      `No gene set has ${all.minSize} to ${all.maxSize} expressed members. ${sets.match ? matchWords(sets.match) : ""}`.trim(),
    );
  }
  const lift = (one: MethodRun) =>
    run.call("liftToSets", evidenceOf(one), changes.log2fc, query, standardCut(run.settings));
  const calls = await run.call("callGenes", await Promise.all(runs.map(lift)), { fdr: run.settings.cut, top: 0 });
  const profile = { expression: new Float64Array(), fold: new Float64Array() };
  return { items: sets.names.filter(testable), query, calls, profile, refits: [], notes: [] };
}

export async function buildReference(
  run: Run,
  dataset: Dataset,
  contrast: Contrast,
  methods: Method[],
): Promise<BuiltReference> {
  const fitted = await fitMethods(run, contrast, methods, { brief: true });
  const runs = [...fitted.values()];
  if (runs.every(({ failure }) => failure)) {
    const causes = runs.map(({ id, failure }) => `${methodName(id)} could not be fitted: ${failure}`);
    throw new Refusal(`There is no reference standard. ${causes.join(" ")}`);
  }
  const level =
    run.settings.level === "genes"
      ? onGenes(run, dataset, contrast, methods, runs)
      : onPathways(run, dataset, contrast, runs);
  const { items, query, calls, profile, refits, notes } = await level;
  const reference = { methods: methods.map(({ id }) => id), calls, profile, refits };
  return {
    reference,
    runs,
    items,
    query,
    record: contrastRecord(contrast, fittedOf(fitted), { role: "reference" }),
    notes,
  };
}
