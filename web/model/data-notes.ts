// What there is to say about a data set. Only what happened while reading is stored; the rest is worked out from how
// the data set stands now, so that no edit can leave a note behind.

import { type Attachment, genesNamedIn } from "./attachments.ts";
import { recogniseBaseline } from "./baseline.ts";
import { gather } from "./contrast.ts";
import type { Dataset } from "./dataset.ts";
import { assignmentsOf, conditionsOf, type Design, filteredOut } from "./design.ts";
import { briefMatch, indexGenes, looksLikeTranscript, type Match, type NamedFeatures } from "./features.ts";
import { libraryInName } from "./name-patterns.ts";
import type { ReadingNote } from "./reading.ts";
import { columnFor, type Label, levelsOf, type SampleTable, sheetColumn, typedIn } from "./sample-table.ts";

export interface LabelsNote {
  code: "labels";
  label: Label;
  source: SampleTable["source"] | "sheet";
  /** The sheet that is open, if any, and its column that plays this part. */
  file?: string;
  column?: string;
  levels: string[];
  /** The samples that the user labelled, and whether any others have a label. */
  typed: string[];
  hasOthers: boolean;
}

export type DataNote =
  | ReadingNote
  | LabelsNote
  | { code: "transcript-rows" }
  | { code: "attachment"; attachment: Attachment; match?: Match }
  | { code: "unlisted"; samples: string[] }
  | { code: "left-out"; samples: string[] }
  | { code: "where"; where: NonNullable<Design["where"]>; leftOut: number }
  | { code: "no-condition"; samples: string[] }
  | { code: "set-column"; leftOut: number }
  | { code: "baseline"; baseline: string; byName: boolean }
  | { code: "no-baseline"; conditions: string[] }
  | { code: "two-people"; subjects: string[] }
  | { code: "lanes-in-names"; samples: string[] }
  | { code: "no-replicates" };

function labelsNote(design: Design, label: Label): LabelsNote {
  const { table } = design;
  const column = sheetColumn(table, label)?.name;
  const typed = typedIn(table, columnFor(table, label));
  const used = assignmentsOf(design).filter(({ set }) => set !== "unused");
  return {
    code: "labels",
    label,
    source: column === undefined ? table.source : "sheet",
    file: table.sheet?.file,
    column,
    levels: levelsOf(used.map((one) => one[label])),
    typed: [...typed.keys()],
    hasOthers: used.some((one) => one[label] && !typed.has(one.sample)),
  };
}

function useNotes(design: Design): DataNote[] {
  const { table, picked = [], where = [] } = design;
  const byHand = new Set(picked.map(({ sample }) => sample));
  const unlisted = new Set(table.sheet?.unlisted);
  const assignments = assignmentsOf(design);
  const unused = assignmentsOf({ table, picked }).flatMap(({ set, sample }) => (set === "unused" ? sample : []));
  const bySheet = unused.filter((sample) => !byHand.has(sample));
  const blank = assignments.filter(({ set, condition }) => set !== "unused" && !condition).map(({ sample }) => sample);
  const lists = [
    { code: "unlisted", samples: bySheet.filter((sample) => unlisted.has(sample)) },
    { code: "left-out", samples: unused.filter((sample) => byHand.has(sample)) },
    { code: "no-condition", samples: conditionsOf(design).length > 0 ? blank : [] },
  ] satisfies DataNote[];
  const leftOut = bySheet.filter((sample) => !unlisted.has(sample)).length;
  return [
    ...lists.filter(({ samples }) => samples.length > 0),
    ...(where.length > 0 ? [{ code: "where", where, leftOut: filteredOut(design).length } as const] : []),
    ...(sheetColumn(table, "set") ? [{ code: "set-column", leftOut } as const] : []),
  ];
}

function sideNotes(design: Design): DataNote[] {
  const conditions = conditionsOf(design);
  if (conditions.length < 2) return [];
  const { baseline } = design;
  const used = assignmentsOf(design).filter(({ set, condition }) => set !== "unused" && condition);
  const subjects = levelsOf(used.map(({ subject }) => subject));
  return [
    baseline
      ? {
          code: "baseline",
          baseline,
          byName: baseline === recogniseBaseline(conditions, columnFor(design.table, "condition").name),
        }
      : { code: "no-baseline", conditions },
    ...(used.length === 2 && subjects.length === 2 ? [{ code: "two-people" as const, subjects }] : []),
    ...(used.length === conditions.length ? [{ code: "no-replicates" } as const] : []),
  ];
}

function designNotes(design: Design): DataNote[] {
  const { samples, sheet } = design.table;
  if (samples.length < 2 && !sheet) return [];
  const isInUse = (column: string) => [sheet?.roles.condition, sheet?.roles.subject].includes(column);
  const subjects = labelsNote(design, "subject");
  const lanes = gather(samples, libraryInName).flatMap((same) => (same.length > 1 ? same : []));
  const saysPairs = sheet ? samples.length > 2 || subjects.column : samples.length > 2 && subjects.levels.length > 0;
  return [
    ...(sheet?.notes.filter((note) =>
      note.code === "which-condition"
        ? !sheet.roles.condition
        : note.code !== "respelled-labels" || isInUse(note.column),
    ) ?? []),
    labelsNote(design, "condition"),
    ...(saysPairs ? [subjects] : []),
    ...(lanes.length > 0 && !design.keepLanes ? [{ code: "lanes-in-names" as const, samples: lanes }] : []),
    ...useNotes(design),
    ...sideNotes(design),
  ];
}

/** Matching takes a moment, and the notes are asked for at every edit. */
const matches = new WeakMap<NamedFeatures, WeakMap<Attachment, Match>>();

function matchOf(features: NamedFeatures, attachment: Attachment): Match {
  const known = matches.get(features) ?? new WeakMap<Attachment, Match>();
  const match = known.get(attachment) ?? briefMatch(indexGenes(features).match(genesNamedIn(attachment)));
  matches.set(features, known.set(attachment, match));
  return match;
}

/** With no `named`, it is not said how gene sets and signatures match, since built-in names may match many more. */
export function dataNotes({ assay, reading, design, attachments }: Dataset, named?: NamedFeatures): DataNote[] {
  const featuresFor = ({ kind }: Attachment) => (kind === "truth" || kind === "scores" ? assay : named);
  return [
    ...reading.notes,
    ...(looksLikeTranscript(assay.genes[0] ?? "") ? [{ code: "transcript-rows" } as const] : []),
    ...designNotes(design),
    ...attachments.map((attachment): DataNote => {
      const features = assay.genes.length > 0 ? featuresFor(attachment) : undefined;
      return { code: "attachment", attachment, match: features && matchOf(features, attachment) };
    }),
  ];
}
