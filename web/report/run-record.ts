import { version as packaged } from "../../package.json";
import type { JobResult } from "../engine/engine.ts";
import type { Dataset, InputFile } from "../model/dataset.ts";
import { shareableLink } from "../settings/link.ts";
import { spellOut } from "../settings/resolve.ts";
import type { Settings } from "../settings/schema.ts";
import { firstView } from "../settings/view.ts";

export const version: string = packaged;

/** What it takes to repeat a run. It is the one output that holds times. */
export interface RunRecord {
  version: string;
  job: JobResult["job"];
  baseline: string;
  case: string;
  settings: Settings;
  link: string;
  inputs: InputFile[];
  notes: string[];
  seconds: Record<string, number>;
}

export const linkTo = ({ job, settings }: JobResult): string => shareableLink({ settings, view: firstView(job) });

export function runRecord(result: JobResult, dataset: Dataset): RunRecord {
  return {
    version,
    job: result.job,
    ...result.conditions,
    settings: spellOut(result.settings),
    link: linkTo(result),
    inputs: dataset.inputs,
    notes: [...dataset.notes, ...result.notes],
    seconds: result.seconds,
  };
}
