import { transfer } from "comlink";
import { zipped } from "../../files/pack.ts";
import { type Project, readProject, writeProject } from "../../files/project/file.ts";
import { addFiles, holdsCounts, type Opened, openFiles, type ReadChoices, type Source } from "../../files/read/open.ts";
import { type PlainRefusal, toPlainRefusal } from "../../files/read/question.ts";
import { writeTable } from "../../files/write/table.ts";
import type { Dataset } from "../../model/dataset.ts";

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
  holdsCounts,
  writeTable,
  zip: async (files: Record<string, Uint8Array>): Promise<Blob> => new Blob([await zipped(files)]),
  open: (sources: Source[], choices: ReadChoices, onProgress: (fraction: number) => void): Promise<Reading> =>
    openFiles(sources, choices, onProgress).then(moved, asData),
  add: (dataset: Dataset, sources: Source[], choices: ReadChoices): Promise<Reading> =>
    addFiles(dataset, sources, choices).then(moved, asData),
  readProject: async (blob: Blob): Promise<Project> => moved(readProject(new Uint8Array(await blob.arrayBuffer()))),
  writeProject: (project: Project): Blob => new Blob([writeProject(project)]),
};
