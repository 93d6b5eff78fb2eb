// What a project file holds. Every object is strict, so a field that is not listed here is an error and never lost in
// silence. A field may be added if it is optional; any other change needs a new format and a migration.
import * as v from "valibot";
import { featureNouns } from "../../model/assay.ts";
import type { Dataset } from "../../model/dataset.ts";
import { sampleSets } from "../../model/design.ts";
import { type ReadingNote, readingCodes } from "../../model/reading.ts";

export const formatVersion = 2;

const text = v.string();
export const texts = v.array(text);
export const distinctTexts = v.pipe(
  texts,
  v.check((items) => new Set(items).size === items.length),
);
const numbers = v.custom<Float64Array>((value) => value instanceof Float64Array);

const list = v.strictObject({ first: texts, count: v.number() });
const parameterTypes = { text, number: v.number(), flag: v.boolean(), list };
const notes = v.array(
  v.variant(
    "code",
    Object.entries(readingCodes).map(([code, parameters]) =>
      v.strictObject({
        code: v.literal(code),
        only: v.optional(list),
        ...Object.fromEntries(Object.entries(parameters).map(([name, type]) => [name, parameterTypes[type]])),
      }),
    ),
  ) as v.GenericSchema as v.GenericSchema<ReadingNote>,
);

export const input = v.strictObject({ name: text, sha256: text });
const origin = { file: text, input: v.optional(input) };
const column = v.strictObject({ name: text, values: texts, asRead: v.optional(texts) });
export const sampleSet = v.picklist(sampleSets);
export const geneSet = v.strictObject({ name: text, description: text, members: texts });
const signature = v.pipe(
  v.strictObject({ name: text, genes: texts, directions: v.array(v.pipe(v.number(), v.values([-1, 0, 1]))) }),
  v.check(({ genes, directions }) => genes.length === directions.length),
);
export const scores = { method: text, subject: text, kind: v.picklist(["fdr", "score"]), genes: texts };

export const columnUses = {
  where: v.optional(v.array(v.strictObject({ column: text, values: texts }))),
  covariates: v.optional(texts),
  groupColumn: v.optional(text),
  timeColumn: v.optional(text),
  times: v.optional(texts),
  groups: v.optional(v.array(v.strictObject({ subject: text, group: text }))),
};

const sheet = v.strictObject({
  ...origin,
  columns: v.array(column),
  roles: v.strictObject({ condition: v.optional(text), subject: v.optional(text), set: v.optional(text) }),
  unlisted: texts,
  notes,
});

const dataset = v.strictObject({
  assay: v.strictObject({
    kind: v.picklist(["counts", "abundance", "log"]),
    noun: v.optional(v.picklist(featureNouns)),
    genes: distinctTexts,
    symbols: v.optional(texts),
    samples: distinctTexts,
    sampleFiles: v.optional(texts),
    values: v.array(numbers),
  }),
  reading: v.strictObject({
    inputs: v.array(input),
    choices: v.record(text, v.union([text, texts, v.boolean()])),
    notes,
  }),
  design: v.strictObject({
    table: v.strictObject({
      samples: texts,
      own: v.strictObject({ condition: column, subject: column }),
      source: v.picklist(["names", "simulation", "project"]),
      sheet: v.optional(sheet),
    }),
    baseline: text,
    case: text,
    picked: v.optional(v.array(v.strictObject({ sample: text, set: sampleSet }))),
    panel: v.optional(texts),
    keepLanes: v.optional(v.boolean()),
    ...columnUses,
  }),
  attachments: v.array(
    v.variant("kind", [
      v.strictObject({ ...origin, kind: v.literal("gene-sets"), sets: v.array(geneSet) }),
      v.strictObject({ ...origin, kind: v.literal("signatures"), signatures: v.array(signature) }),
      v.strictObject({ ...origin, kind: v.literal("truth"), genes: texts, unchanged: v.optional(texts) }),
      v.strictObject({
        ...origin,
        kind: v.literal("scores"),
        lists: v.array(v.strictObject({ ...scores, values: numbers })),
      }),
    ]),
  ),
});

const composition = v.strictObject({
  genes: texts,
  covers: v.array(v.strictObject({ subject: text, title: text, comment: text })),
});

export const projectSchema = v.strictObject({
  dataset,
  link: text,
  composition: v.optional(composition),
  annotation: v.optional(text),
});

export type StoredProject = v.InferOutput<typeof projectSchema>;

type Whole<T> = T extends Float64Array ? T : { [Key in keyof T]-?: Whole<T[Key]> };
type Holds<Part extends Model, Model> = Part;

/** Fails to compile when the data set gains a field, even an optional one, that the schema lacks. */
export type EveryFieldIsStored = Holds<Whole<StoredProject["dataset"]>, Whole<Dataset>>;
