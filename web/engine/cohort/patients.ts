// What a cohort's patients have from one another. The page and the command line both open a patient through here.
import type { Pair, Sample } from "../../model/contrast.ts";
import type { RunNote } from "../../model/record.ts";
import { fewestForHelp } from "../../settings/methods.ts";
import { type CompareResult, compare } from "../compare/compare.ts";
import type { CohortHelp } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, checkSamples, someOf } from "../steps/checks.ts";
import { chosenMethods } from "../steps/fit.ts";
import { notesAbout, pairsOf } from "../steps/pairs.ts";
import { panelFor, panelOf } from "../steps/panel.ts";
import type { Selection } from "../steps/samples.ts";

export interface Patients extends CohortHelp {
  selection: Selection;
  pairs: Pair[];
  panel: Sample[];
  checks: Checks;
  notes: RunNote[];
}

function helpFor(run: Run, pairs: Pair[]): Promise<CohortHelp> {
  const { kind } = pairs[0].case;
  const assayOf = (some: Pair[]) => ({
    kind,
    values: some.flatMap(({ samples }) => samples.map(({ values }) => values)),
  });
  return run.cache.through(["help", run.idsOf(assayOf(pairs).values)], async () => {
    const genes = await run.call("cohortGenes", assayOf(someOf(pairs, 24)));
    const ratios = await run.each(pairs, (pair) => run.call("patientRatios", assayOf([pair]), genes.rows));
    return run.handOver(ratios.flatMap(Object.values), "helpPatients", genes, ratios);
  });
}

export async function gatherPatients(run: Run, selection: Selection): Promise<Patients> {
  const { pairs, notes } = pairsOf(selection);
  const panel = panelOf(selection);
  const samples = pairs.flatMap((pair) => pair.samples);
  const [checks, found] = await Promise.all([checkSamples(run, selection, samples), helpFor(run, pairs)]);
  const patients = { selection, pairs, panel, checks, ...found };
  const wantsHelp = !run.settings.alone && chosenMethods(run, "pair").some(({ tier }) => tier === "confident");
  if (!wantsHelp) return { ...patients, help: [], notes };
  const subjects = found.subgroups.map((members) => Array.from(members, (i) => pairs[i].name));
  const more: RunNote[] = [
    found.help.length > 0 ? { code: "helped", others: pairs.length - 1 } : { code: "no-help", fewest: fewestForHelp },
    ...(subjects.length > 0 ? [{ code: "subgroups", subjects } as const] : []),
  ];
  return { ...patients, notes: [...notes, ...more] };
}

/** `position` counts from 0. */
export function comparePatient(run: Run, patients: Patients, position: number): Promise<CompareResult> {
  const { selection, pairs, checks, help, response } = patients;
  const pair = pairs[position];
  const { panel, notes: own } = panelFor(pair, patients.panel);
  const helped = patients.notes.filter(({ code }) => code === "helped" || code === "no-help");
  const planned = {
    contrast: pair,
    panel,
    covariates: [],
    notes: [...notesAbout(pair, selection.notes), ...own, ...helped],
  };
  const target = { ...selection.target, subject: pair.name };
  return compare(run, { ...selection, target }, planned, {
    checks,
    help: help.at(position),
    response: response[position],
    responses: pairs.map(({ name }, i) => ({ name, response: response[i] })),
  });
}
