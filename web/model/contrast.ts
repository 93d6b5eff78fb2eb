import type { ValueKind } from "./assay.ts";
import type { SampleSet } from "./design.ts";

/** One column of an assay, with what it stands for. */
export interface Sample {
  name: string;
  kind: ValueKind;
  values: Float64Array;
  condition: string;
  subject: string;
  set: SampleSet;
  inPanel: boolean;
  /** Its place in the sample table, or the places of those that were summed into it. */
  rows: number[];
}

/** One question put to some samples: whether a coefficient of a linear model is zero. */
export interface Contrast {
  name: string;
  samples: Sample[];
  /** The design matrix, column by column, with the intercept first. */
  design: Float64Array[];
  /** The column that is 0 for the baseline and 1 for the case. */
  tested: number;
  /** For a paired design, each sample's subject, numbered from 0. They stand for indicator columns. */
  subjects?: Uint32Array;
}

/** The smallest contrast. */
export interface Pair extends Contrast {
  baseline: Sample;
  case: Sample;
}

/** How a method is applied: to one pair, or to replicates. */
export type FormName = "pair" | "replicates";

export const formOf = ({ samples }: Contrast): FormName => (samples.length > 2 ? "replicates" : "pair");

/** Whether it is two groups and nothing else, which is all that some methods can take. */
export const isPlain = ({ design, subjects }: Contrast): boolean => design.length === 2 && !subjects;

/** Sets each sample against its own subject's. */
export function paired(contrast: Contrast): Contrast {
  const numbers = new Map(
    [...new Set(contrast.samples.map(({ subject }) => subject))].map((subject, i) => [subject, i]),
  );
  return { ...contrast, subjects: Uint32Array.from(contrast.samples, ({ subject }) => numbers.get(subject) as number) };
}

export function gather<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function twoGroups(name: string, baseline: Sample[], cases: Sample[]): Contrast {
  const samples = [...baseline, ...cases];
  const intercept = new Float64Array(samples.length).fill(1);
  return { name, samples, design: [intercept, intercept.slice().fill(0, 0, baseline.length)], tested: 1 };
}

export const pairOf = (name: string, baseline: Sample, other: Sample): Pair => ({
  ...twoGroups(name, [baseline], [other]),
  baseline,
  case: other,
});

export function sidesOf({ samples, design, tested }: Contrast): { baseline: Sample[]; case: Sample[] } {
  const side = (value: number) => samples.filter((_, i) => design[tested][i] === value);
  return { baseline: side(0), case: side(1) };
}

export const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);

/** Puts p2 before p10, the same in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  const [x, y] = [a, b].map(({ name }) => `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`);
  return x < y ? -1 : Number(x > y);
}
