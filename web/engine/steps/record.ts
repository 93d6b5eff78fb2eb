import { type Measure, measureOf } from "../../model/assay.ts";
import { type Contrast, formOf, isPlain, namesOf, type Sample, sidesOf } from "../../model/contrast.ts";
import type * as model from "../../model/record.ts";
import { findMethod } from "../../settings/methods.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Note, Tiers } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import type { MethodRun } from "./fit.ts";
import type { Selection } from "./samples.ts";

export type FitRecord = model.FitRecord<Note>;
export type ContrastRecord = model.ContrastRecord<Note>;
export type JobRecord = model.RunRecord<Note>;

/** What every job's result holds. */
export interface JobBase {
  settings: Settings;
  measure: Measure;
  /** Those of the two conditions, with their lanes summed. */
  samples: Sample[];
  record: JobRecord;
}

/** What is kept of the methods' runs on one contrast when their numbers are not. */
export interface Fitted {
  fits: FitRecord[];
  usedPanel: boolean;
}

export function fittedOf(runs: Map<string, MethodRun>): Fitted {
  const all = [...runs.values()];
  return {
    fits: all.map(({ id, options, failure, notes }) => ({ method: id, options, failure, notes })),
    usedPanel: all.some(({ usedPanel }) => usedPanel),
  };
}

interface Circumstances {
  role?: ContrastRecord["role"];
  /** As offered to the methods. */
  panel?: Sample[];
  tiers?: Pick<Tiers, "confidentBy" | "candidatesBy">;
}

export function contrastRecord(
  contrast: Contrast,
  { fits, usedPanel }: Fitted,
  { role = "main", panel = [], tiers }: Circumstances,
): ContrastRecord {
  const { design, subjects } = contrast;
  const sides = sidesOf(contrast);
  const columns = design.slice(1).map((column) => [...column]);
  return {
    name: contrast.name,
    role,
    form: formOf(contrast),
    baseline: namesOf(sides.baseline),
    case: namesOf(sides.case),
    panel: usedPanel ? namesOf(panel) : [],
    ...(!isPlain(contrast) && { design: { columns, ...(subjects && { subjects: [...subjects] }) } }),
    fits,
    ...(tiers?.confidentBy && { confidentBy: tiers.confidentBy }),
    ...(tiers?.candidatesBy && { candidatesBy: tiers.candidatesBy }),
  };
}

export function panelNotes(panel: Sample[], contrasts: ContrastRecord[]): model.RunNote[] {
  const isTaken =
    panel[0]?.kind === "counts" &&
    contrasts.some(({ fits }) => fits.some(({ method }) => findMethod(method)?.takesPanel));
  return panel.length > 0 && !isTaken ? [{ code: "panel-not-taken" }] : [];
}

export function jobBase(
  { settings, seconds }: Run,
  { dataset, target, design, samples }: Selection,
  contrasts: ContrastRecord[],
  notes: model.RunNote[],
): JobBase {
  return {
    settings,
    measure: measureOf(dataset.assay),
    samples,
    record: { asked: { design: dataset.design, target }, design, contrasts, notes, seconds },
  };
}

/** The value in the first such note that a method made. */
export const notedValue = (fits: FitRecord[], code: Note["code"]): number | undefined =>
  fits.flatMap(({ notes }) => notes).find((note) => note.code === code)?.value;

/** Which tiers were made for some pair. A tier that no method made is not an empty one. */
export const tiersMade = ({ contrasts }: JobRecord): { confident: boolean; candidate: boolean } => ({
  confident: contrasts.some(({ confidentBy }) => confidentBy),
  candidate: contrasts.some(({ candidatesBy }) => candidatesBy),
});

export const hasNote = ({ notes }: JobRecord, code: model.RunNote["code"]): boolean =>
  notes.some((note) => note.code === code);
