import { hasBareIds } from "../../annotation/species.ts";
import type { Attachment } from "../../model/attachments.ts";
import { type DataNote, dataNotes, type LabelsNote } from "../../model/data-notes.ts";
import type { Dataset } from "../../model/dataset.ts";
import { matchWords, type NamedFeatures } from "../../model/features.ts";
import { counted, listed, sentences } from "../../model/wording.ts";
import { readingWording } from "./reading.ts";
import { type Wording, worded } from "./wording.ts";

function labelsWords({ label, source, file, column, levels, typed, hasOthers }: LabelsNote): string {
  if (levels.length === 0) {
    if (label === "subject") return "No sample has a subject, so none are paired.";
    if (file) return `No sample in use has a condition. Choose a column of ${file}, or assign them.`;
    return typed.length > 0
      ? "No sample in use has a condition. Add a sample sheet, or assign them."
      : "The samples' names do not show their conditions. Add a sample sheet, or assign them.";
  }
  const found = label === "condition" ? listed(levels) : counted(levels.length, "subject");
  if (!hasOthers) return `You set the ${label}s: ${found}.`;
  const from = {
    sheet: `come from the column ${column} of ${file}`,
    names: `were proposed from the names${file ? `, not taken from ${file}` : ""}`,
    project: "are as the project saved them",
    simulation: "are those that were simulated",
  }[source];
  const except = typed.length > 0 ? `, except where you set them (${listed(typed, 4)})` : "";
  const advice = source === "names" ? " Check them." : "";
  return `${label === "condition" ? "Conditions" : "Subjects"} ${from}${except}: ${found}.${advice}`;
}

function attachmentWords(attachment: Attachment): string {
  const { file } = attachment;
  if (attachment.kind === "gene-sets") return `${file} holds ${counted(attachment.sets.length, "gene set")}.`;
  if (attachment.kind === "signatures") return `${file} holds ${counted(attachment.signatures.length, "signature")}.`;
  if (attachment.kind === "truth")
    return `${file} lists ${counted(attachment.genes.length, "gene")} known to have changed.`;
  const { lists } = attachment;
  const values = lists[0]?.kind === "fdr" ? "false discovery rates" : "scores (larger is stronger)";
  return `${file} holds ${values} from ${listed([...new Set(lists.map(({ method }) => method))])}.`;
}

export const whereWords = (where: { column: string; values: string[] }[]): string =>
  where.map(({ column, values }) => `${column} is ${values.join(" or ")}`).join(", and ");

export const twoPeopleWords = (subjects: string[]): string =>
  `The two samples come from different subjects (${subjects.join(" and ")}), so they are no pair: what differs between two people will be mixed with any change.`;

const wording: Wording<DataNote> = {
  ...readingWording,
  "transcript-rows": () => "The rows are transcripts. To sum them to genes, add a transcript-to-gene table.",
  attachment: ({ attachment, match }) => sentences(attachmentWords(attachment), match && matchWords(match)),
  labels: labelsWords,
  unlisted: ({ samples }) =>
    `Left out ${counted(samples.length, "sample")} that the sheet does not name: ${listed(samples)}.`,
  "left-out": ({ samples }) => `Left out, as asked: ${listed(samples)}.`,
  where: ({ where, leftOut }) => `Only the samples where ${whereWords(where)} are used, which leaves out ${leftOut}.`,
  "no-condition": ({ samples }) => `Not compared, having no condition: ${listed(samples)}.`,
  "set-column": ({ leftOut }) =>
    `The column set gives each sample's side of a study${leftOut ? `, and leaves out ${counted(leftOut, "sample")}` : ""}.`,
  baseline: ({ baseline, byName }) => `The baseline is ${baseline}, ${byName ? "going by its name" : "as chosen"}.`,
  "no-baseline": ({ conditions }) =>
    `The names do not show which of ${listed(conditions)} is the baseline. To compare two of them, choose it.`,
  "two-people": ({ subjects }) => twoPeopleWords(subjects),
  "lanes-in-names": ({ samples }) =>
    `By their names, these are lanes to be summed, and not replicates: ${listed(samples, 4)}.`,
  "no-replicates": () =>
    "There are no replicates, so the noise is assumed or judged from the pair itself. The result can rank genes, " +
    "but cannot show that a change would be seen again.",
};

export function dataNoteWords(note: DataNote): string {
  const text = worded(wording, note);
  return "only" in note && note.only ? `${listed(note.only, 2)}: ${text}` : text;
}

/** What was read and how the data set stands, in sentences. */
export const describeData = (
  dataset: Dataset,
  named: NamedFeatures | undefined = hasBareIds(dataset.assay) ? undefined : dataset.assay,
): string[] => [...new Set(dataNotes(dataset, named).map(dataNoteWords))];
