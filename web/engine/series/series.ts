import { type Contrast, formOf, type Sample, sidesOf } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { NamedFeatures } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { methodName } from "../../settings/methods.ts";
import { minCountOf } from "../../settings/resolve.ts";
import { adjusted, checkFittable } from "../compare/plan.ts";
import type { Course, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { Checks } from "../steps/checks.ts";
import { evidenceOf, fitMethods, type MethodRun, measureChanges } from "../steps/fit.ts";
import { namingNotes } from "../steps/names.ts";
import { type MatchedSets, signedTiers } from "../steps/pathways.ts";
import { type ContrastRecord, contrastRecord, fittedOf, type JobBase, jobBase } from "../steps/record.ts";
import { type MatchedSignature, signatureMethod } from "../steps/signatures.ts";
import { type Annotated, annotate, checkEachSample, type Snapshot, snapshotOf } from "../steps/snapshot.ts";
import { blockedBy, type PlannedSubject, planSeries, type SeriesSelection } from "./plan.ts";

/** One subject's genes, or gene sets, over time. */
export interface Paths extends Course {
  /** One for each of the subject's times. */
  times: SubjectSummary[];
  /** The log2 change that the subject's own repeats would mostly stay within. */
  band: Float64Array;
}

export interface TimePoint extends Pick<Snapshot, "signatures"> {
  time: string;
  /** A lone pair; one sample against the subject's own repeats; or repeats at this time too. */
  basis: "pair" | "own-noise" | "repeats";
}

export interface SeriesSubject {
  name: string;
  points: TimePoint[];
  genes: Paths;
  pathways?: Paths;
}

export interface SeriesResult extends JobBase, NamedFeatures {
  job: "series";
  conditions: Conditions;
  /** After the baseline, in order. A subject may lack some. */
  times: string[];
  subjects: SeriesSubject[];
  pathways?: MatchedSets;
  signatures: MatchedSignature[];
  checks: Checks;
}

const assayOf = (samples: Sample[]) => ({ kind: samples[0].kind, values: samples.map(({ values }) => values) });

const noP = new Float64Array();

async function testTime(run: Run, selection: SeriesSelection, annotated: Annotated, plain: Contrast) {
  const isPair = formOf(plain) === "pair";
  if (!isPair && sidesOf(plain).case.length === 1) {
    const assay = assayOf(plain.samples);
    const minCount = minCountOf(run.settings);
    const [fit, changes] = await Promise.all([
      run.cache.through(["own-noise", run.idsOf(assay.values), minCount], () =>
        run.call("testAgainstRepeats", assay, minCount),
      ),
      measureChanges(run, plain),
    ]);
    run.methodsDone({ [signatureMethod(true).id]: 0 });
    const evidence = { method: "", fdr: fit.fdr, rank: fit.rank, direction: fit.direction, score: noP };
    const record = contrastRecord(plain, { fits: [], usedPanel: false }, { role: "own-noise" });
    return { ...(await snapshotOf(run, annotated, changes, evidence, noP)), basis: "own-noise" as const, record };
  }
  const design = { ...selection.design, covariates: blockedBy(selection.design, plain) };
  const planned = { ...adjusted({ ...selection, design }, plain), panel: [] };
  await checkFittable(run, planned);
  const { contrast, covariates } = planned;
  const method = signatureMethod(isPair);
  const [runs, changes] = await Promise.all([fitMethods(run, contrast, [method]), measureChanges(run, contrast)]);
  const fit = runs.get(method.id) as MethodRun;
  if (fit.failure)
    throw new Refusal(`${methodName(method.id)} could not be fitted at ${contrast.name}: ${fit.failure}`);
  const record: ContrastRecord = {
    ...contrastRecord(contrast, fittedOf(runs), { tiers: { confidentBy: method.id, candidatesBy: "" } }),
    ...(covariates.length > 0 && { covariates: covariates.map(({ name, isNumber }) => ({ name, isNumber })) }),
  };
  const snapshot = await snapshotOf(run, annotated, changes, evidenceOf(fit), isPair ? noP : fit.p);
  return { ...snapshot, basis: isPair ? ("pair" as const) : ("repeats" as const), record };
}

async function followSubject(
  run: Run,
  selection: SeriesSelection,
  annotated: Annotated,
  { name, baseline, contrasts }: PlannedSubject,
) {
  const hasRepeats = baseline.length > 1;
  const [band, tested] = await Promise.all([
    run.call(
      "normalBand",
      assayOf(hasRepeats ? baseline : [...baseline, ...contrasts.flatMap((contrast) => sidesOf(contrast).case)]),
      hasRepeats,
    ),
    run.each(contrasts, (contrast) => testTime(run, selection, annotated, contrast)),
  ]);
  const trace = async (times: SubjectSummary[], band: Float64Array): Promise<Paths> => ({
    ...(await run.call("traceCourse", times, band)),
    times,
    band,
  });
  const byGene = await run.each(tested, async ({ tiers, changes }) => ({
    tiers: await run.call("withCandidates", tiers, changes, band, 2 * minCountOf(run.settings)),
    change: Float32Array.from(changes.log2fc, (change, gene) => (changes.measured[gene] ? change : Number.NaN)),
  }));
  const bySet = tested.flatMap(({ pathways }) => pathways ?? []);
  const traceSets = async () =>
    trace(
      bySet.map((sets) => ({ tiers: signedTiers(sets), change: Float32Array.from(sets.rankSum.effect) })),
      await run.call("setBands", bySet[0].rows, { measured: bySet[0].measured, strata: new Uint8Array() }, band),
    );
  const subject: SeriesSubject = {
    name,
    points: tested.map(({ basis, signatures }, i) => ({ time: contrasts[i].name, basis, signatures })),
    genes: await trace(byGene, band),
    pathways: bySet.length > 0 ? await traceSets() : undefined,
  };
  return { subject, records: tested.map(({ record }) => ({ ...record, name: `${name} ${record.name}`.trim() })) };
}

export async function series(run: Run, selection: SeriesSelection): Promise<SeriesResult> {
  const { dataset, conditions, times, samples } = selection;
  const plan = planSeries(selection);
  run.expectMethods(plan.subjects.flatMap(({ contrasts }) => contrasts).length);
  const later = new Set(samples.flatMap(({ name, condition }) => (condition === conditions.baseline ? [] : name)));
  const [annotated, { checks, notes: findings }] = await Promise.all([
    annotate(run, dataset),
    checkEachSample(run, selection, (name) => later.has(name)),
  ]);
  const followed = await run.each(plan.subjects, (subject) => followSubject(run, selection, annotated, subject));
  const { named, sets, signatures } = annotated;
  const notes: RunNote[] = [...selection.notes, ...plan.notes, ...findings, ...namingNotes(named)];
  const found = { times, subjects: followed.map(({ subject }) => subject), pathways: sets, signatures, checks };
  const contrasts = followed.flatMap(({ records }) => records);
  return { job: "series", ...named.features, conditions, ...found, ...jobBase(run, selection, contrasts, notes) };
}
