import type { Origin, ReadingNote } from "./reading.ts";
import { Refusal } from "./refusal.ts";
import { listed, quoted } from "./wording.ts";

export interface SampleColumn {
  name: string;
  /** One per sample; "" where it is not known. */
  values: string[];
  /** The values before the user typed over any. */
  asRead?: string[];
}

/** The parts that a column can play. A subject joins a baseline sample and a case sample into a pair. */
export type Label = "condition" | "subject";
export const labels: Label[] = ["condition", "subject"];

export interface SampleSheet extends Origin {
  columns: SampleColumn[];
  /** The column that plays each part. With none named, the table's own labels serve; "" means that nothing does. */
  roles: Partial<Record<Label | "set", string>>;
  /** The samples that it has no row for. */
  unlisted: string[];
  notes: ReadingNote[];
}

/** All that is known of each sample. */
export interface SampleTable {
  /** In the assay's order. */
  samples: string[];
  /** Conditions and subjects as they stand without a sheet, and where those came from. */
  own: Record<Label, SampleColumn>;
  source: "names" | "simulation" | "project";
  sheet?: SampleSheet;
}

export function sampleTableOf(
  rows: readonly ({ sample: string } & Record<Label, string>)[],
  source: SampleTable["source"],
): SampleTable {
  const column = (name: Label) => ({ name, values: rows.map((row) => row[name]) });
  const own = { condition: column("condition"), subject: column("subject") };
  return { samples: rows.map(({ sample }) => sample), own, source };
}

export const sheetColumn = ({ sheet }: SampleTable, role: Label | "set"): SampleColumn | undefined =>
  sheet?.columns.find(({ name }) => name === sheet.roles[role]);

export function columnFor(table: SampleTable, label: Label): SampleColumn {
  if (table.sheet?.roles[label] === "") return { name: label, values: table.samples.map(() => "") };
  return sheetColumn(table, label) ?? table.own[label];
}

/** The sheet's columns, and the conditions and subjects where those are not among them. */
export function columnsOf(table: SampleTable): SampleColumn[] {
  const inSheet = table.sheet?.columns ?? [];
  const own = labels.map((label) => columnFor(table, label));
  return [
    ...inSheet,
    ...own.filter(({ name, values }) => values.some(Boolean) && !inSheet.some((one) => one.name === name)),
  ];
}

export const findColumn = (table: SampleTable, wanted: string): SampleColumn | undefined =>
  columnsOf(table).find(({ name }) => name === wanted) ??
  columnsOf(table).find(({ name }) => spellingOf(name) === spellingOf(wanted.trim()));

export function columnNamed(table: SampleTable, wanted: string): SampleColumn {
  const column = findColumn(table, wanted);
  if (column) return column;
  const known = table.sheet
    ? `Its columns are ${listed(
        columnsOf(table).map(({ name }) => name),
        20,
      )}.`
    : "Add a sample sheet.";
  throw new Refusal(`No sample sheet has a column ${quoted(wanted)}. ${known}`);
}

/** The distinct values, in order of appearance. */
export const levelsOf = (values: readonly string[]): string[] => [...new Set(values)].filter(Boolean);

/** Equal for two labels that a person would take for one. */
export const spellingOf = (label: string): string =>
  label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<=[a-z])[.,;]$/, "");

/** What the user typed over a column, by sample. */
export function typedIn({ samples }: SampleTable, { values, asRead = values }: SampleColumn): Map<string, string> {
  return new Map(samples.flatMap((sample, i) => (values[i] === asRead[i] ? [] : [[sample, values[i]]])));
}

/** Gives a part to one of the sheet's columns; see `roles`. */
export function withRole(table: SampleTable, label: Label, column: string | undefined): SampleTable {
  if (!table.sheet) return table;
  const { [label]: _, ...others } = table.sheet.roles;
  return { ...table, sheet: { ...table.sheet, roles: column === undefined ? others : { ...others, [label]: column } } };
}

/** Types labels, given by sample, over the column that plays that part. */
export function relabelled(table: SampleTable, label: Label, typed: ReadonlyMap<string, string>): SampleTable {
  const before = columnFor(table, label);
  const values = table.samples.map((sample, i) => typed.get(sample) ?? before.values[i]);
  if (values.every((value, i) => value === before.values[i])) return table;
  const after = { name: before.name, values, asRead: before.asRead ?? before.values };
  const { sheet } = table;
  if (sheet?.columns.includes(before)) {
    return { ...table, sheet: { ...sheet, columns: sheet.columns.map((one) => (one === before ? after : one)) } };
  }
  return withRole({ ...table, own: { ...table.own, [label]: after } }, label, undefined);
}
