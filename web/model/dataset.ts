import type { Assay } from "./assay.ts";
import type { Attachment } from "./attachments.ts";
import type { Design } from "./design.ts";
import { withTable } from "./edit-design.ts";
import type { InputFile, Reading } from "./reading.ts";
import type { SampleSheet } from "./sample-table.ts";

/** Everything that a job needs to know about the user's data. None of it belongs in settings or links. */
export interface Dataset {
  assay: Assay;
  reading: Reading;
  design: Design;
  attachments: Attachment[];
}

/** A file beside the counts, which can be taken away again. */
export type Companion = SampleSheet | Attachment;

export const companionsOf = ({ design: { table }, attachments }: Dataset): Companion[] => [
  ...(table.sheet ? [table.sheet] : []),
  ...attachments,
];

export function withoutCompanion(dataset: Dataset, companion: Companion): Dataset {
  const { design, attachments } = dataset;
  if ("kind" in companion) {
    const isOther = ({ kind, file }: Attachment) => kind !== companion.kind || file !== companion.file;
    return { ...dataset, attachments: attachments.filter(isOther) };
  }
  const { sheet, ...table } = design.table;
  return sheet?.file === companion.file ? { ...dataset, design: withTable(design, table) } : dataset;
}

/** The files that the data set holds something of, each once. */
export function inputsOf(dataset: Dataset): InputFile[] {
  const inputs = [...dataset.reading.inputs, ...companionsOf(dataset).flatMap(({ input }) => input ?? [])];
  return [...new Map(inputs.map((input) => [input.name + input.sha256, input])).values()];
}

export const isSimulated = ({ reading }: Dataset): boolean => reading.notes.some(({ code }) => code === "simulated");
