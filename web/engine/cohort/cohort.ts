import { namesOf } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { NamedFeatures } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { fewestForPrivate, tierMethodNames } from "../../settings/methods.ts";
import type { CompareResult } from "../compare/compare.ts";
import type { Changes, SharedChange, SignatureTest, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, findingsOf, pairingNotes } from "../steps/checks.ts";
import { chosenMethods, withMembers } from "../steps/fit.ts";
import { namingNotes } from "../steps/names.ts";
import { pairsOf } from "../steps/pairs.ts";
import { panelFor } from "../steps/panel.ts";
import { type Pathways, signedTiers, testPathways, untestedNotes } from "../steps/pathways.ts";
import { type ContrastRecord, contrastRecord, type JobBase, jobBase, panelNotes } from "../steps/record.ts";
import type { Selection } from "../steps/samples.ts";
import { type MatchedSignature, testSignatures } from "../steps/signatures.ts";
import { type Annotated, annotate } from "../steps/snapshot.ts";
import { assignTiers, countTiers, makesTier, type TierCounts } from "../steps/tiers.ts";
import { cohortRuns, subjectEvidence } from "./evidence.ts";
import { type SharedPathways, sharedCellMix, sharePathways } from "./pathways.ts";
import { comparePatient, gatherPatients, type Patients } from "./patients.ts";
import { type Recurring, recur } from "./recurrence.ts";
import { type Groups, groupsIn, testGroups, testShared } from "./shared.ts";

/** All that is kept of a subject. Opening the patient recomputes the rest. */
export interface Subject extends TierCounts {
  name: string;
  baselineSample: string;
  caseSample: string;
  /** How many of the confident genes are so only with the cohort's help. */
  helped: number;
  /** The change along the shared one, 1 being typical; NaN when too few genes are shared. */
  response: number;
  genes: SubjectSummary;
  pathways?: SubjectSummary;
  /** In the order of the cohort's signatures; empty if this pair could not be ranked. */
  signatures: SignatureTest[];
}

export interface CohortResult extends JobBase, NamedFeatures {
  job: "cohort";
  conditions: Conditions;
  subjects: Subject[];
  recurrence: Recurring;
  pathways?: SharedPathways;
  signatures: MatchedSignature[];
  groups?: Groups & { test: SharedChange };
  checks: Checks;
}

/** Is given each subject's whole result as it finishes. Without it, only the methods that make the tiers are run. */
export type OnSubject = (result: CompareResult, position: number) => void | Promise<void>;

interface Analysis {
  tiers: Int8Array;
  helped: Uint8Array;
  changes: Changes;
  pathways?: Pathways;
  signatures: SignatureTest[];
  record: ContrastRecord;
}

function summaryOf(
  { pairs, response }: Patients,
  position: number,
  { tiers, helped, changes, pathways, signatures }: Analysis,
): Subject {
  const pair = pairs[position];
  return {
    name: pair.name,
    baselineSample: pair.baseline.name,
    caseSample: pair.case.name,
    ...countTiers(tiers),
    helped: helped.reduce((sum, one) => sum + one, 0),
    response: response[position],
    genes: { tiers, change: Float32Array.from(changes.log2fc) },
    pathways: pathways && { tiers: signedTiers(pathways), change: Float32Array.from(pathways.rankSum.effect) },
    signatures,
  };
}

function analyserOf(run: Run, patients: Patients, { named, sets, signatures }: Annotated, onSubject?: OnSubject) {
  const tierMethods = chosenMethods(run, "pair").filter(makesTier);
  const runs = cohortRuns(run, patients.pairs, tierMethods);
  return async (position: number): Promise<Analysis> => {
    if (onSubject) {
      const result = await comparePatient(run.child(), patients, position);
      await onSubject(result, position);
      run.methodsDone(result.record.seconds);
      return {
        ...result,
        signatures: result.signatures.flatMap(({ test }) => test ?? []),
        record: result.record.contrasts[0],
      };
    }
    const pair = patients.pairs[position];
    const { panel } = panelFor(pair, patients.panel);
    const { evidence, changes, fitted, seconds } = await subjectEvidence(runs, pair, panel, tierMethods);
    run.methodsDone(seconds);
    const tiers = await assignTiers(run, evidence, changes, patients.help.at(position));
    const pathways = sets && (await testPathways(runs.forMethods(), sets, changes, tiers.trusted));
    return {
      tiers: tiers.signed,
      helped: tiers.helped,
      changes,
      pathways,
      signatures: await testSignatures(runs.forMethods(), signatures, named, pair, { panel }),
      record: contrastRecord(pair, fitted, { panel, tiers }),
    };
  };
}

function privateNotes(pairs: ContrastRecord[]): RunNote[] {
  if (pairs.length < fewestForPrivate) return [{ code: "private-not-sought", fewest: fewestForPrivate }];
  return pairs.some(({ confidentBy }) => confidentBy) ? [] : [{ code: "private-not-sought" }];
}

export async function cohort(run: Run, selection: Selection, onSubject?: OnSubject): Promise<CohortResult> {
  const { dataset, conditions, design } = selection;
  const { pairs } = pairsOf(selection);
  const { groups, notes: ungrouped } = groupsIn(design, pairs);
  const methods = chosenMethods(run, "pair");
  if (!methods.some(makesTier)) {
    throw new Refusal(`A cohort counts genes in tiers, which need ${tierMethodNames}. Choose one of those methods.`);
  }
  run.expectMethods(pairs.length * withMembers(onSubject ? methods : methods.filter(makesTier)).length);
  const [shared, between, patients, annotated] = await Promise.all([
    testShared(run, pairs),
    groups && testGroups(run, pairs, groups),
    gatherPatients(run, selection),
    annotate(run, dataset),
  ]);
  const { named, sets, signatures } = annotated;
  const analyse = analyserOf(run, patients, annotated, onSubject);
  const analysed = await run.each(pairs, async (_, position) => {
    const analysis = await analyse(position);
    return {
      subject: summaryOf(patients, position, analysis),
      record: analysis.record,
      anySet: analysis.pathways?.order.length,
    };
  });

  const subjects = analysed.map(({ subject }) => subject);
  const [byGene, bySet] = [subjects.map(({ genes }) => genes), subjects.flatMap(({ pathways }) => pathways ?? [])];
  const recurrence = await recur(run, byGene, shared.test);
  const pathways = sets && (await sharePathways(run, sets, bySet, shared.test));
  const own = analysed.map(({ record }) => record);
  const { checks, panel } = patients;
  const withoutPanel = pairs.filter((pair) => panelFor(pair, panel).notes.length > 0);
  const notes: RunNote[] = [
    ...selection.notes,
    ...patients.notes,
    ...ungrouped,
    ...privateNotes(own),
    ...findingsOf(checks),
    ...pairingNotes(selection, checks),
    ...(withoutPanel.length > 0 ? [{ code: "panel-too-small" as const, subjects: namesOf(withoutPanel) }] : []),
    ...panelNotes(panel, own),
    ...(sets && !analysed.some(({ anySet }) => anySet) ? untestedNotes(run, sets) : []),
    ...(await sharedCellMix(run, named, shared.test)),
    ...namingNotes(named),
  ];
  const contrasts = [...own, ...shared.records, ...(between?.records ?? [])];
  const found = {
    subjects,
    recurrence,
    pathways,
    signatures,
    groups: groups && between && { ...groups, test: between.test },
    checks,
  };
  return { job: "cohort", ...named.features, conditions, ...found, ...jobBase(run, selection, contrasts, notes) };
}
