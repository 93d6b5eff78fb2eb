// Changes to a design. Each keeps whatever else the user had chosen.
import {
  assignmentsOf,
  type Conditions,
  conditionsOf,
  type Design,
  groupsOfSubjects,
  type SampleSet,
  withSides,
} from "./design.ts";
import { Refusal } from "./refusal.ts";
import {
  columnFor,
  columnNamed,
  findColumn,
  type Label,
  labels,
  levelsOf,
  relabelled,
  type SampleTable,
  sheetColumn,
  spellingOf,
  typedIn,
  withRole,
} from "./sample-table.ts";
import { listed, quoted } from "./wording.ts";

/** What a sample is used as: its set, or a member of the noise panel. */
export type Use = SampleSet | "panel";

/** What a side is called after a change: the same, or the name of a new condition that has the same samples. */
function follow(before: Design, after: Design, condition: string): string {
  const now = conditionsOf(after);
  if (!condition || now.includes(condition)) return condition;
  const membersOf = (design: Design, wanted: string) =>
    JSON.stringify(assignmentsOf(design).flatMap((one) => (one.condition === wanted ? one.sample : [])));
  const [members, earlier] = [membersOf(before, condition), conditionsOf(before)];
  return now.find((other) => !earlier.includes(other) && membersOf(after, other) === members) ?? "";
}

/**
 * Puts in another table. A side that the user chose stays. One that was only recognised gives way if the new labels
 * show another baseline.
 */
export function withTable(before: Design, table: SampleTable): Design {
  const isThere = (column: string) => findColumn(table, column) !== undefined;
  const { where, covariates, groupColumn } = before;
  const after: Design = {
    ...before,
    table,
    ...(where && { where: where.filter(({ column }) => isThere(column)) }),
    ...(covariates && { covariates: covariates.filter(isThere) }),
    ...(groupColumn && !isThere(groupColumn) && { groupColumn: undefined }),
  };
  const [was, now] = [withSides(before), withSides(after)];
  const followed = { baseline: follow(before, after, before.baseline), case: follow(before, after, before.case) };
  const givesWay = was.baseline === before.baseline && now.baseline && now.baseline !== followed.baseline;
  return givesWay ? now : withSides(after, followed);
}

/** Gives the samples one label. One that differs from another sample's only in case or spacing is that label. */
export function withLabel(design: Design, samples: readonly string[], label: Label, text: string): Design {
  const { table } = design;
  const chosen = new Set(samples);
  const others = columnFor(table, label).values.filter((_, i) => !chosen.has(table.samples[i]));
  const value =
    others.find((other) => other === text) ?? others.find((other) => spellingOf(other) === spellingOf(text));
  return withTable(design, relabelled(table, label, new Map(samples.map((sample) => [sample, value ?? text]))));
}

export function withUse(design: Design, samples: readonly string[], use: Use): Design {
  const chosen = new Set(samples);
  const set = use === "panel" ? "auto" : use;
  const picked = [
    ...(design.picked ?? []).filter(({ sample }) => !chosen.has(sample)),
    ...samples.map((sample) => ({ sample, set })),
  ];
  const panel = [...(design.panel ?? []).filter((sample) => !chosen.has(sample)), ...(use === "panel" ? samples : [])];
  return withSides({ ...design, picked, panel }, design);
}

/** Uses only the samples with one of these values in the column; with none, the column no longer picks any. */
export function withFilter(design: Design, name: string, wanted: readonly string[]): Design {
  const column = columnNamed(design.table, name);
  const levels = levelsOf(column.values);
  const values = wanted.map((value) => {
    const level =
      levels.find((one) => one === value) ?? levels.find((one) => spellingOf(one) === spellingOf(value.trim()));
    if (level !== undefined) return level;
    throw new Refusal(`No sample has ${quoted(value)} in the column ${column.name}, which holds ${listed(levels)}.`);
  });
  const others = (design.where ?? []).filter((one) => one.column !== column.name);
  return withSides(
    { ...design, where: values.length > 0 ? [...others, { column: column.name, values }] : others },
    design,
  );
}

/** Puts these subjects of a cohort in a group, or with "" in none. */
export function withGroup(design: Design, subjects: readonly string[], text: string): Design {
  const known = [...groupsOfSubjects(design)].flatMap(([subject, group]) => (subjects.includes(subject) ? [] : group));
  const group = known.find((other) => spellingOf(other) === spellingOf(text)) ?? text;
  const others = (design.groups ?? []).filter(({ subject }) => !subjects.includes(subject));
  return { ...design, groups: [...others, ...levelsOf(subjects).map((subject) => ({ subject, group }))] };
}

/** Sets one side of the comparison. The other stays unless it was this condition. */
export function withSide(design: Design, side: keyof Conditions, condition: string): Design {
  const stays = (other: string) => (other === condition ? "" : other);
  return withSides(design, { baseline: stays(design.baseline), case: stays(design.case), [side]: condition });
}

/** Carries the user's work over to the design of the same files, read again in another way or with more beside them. */
export function keepingEdits(before: Design, read: Design): Design {
  let { table } = read;
  for (const label of labels) {
    const role = before.table.sheet?.roles[label];
    const wanted = withRole(table, label, role);
    if (role && !sheetColumn(wanted, label)) continue;
    table = relabelled(wanted, label, typedIn(before.table, columnFor(before.table, label)));
  }
  const present = new Set(table.samples);
  const picked = before.picked?.filter(({ sample }) => present.has(sample));
  const panel = before.panel?.filter((sample) => present.has(sample));
  return withTable({ ...before, picked, panel }, table);
}
