import { version as packaged } from "../../package.json";
import { annotationVersion } from "../annotation/collections.ts";
import type { JobResult } from "../engine/engine.ts";
import type { ValueKind } from "../model/assay.ts";
import { type Dataset, inputsOf } from "../model/dataset.ts";
import type { InputFile } from "../model/reading.ts";
import { type Request, requestOf } from "../model/request.ts";
import { shareableLink } from "../settings/link.ts";
import { spellOut } from "../settings/resolve.ts";
import type { Settings } from "../settings/schema.ts";
import { firstView, type View } from "../settings/view.ts";
import { vocabularyOf } from "./document/vocabulary.ts";
import { describeData } from "./notes/data.ts";
import { runNotes } from "./notes/run.ts";

export const version: string = packaged;

/** The samples as they were analysed. In a cohort or a study, those of every contrast together. */
export interface DesignAsRun {
  baseline: string[];
  case: string[];
  subject: string | null;
  /** The samples from which noise was learnt. */
  panel: string[];
  covariates: string[];
  /** Whether each case sample was set against its own subject's baseline. */
  paired: boolean;
}

/** What `run.json` holds: what was run, and what it takes to repeat it. It is the one output that holds times. */
export interface RunFile {
  version: string;
  /** The releases of the built-in gene sets and names. */
  annotation: string;
  job: JobResult["job"];
  values: ValueKind;
  baseline: string;
  case: string;
  design: DesignAsRun;
  settings: Settings;
  link: string;
  inputs: InputFile[];
  request: Request;
  notes: string[];
  seconds: Record<string, number>;
}

/** The curves that a study shows are all of a view that decides an output. */
export type CurvesShown = Pick<View, "pair" | "standard">;

export const linkTo = ({ job, settings }: JobResult, curves?: CurvesShown): string =>
  shareableLink({
    settings,
    view: { ...firstView(job), ...(job === "study" && curves && { pair: curves.pair, standard: curves.standard }) },
  });

function designAsRun({ job, record: { contrasts, asked } }: JobResult): DesignAsRun {
  const own = contrasts.filter(({ role }) => role === "main" || role === "own-noise" || role === "reference");
  const all = (part: "baseline" | "case" | "panel") => [...new Set(own.flatMap((contrast) => contrast[part]))];
  return {
    baseline: all("baseline"),
    case: all("case"),
    subject: asked.target.subject ?? null,
    panel: all("panel"),
    covariates: [...new Set(own.flatMap(({ covariates = [] }) => covariates.map(({ name }) => name)))],
    paired:
      job === "series" || (job !== "study" && own.every(({ form, design }) => form === "pair" || design?.subjects)),
  };
}

/** Every note on the data as it was analysed, and on the run. */
export const notesOf = (result: JobResult, dataset: Dataset): string[] => [
  ...new Set([
    ...describeData({ ...dataset, design: result.record.design }, result.job === "study" ? undefined : result),
    ...runNotes(result.record).map(({ text }) => vocabularyOf(result.measure)(text)),
  ]),
];

export function runRecord(result: JobResult, dataset: Dataset, curves?: CurvesShown): RunFile {
  const { asked, seconds } = result.record;
  return {
    version,
    annotation: annotationVersion,
    job: result.job,
    values: result.measure.kind,
    ...result.conditions,
    design: designAsRun(result),
    settings: spellOut(result.settings),
    link: linkTo(result, curves),
    inputs: inputsOf(dataset),
    request: requestOf({ ...dataset, design: asked.design }, asked.target),
    notes: notesOf(result, dataset),
    seconds,
  };
}
