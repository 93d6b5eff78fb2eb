import * as v from "valibot";
import type { Attachment } from "../../model/attachments.ts";
import type { ReadingNote } from "../../model/reading.ts";
import { sampleTableOf } from "../../model/sample-table.ts";
import { distinctTexts, geneSet, input, type StoredProject, sampleSet, scores, texts } from "./format.ts";

export const format1 = v.object({
  link: v.string(),
  table: v.object({
    genes: distinctTexts,
    symbols: v.optional(texts),
    samples: distinctTexts,
    sampleFiles: v.optional(texts),
  }),
  design: v.object({
    assignments: v.array(v.object({ sample: v.string(), condition: v.string(), subject: v.string(), set: sampleSet })),
    baseline: v.string(),
    case: v.string(),
    panel: v.optional(texts),
  }),
  geneSets: v.array(geneSet),
  notes: texts,
  inputs: v.array(input),
  truth: v.optional(texts),
  outsideScores: v.optional(v.array(v.object(scores))),
});

/** Sentences on how the data stood, which an edit may have made untrue. They are now worked out from the data. */
const aboutState = [
  /^(The samples' names do not|The two samples are|With no sample sheet|The baseline is|The names do not)/,
  /^(There are no replicates|Conditions come from|Pairs |The column set|The sheet gives no|The rows are transcripts)/,
  /that the sheet does not name|no column that looks like conditions|ids match(es)? a gene in the counts/,
];

function notesFrom(sentences: string[]): ReadingNote[] {
  return sentences.flatMap((text): ReadingNote[] => {
    const seed = /^These counts are simulated \(seed (\d+)\)/.exec(text)?.[1];
    if (seed) return [{ code: "simulated", seed: Number(seed) }];
    return aboutState.some((pattern) => pattern.test(text)) ? [] : [{ code: "sentence", text }];
  });
}

/** `column` gives the array that the next numbers in the file will fill. */
export function fromFormat1(
  { link, table, design, geneSets, notes, inputs, truth, outsideScores = [] }: v.InferOutput<typeof format1>,
  column: (length: number) => Float64Array,
): StoredProject {
  const values = table.samples.map(() => column(table.genes.length));
  const lists = outsideScores.map((list) => ({ ...list, values: column(list.genes.length) }));
  // Format 1 did not keep which file each of these came from.
  const file = "The project";
  const attachments: Attachment[] = [];
  if (geneSets.length > 0) attachments.push({ file, kind: "gene-sets", sets: geneSets });
  if (truth) attachments.push({ file, kind: "truth", genes: truth });
  if (lists.length > 0) attachments.push({ file, kind: "scores", lists });
  const { assignments, ...sides } = design;
  const picked = assignments.filter(({ set }) => set !== "auto").map(({ sample, set }) => ({ sample, set }));
  const dataset: StoredProject["dataset"] = {
    assay: { kind: "counts", ...table, values },
    reading: { inputs, choices: {}, notes: notesFrom(notes) },
    design: { ...sides, table: sampleTableOf(assignments, "project"), picked },
    attachments,
  };
  return { dataset, link };
}
