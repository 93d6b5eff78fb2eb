import { type Sample, twoGroups } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { NamedFeatures } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import type { OutlierSample } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { Checks } from "../steps/checks.ts";
import { namingNotes } from "../steps/names.ts";
import type { MatchedSets } from "../steps/pathways.ts";
import { contrastRecord, type JobBase, jobBase } from "../steps/record.ts";
import type { MatchedSignature } from "../steps/signatures.ts";
import { type Annotated, annotate, checkEachSample, type Snapshot, snapshotOf } from "../steps/snapshot.ts";
import type { OutlierSelection } from "./plan.ts";

/** `genes` covers the called genes alone, in their order. */
export interface TestedReference extends OutlierSample {
  name: string;
}

/** `genes` covers them all. The changes, and with them the pathways and signatures, are from the references' mean. */
export interface TestedCase extends TestedReference, Snapshot {
  /** Every gene, surest first. */
  order: Uint32Array;
}

export interface OutliersResult extends JobBase, NamedFeatures {
  job: "outliers";
  conditions: Conditions;
  references: TestedReference[];
  cases: TestedCase[];
  /** How many hidden factors were removed. */
  factors: number;
  pathways?: MatchedSets;
  signatures: MatchedSignature[];
  checks: Checks;
}

async function describeCase(
  run: Run,
  annotated: Annotated,
  tested: TestedReference,
  mean: Float64Array,
): Promise<TestedCase> {
  const { log2fc, rangeLog2fc, fdr, rank, p } = tested.genes;
  const measured = Uint8Array.from(p, (value) => Number(value >= 0));
  const changes = { log2fc: rangeLog2fc.map((change) => change || 0), mean, measured, oneSided: new Int8Array() };
  const evidence = { method: "", fdr, rank, direction: Int8Array.from(log2fc, Math.sign), score: new Float64Array() };
  const snapshot = await snapshotOf(run, annotated, changes, evidence, p);
  return { ...tested, ...snapshot, order: Uint32Array.from(rank.keys()).sort((a, b) => rank[a] - rank[b] || a - b) };
}

function oddNotes(tested: TestedReference[], references: number): RunNote[] {
  const many = tested.slice(0, references).filter(({ hasMany, isApart }) => hasMany && !isApart);
  const apartIn = (some: TestedReference[]) => some.filter(({ isApart }) => isApart);
  const odd = apartIn(tested.slice(0, references));
  const spread = Math.max(...odd.map(({ excessSpread }) => excessSpread));
  return [
    ...apartIn(tested.slice(references)).map(
      ({ name, excessSpread }): RunNote => ({ code: "apart", sample: name, spread: excessSpread }),
    ),
    ...(odd.length > 0 ? [{ code: "references-apart" as const, samples: odd.map(({ name }) => name), spread }] : []),
    ...(many.length > 0 ? [{ code: "many-outliers" as const, samples: many.map(({ name }) => name) }] : []),
  ];
}

export async function outliers(run: Run, selection: OutlierSelection): Promise<OutliersResult> {
  const { dataset, conditions, references, cases } = selection;
  const all: Sample[] = [...references, ...cases];
  const assay = { kind: dataset.assay.kind, values: all.map(({ values }) => values) };
  const { cut } = run.settings;
  const [found, annotated, { checks, notes: findings }] = await Promise.all([
    run.cache.through(["outliers", run.idsOf(assay.values), references.length, cut], () =>
      run.call("testOutliers", assay, references.length, cut),
    ),
    annotate(run, dataset),
    checkEachSample(run, selection, (name) => cases.some((sample) => sample.name === name)),
  ]);
  const tested = found.samples.map((one, i) => ({ ...one, name: all[i].name }));
  const described = await run.each(tested.slice(references.length), (one) =>
    describeCase(run, annotated, one, found.mean),
  );
  const { named, sets, signatures } = annotated;
  const notes = [...oddNotes(tested, references.length), ...selection.notes, ...findings, ...namingNotes(named)];
  const record = contrastRecord(twoGroups("outliers", references, cases), { fits: [], usedPanel: false }, {});
  const results = {
    references: tested.slice(0, references.length),
    cases: described,
    factors: found.factors,
    pathways: sets,
    signatures,
    checks,
  };
  return { job: "outliers", ...named.features, conditions, ...results, ...jobBase(run, selection, [record], notes) };
}
