import { recogniseBaseline } from "./baseline.ts";
import { labelsFromNames } from "./name-patterns.ts";
import { columnFor, findColumn, levelsOf, type SampleTable, sampleTableOf, sheetColumn } from "./sample-table.ts";

/** A study's side. With "auto" the split is drawn from the seed; "unused" leaves the sample out of every job. */
export const sampleSets = ["auto", "reference", "prediction", "unused"] as const;
export type SampleSet = (typeof sampleSets)[number];

/** The two conditions that are compared, as the user calls them. */
export interface Conditions {
  baseline: string;
  case: string;
}

/** Further parts that the sheet's columns play. */
export interface ColumnUses {
  /** Only the samples that have one of these values, in each of these columns, are used. */
  where?: { column: string; values: string[] }[];
  /** What a comparison of groups adjusts for. */
  covariates?: string[];
  /** What divides a cohort into two groups, and the groups that the user typed over it. */
  groupColumn?: string;
  groups?: { subject: string; group: string }[];
  /** What gives each sample's time in a series, and the order of the times if the user has set one. */
  timeColumn?: string;
  times?: string[];
}

/** The samples, and what is to be done with them. A side is "" until it is recognised or chosen. */
export interface Design extends Conditions, ColumnUses {
  table: SampleTable;
  /** The sets that the user picked, which outrank a sheet's. */
  picked?: { sample: string; set: SampleSet }[];
  /** Other baseline samples, from which a pair's noise is learnt. */
  panel?: string[];
  /** Whether lanes and technical replicates stay samples of their own, and are not summed. */
  keepLanes?: boolean;
}

/** What one sample stands for, all things considered. */
export interface Assignment {
  sample: string;
  condition: string;
  subject: string;
  set: SampleSet;
}

export const setNamed = (text: string): SampleSet | undefined => sampleSets.find((set) => set === text.toLowerCase());

type Choices = Pick<Design, "table" | "picked" | "where">;

/** The samples that `where` passes over. */
export function filteredOut({ table, where = [] }: Choices): string[] {
  const tests = where.map(({ column, values }) => ({ cells: findColumn(table, column)?.values, values }));
  return table.samples.filter((_, i) => tests.some(({ cells, values }) => cells && !values.includes(cells[i])));
}

/** One for each sample, in the assay's order. */
export function assignmentsOf({ table, picked = [], where }: Choices): Assignment[] {
  const [conditions, subjects] = [columnFor(table, "condition").values, columnFor(table, "subject").values];
  const sets = sheetColumn(table, "set")?.values;
  const overruled = new Map<string, SampleSet>([
    ...(table.sheet?.unlisted ?? []).map((sample) => [sample, "unused"] as const),
    ...picked.map(({ sample, set }) => [sample, set] as const),
    ...filteredOut({ table, where }).map((sample) => [sample, "unused"] as const),
  ]);
  return table.samples.map((sample, i) => ({
    sample,
    condition: conditions[i],
    subject: subjects[i],
    set: overruled.get(sample) ?? (sets ? (setNamed(sets[i]) ?? "unused") : "auto"),
  }));
}

/** The conditions of the samples in use, in order of appearance. */
export const conditionsOf = (design: Choices): string[] =>
  levelsOf(assignmentsOf(design).map(({ set, condition }) => (set === "unused" ? "" : condition)));

/**
 * Keeps the sides that name a condition, and fills in the rest: the baseline where the usual words show it, never from
 * the alphabet, and either side where only one other condition is left.
 */
export function withSides(design: Omit<Design, keyof Conditions>, sides: Partial<Conditions> = {}): Design {
  const conditions = conditionsOf(design);
  const known = (condition = "") => (conditions.includes(condition) ? condition : "");
  const onlyOther = (condition: string) =>
    condition && conditions.length === 2 ? conditions[1 - conditions.indexOf(condition)] : "";
  const given = sides.case === sides.baseline ? "" : known(sides.case);
  const usual = recogniseBaseline(conditions, columnFor(design.table, "condition").name);
  const baseline = known(sides.baseline) || onlyOther(given) || (usual === given ? "" : usual);
  return { ...design, baseline, case: given || onlyOther(baseline) };
}

/** Each subject's group, where it has one. */
export function groupsOfSubjects({ table, groupColumn, groups = [] }: Design): Map<string, string> {
  const subjects = columnFor(table, "subject").values;
  const cells = (groupColumn && findColumn(table, groupColumn)?.values) || [];
  const levels = new Map<string, Set<string>>();
  cells.forEach((cell, i) => {
    if (cell) levels.set(subjects[i], (levels.get(subjects[i]) ?? new Set()).add(cell));
  });
  const fromSheet = [...levels].map(([subject, own]) => [subject, [...own].join(", ")] as const);
  return new Map([...fromSheet, ...groups.map(({ subject, group }) => [subject, group] as const)]);
}

/** Conditions and pairs as the samples' names suggest them. */
export function proposeDesign(samples: readonly string[]): Design {
  const rows = labelsFromNames(samples).map((label, i) => ({ sample: samples[i], ...label }));
  return withSides({ table: sampleTableOf(rows, "names") });
}
