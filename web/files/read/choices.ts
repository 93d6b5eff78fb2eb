import { type ValueKind, valueKindNames } from "../../model/assay.ts";
import type { ReadingNote } from "../../model/reading.ts";
import { kebab } from "../../model/wording.ts";

/** For text with no byte-order mark. */
export const encodings = {
  "windows-1252": "Windows, Western Europe or the Americas",
  macintosh: "Excel for Mac",
  "windows-1250": "Windows, Central Europe",
  "windows-1251": "Windows, Cyrillic",
  "windows-1253": "Windows, Greek",
  "windows-1254": "Windows, Turkish",
  "utf-8": "Keep the names as they are",
};

/** Plain JSON that overrules what the reader would decide. */
export interface ReadChoices {
  conditionColumn?: string;
  subjectColumn?: string;
  idColumn?: string;
  keepColumns?: string[];
  dropColumns?: string[];
  strand?: "unstranded" | "forward" | "reverse";
  decimal?: "point" | "comma";
  delimiter?: "tab" | "comma" | "semicolon" | "bar" | "space";
  encoding?: keyof typeof encodings;
  header?: "yes" | "no";
  worksheet?: string;
  missing?: "drop" | "zero";
  duplicates?: "sum" | "first";
  keepSummaryRows?: boolean;
  values?: ValueKind;
  acceptValues?: boolean;
  ignoreAbsent?: boolean;
}

export type ChoiceKey = keyof ReadChoices;
export type ChoiceValue = string | string[] | boolean;

export interface ChoiceSpec {
  key: ChoiceKey;
  flag: string;
  /** A list is typed with commas between its items; a switch takes no value. */
  kind: "text" | "list" | "switch";
  /** All that a text choice may be, where that is fixed. */
  values?: string[];
  help: string;
}

const specs: Record<ChoiceKey, Omit<ChoiceSpec, "key" | "flag">> = {
  conditionColumn: { kind: "text", help: "the sample sheet's column of conditions" },
  subjectColumn: { kind: "text", help: 'the sample sheet\'s column that joins samples into pairs, or "none"' },
  idColumn: { kind: "text", help: "the count table's column of gene ids" },
  keepColumns: { kind: "list", help: "columns to read as samples although they look like annotation" },
  dropColumns: { kind: "list", help: "columns or samples to set aside" },
  strand: { kind: "text", values: ["unstranded", "forward", "reverse"], help: "the column of STAR or GDC counts" },
  decimal: { kind: "text", values: ["point", "comma"], help: "the decimal mark; the other separates thousands" },
  delimiter: {
    kind: "text",
    values: ["tab", "comma", "semicolon", "bar", "space"],
    help: "what separates the count table's cells",
  },
  encoding: { kind: "text", values: Object.keys(encodings), help: "that of text files with no byte-order mark" },
  header: { kind: "text", values: ["yes", "no"], help: "whether a first row of numbers names the samples" },
  worksheet: { kind: "text", help: "the worksheet that holds the counts" },
  missing: { kind: "text", values: ["drop", "zero"], help: "leave out genes with a missing count, or read it as 0" },
  duplicates: { kind: "text", values: ["sum", "first"], help: "sum the rows of a repeated id, or keep the first" },
  keepSummaryRows: { kind: "switch", help: "read rows such as no_feature and Total as genes" },
  values: { kind: "text", values: Object.keys(valueKindNames), help: "overrule what the values were taken to be" },
  acceptValues: { kind: "switch", help: "read values as counts although they look normalised or transformed" },
  ignoreAbsent: { kind: "switch", help: "pass over sample sheet rows that name no sample in the counts" },
};

export const flagOf = (key: ChoiceKey): string => `--${kebab(key)}`;

/** Every choice, for building flags and help. */
export const readChoices: ChoiceSpec[] = (Object.keys(specs) as ChoiceKey[]).map((key) => ({
  key,
  flag: flagOf(key),
  ...specs[key],
}));

export interface Alternative {
  label: string;
  value: ChoiceValue;
}

/** Enough to draw a control: picking an alternative means reading again with `{ ...choices, [key]: value }`. */
export interface Control {
  key: ChoiceKey;
  /** The value in force, which is among the alternatives; absent in a question. */
  value?: ChoiceValue;
  alternatives: Alternative[];
}

/** Something that the reader decided, and how to overrule it where that is possible. */
export type Decision = ReadingNote & { control?: Control };

export const noteOf = ({ control: _, ...note }: Decision): ReadingNote => note;

/** What a refused file needs to be told. `text` is the refusal without its advice on flags. */
export interface Question extends Control {
  text: string;
  flag: string;
}

/** A control over fixed values, given as value: label. */
export function pick(key: ChoiceKey, labels: Record<string, string>, value?: string): Control {
  return { key, value, alternatives: Object.entries(labels).map(([value, label]) => ({ label, value })) };
}

/** A control over names found in a file. */
export function pickName(key: ChoiceKey, names: string[], value?: string): Control {
  return { key, value, alternatives: names.map((name) => ({ label: name, value: name })) };
}

export function toggle(key: ChoiceKey, off: string, on: string, value: boolean): Control {
  const alternatives = [
    { label: off, value: false },
    { label: on, value: true },
  ];
  return { key, value, alternatives };
}
