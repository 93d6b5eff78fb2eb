import { type Conditions, type Pair, pairsOf, samplesOf } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { panelFor, panelSamples } from "../../model/panel.ts";
import { Refusal } from "../../model/refusal.ts";
import { type CompareResult, compare } from "../compare/compare.ts";
import type { Changes, Recurrence, SubjectSummary } from "../runtime/core.ts";
import type { JobRecord, Run } from "../runtime/run.ts";
import { type Checks, checkSamples } from "../steps/checks.ts";
import { chosenMethods, notesOf, withMembers } from "../steps/fit.ts";
import { type MatchedSets, matchSets, type Pathways, testPathways } from "../steps/pathways.ts";
import { assignTiers, confidentDirections, countTiers, type TierCounts, tierMethodIds } from "../steps/tiers.ts";
import { cohortRuns, evidenceOf } from "./evidence.ts";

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

export interface CohortResult extends JobRecord {
  job: "cohort";
  genes: string[];
  symbols?: string[];
  conditions: Conditions;
  subjects: Subject[];
  panel: string[];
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
    pathways: pathways && { tiers: pathways.tiers, change: Float32Array.from(pathways.rankSum.effect) },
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

export async function cohort(run: Run, dataset: Dataset, onSubject?: OnSubject): Promise<CohortResult> {
  const conditions = { baseline: dataset.design.baseline, case: dataset.design.case };
  const { pairs, notes: unpaired } = pairsOf(samplesOf(dataset), conditions);
  const wholePanel = panelSamples(dataset, conditions.baseline);
  const methods = chosenMethods(run, "pair");
  const tierMethods = methods.filter(({ id }) => tierMethodIds.includes(id));
  if (tierMethods.length === 0) {
    throw new Refusal(
      "A cohort counts genes in tiers, which need the adaptive method or the ensemble. Choose one of them.",
    );
  }
  run.expectMethods(pairs.length * withMembers(onSubject ? methods : tierMethods).length);
  const paired = pairs.flatMap((pair) => [pair.baseline, pair.case]);
  const [checks, sets] = await Promise.all([checkSamples(run, paired), matchSets(run, dataset)]);
  const runs = cohortRuns(run, pairs, tierMethods);

  const analysed = await run.each(pairs, async (pair, position) => {
    const { panel, notes } = panelFor(pair, wholePanel);
    if (onSubject) {
      const samples = [pair.baseline, pair.case];
      const result = await compare(run.child(), dataset, { conditions, subject: pair.name, samples, panel, notes });
      await onSubject(result, position);
      run.methodsDone(result.seconds);
      const subject = summaryOf(pair, result.tiers, result.changes, result.pathways);
      return { subject, notes: [...notes, ...notesOf(result.methods, pair.name)] };
    }
    const panelCounts = panel.map(({ counts }) => counts);
    const { sources, changes, ...record } = await evidenceOf(runs, pair, panelCounts, tierMethods);
    run.methodsDone(record.seconds);
    const tiers = await assignTiers(run, sources, changes);
    const pathways = sets && (await testPathways(runs.forEvidence, sets, changes, confidentDirections(tiers)));
    return { subject: summaryOf(pair, tiers, changes, pathways), notes: [...notes, ...record.notes] };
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
  const notes = [
    ...unpaired,
    ...(pairs.length < 5 ? ["Private changes are looked for among five patients or more."] : []),
    ...checks.warnings,
    ...analysed.flatMap(({ notes }) => notes),
    ...(sets?.matched === 0 ? [sets.report] : []),
  ];
  const { genes, symbols } = dataset.table;
  const panel = wholePanel.map(({ name }) => name);
  return {
    job: "cohort",
    genes,
    symbols,
    conditions,
    subjects,
    panel,
    recurrence,
    pathways,
    checks,
    ...run.record(notes),
  };
}
