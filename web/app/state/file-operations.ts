import { transfer } from "comlink";
import { zipped } from "../../files/pack.ts";
import { type Project, readProject, writeProject } from "../../files/project/file.ts";
import { addFiles, holdsCounts, type Opened, openFiles, type ReadChoices } from "../../files/read/open.ts";
import { type PlainRefusal, toPlainRefusal } from "../../files/read/question.ts";
import { writeTable } from "../../files/write/table.ts";
import type { Dataset } from "../../model/dataset.ts";
import { borrowed, type Loan } from "./lending.ts";

export type Reading = Opened | { refusal: PlainRefusal };

const moved = <T extends { dataset: Dataset }>(value: T): T =>
  transfer(value, [...new Set(value.dataset.assay.values.map(({ buffer }) => buffer as ArrayBuffer))]);

/** An error would lose its question on the way out of the worker. */
function asData(error: unknown): Reading {
  const refusal = toPlainRefusal(error);
  if (!refusal) throw error;
  return { refusal };
}

export const fileOperations = {
  writeTable,
  writeProject,
  zip: (files: Record<string, Uint8Array>) => zipped(files),
  readProject: (bytes: Uint8Array): Project => moved(readProject(bytes)),
  holdsCounts: (samples: string[], choices: ReadChoices, ...loan: Loan) =>
    holdsCounts(borrowed(...loan), samples, choices),
  open: (choices: ReadChoices, onProgress: (fraction: number) => void, ...loan: Loan): Promise<Reading> =>
    openFiles(borrowed(...loan), choices, onProgress).then(moved, asData),
  add: (dataset: Dataset, choices: ReadChoices, ...loan: Loan): Promise<Reading> =>
    addFiles(dataset, borrowed(...loan), choices).then(moved, asData),
};
