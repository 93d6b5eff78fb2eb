import { namesOf } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { NamedFeatures } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { fewestForPrivate, tierMethodNames } from "../../settings/methods.ts";
import type { SharedChange } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, findingsOf, pairingNotes } from "../steps/checks.ts";
import { chosenMethods } from "../steps/fit.ts";
import { namingNotes } from "../steps/names.ts";
import { pairsOf } from "../steps/pairs.ts";
import { panelFor } from "../steps/panel.ts";
import { untestedNotes } from "../steps/pathways.ts";
import { type ContrastRecord, type JobBase, jobBase, panelNotes } from "../steps/record.ts";
import type { Selection } from "../steps/samples.ts";
import type { MatchedSignature } from "../steps/signatures.ts";
import { annotate } from "../steps/snapshot.ts";
import { makesTier } from "../steps/tiers.ts";
import { type SharedPathways, sharedCellMix, sharePathways } from "./pathways.ts";
import { gatherPatients } from "./patients.ts";
import { type Recurring, recur } from "./recurrence.ts";
import { type Groups, groupsIn, testedInOrder, testGroups, testShared } from "./shared.ts";
import { analyseSubjects, methodsPerSubject, type Subject, type SubjectOptions } from "./subjects.ts";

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

/** The paired test, which is known long before every patient's own answer. */
export interface SharedGenes extends NamedFeatures {
  conditions: Conditions;
  patients: number;
  cut: number;
  test: SharedChange;
  /** The tested genes, surest first. */
  order: Uint32Array;
}

export interface CohortOptions extends SubjectOptions {
  onShared?: (shared: SharedGenes) => void;
}

function privateNotes(pairs: ContrastRecord[]): RunNote[] {
  if (pairs.length < fewestForPrivate) return [{ code: "private-not-sought", fewest: fewestForPrivate }];
  return pairs.some(({ confidentBy }) => confidentBy) ? [] : [{ code: "private-not-sought" }];
}

export async function cohort(run: Run, selection: Selection, options: CohortOptions): Promise<CohortResult> {
  const { dataset, conditions, design } = selection;
  const { pairs } = pairsOf(selection);
  const { groups, notes: ungrouped } = groupsIn(design, pairs);
  if (!chosenMethods(run, "pair").some(makesTier)) {
    throw new Refusal(`A cohort counts genes in tiers, which need ${tierMethodNames}. Choose one of those methods.`);
  }
  run.expectMethods(pairs.length * methodsPerSubject(run, options));
  const sharing = Promise.all([testShared(run, pairs), annotate(run, dataset)]).then(async ([shared, annotated]) => {
    const { test } = shared;
    const about = { ...annotated.named.features, conditions, patients: pairs.length, cut: run.settings.cut };
    options.onShared?.({ ...about, test, order: await testedInOrder(run, test) });
    return { shared, annotated };
  });
  const [{ shared, annotated }, between, patients] = await Promise.all([
    sharing,
    groups && testGroups(run, pairs, groups),
    gatherPatients(run, selection),
  ]);
  const { named, sets, signatures } = annotated;
  const analysed = await analyseSubjects(run, patients, annotated, options);

  const subjects = analysed.map(({ subject }) => subject);
  const [byGene, bySet] = [subjects.map(({ genes }) => genes), subjects.flatMap(({ pathways }) => pathways ?? [])];
  const [recurrence, pathways, cellMix] = await Promise.all([
    recur(run, byGene, shared.test),
    sets && sharePathways(run, sets, bySet, shared.test),
    sharedCellMix(run, named, shared.test),
  ]);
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
    ...(sets && !analysed.some(({ anySetTested }) => anySetTested) ? untestedNotes(run, sets) : []),
    ...cellMix,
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
