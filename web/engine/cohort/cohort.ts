import { namesOf, type Pair } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { Features } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { fewestForPrivate, tierMethodNames } from "../../settings/methods.ts";
import { type CompareResult, compare } from "../compare/compare.ts";
import type { Changes, Recurrence, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, checkSamples, findingsOf } from "../steps/checks.ts";
import { chosenMethods, withMembers } from "../steps/fit.ts";
import { notesAbout, pairsOf } from "../steps/pairs.ts";
import { panelFor, panelOf } from "../steps/panel.ts";
import {
  type MatchedSets,
  matchSets,
  type Pathways,
  signedTiers,
  testPathways,
  untestedNotes,
} from "../steps/pathways.ts";
import { contrastRecord, type JobBase, jobBase, panelNotes } from "../steps/record.ts";
import type { Selection } from "../steps/samples.ts";
import { assignTiers, countTiers, makesTier, type TierCounts } from "../steps/tiers.ts";
import { cohortRuns, subjectEvidence } from "./evidence.ts";

/** All that is kept of a subject. Comparing its pair recomputes the rest. */
export interface Subject extends TierCounts {
  name: string;
  baselineSample: string;
  caseSample: string;
  genes: SubjectSummary;
  pathways?: SubjectSummary;
}

export interface Recurring extends Recurrence {
  /** Most recurrent first. */
  order: Uint32Array;
}

export interface CohortResult extends JobBase, Features {
  job: "cohort";
  conditions: Conditions;
  subjects: Subject[];
  recurrence: Recurring;
  pathways?: MatchedSets & { recurrence: Recurring };
  checks: Checks;
}

/** Is given each subject's whole result as it finishes. Without it, only the methods that make the tiers are run. */
export type OnSubject = (result: CompareResult, position: number) => void | Promise<void>;

function summaryOf(pair: Pair, tiers: Int8Array, changes: Changes, pathways?: Pathways): Subject {
  return {
    name: pair.name,
    baselineSample: pair.baseline.name,
    caseSample: pair.case.name,
    ...countTiers(tiers),
    genes: { tiers, change: Float32Array.from(changes.log2fc) },
    pathways: pathways && { tiers: signedTiers(pathways), change: Float32Array.from(pathways.rankSum.effect) },
  };
}

/** In blocks of genes, so that no worker holds every subject's every gene. */
async function recur(run: Run, summaries: SubjectSummary[]): Promise<Recurring> {
  const size = summaries[0].tiers.length;
  const block = Math.ceil(1e6 / summaries.length);
  const starts = Array.from({ length: Math.ceil(size / block) }, (_, i) => i * block);
  const counts = () => new Uint32Array(size);
  const whole: Recurrence = {
    higher: counts(),
    lower: counts(),
    confidentHigher: counts(),
    confidentLower: counts(),
    medianChange: new Float64Array(size),
    privateTo: new Int32Array(size),
  };
  await run.each(starts, async (start) => {
    const cut = summaries.map(({ tiers, change }) => ({
      tiers: tiers.slice(start, start + block),
      change: change.slice(start, start + block),
    }));
    const part = await run.call("countRecurrence", cut);
    for (const key of Object.keys(whole) as (keyof Recurrence)[]) whole[key].set(part[key], start);
  });
  return { ...whole, order: await run.call("orderByRecurrence", whole) };
}

export async function cohort(run: Run, selection: Selection, onSubject?: OnSubject): Promise<CohortResult> {
  const { dataset, conditions } = selection;
  const { pairs, notes: unpaired } = pairsOf(selection);
  const wholePanel = panelOf(selection);
  const methods = chosenMethods(run, "pair");
  const tierMethods = methods.filter(makesTier);
  if (tierMethods.length === 0) {
    throw new Refusal(`A cohort counts genes in tiers, which need ${tierMethodNames}. Choose one of those methods.`);
  }
  run.expectMethods(pairs.length * withMembers(onSubject ? methods : tierMethods).length);
  const paired = pairs.flatMap((pair) => pair.samples);
  const [checks, sets] = await Promise.all([checkSamples(run, selection, paired), matchSets(run, dataset)]);
  const runs = cohortRuns(run, pairs, tierMethods);

  const analysed = await run.each(pairs, async (pair, position) => {
    const { panel, notes } = panelFor(pair, wholePanel);
    if (onSubject) {
      const own = { ...selection, target: { ...selection.target, subject: pair.name } };
      const result = await compare(run.child(), own, {
        contrast: pair,
        panel,
        notes: [...notesAbout(pair, selection.notes), ...notes],
        context: checks,
      });
      await onSubject(result, position);
      run.methodsDone(result.record.seconds);
      const subject = summaryOf(pair, result.tiers, result.changes, result.pathways);
      return { subject, record: result.record.contrasts[0], panel, anySet: result.pathways?.order.length };
    }
    const { evidence, changes, fitted, seconds } = await subjectEvidence(runs, pair, panel, tierMethods);
    run.methodsDone(seconds);
    const tiers = await assignTiers(run, evidence, changes);
    const pathways = sets && (await testPathways(runs.forEvidence, sets, changes, tiers.trusted));
    const record = contrastRecord(pair, fitted, { panel, tiers });
    return { subject: summaryOf(pair, tiers.signed, changes, pathways), record, panel, anySet: pathways?.order.length };
  });

  const subjects = analysed.map(({ subject }) => subject);
  const recurrence = await recur(
    run,
    subjects.map(({ genes }) => genes),
  );
  const pathways = sets && {
    ...sets,
    recurrence: await recur(
      run,
      subjects.flatMap(({ pathways }) => pathways ?? []),
    ),
  };
  const contrasts = analysed.map(({ record }) => record);
  const withoutPanel = pairs.filter((_, i) => wholePanel.length > 0 && analysed[i].panel.length === 0);
  const notes: RunNote[] = [
    ...selection.notes,
    ...unpaired,
    ...(pairs.length < fewestForPrivate ? [{ code: "private-not-sought", fewest: fewestForPrivate } as const] : []),
    ...findingsOf(checks),
    ...(withoutPanel.length > 0 ? [{ code: "panel-too-small" as const, subjects: namesOf(withoutPanel) }] : []),
    ...panelNotes(wholePanel, contrasts),
    ...(sets && !analysed.some(({ anySet }) => anySet) ? untestedNotes(run, sets) : []),
  ];
  const { genes, symbols } = dataset.assay;
  const found = { subjects, recurrence, pathways, checks };
  return { job: "cohort", genes, symbols, conditions, ...found, ...jobBase(run, selection, contrasts, notes) };
}
