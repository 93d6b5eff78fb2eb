import type { Comparison } from "../engine/runtime/core.ts";
import type { Dataset, Design } from "./dataset.ts";
import { conditionsOf } from "./design.ts";
import { Refusal } from "./refusal.ts";
import { listed, quoted } from "./wording.ts";

export interface Sample {
  name: string;
  counts: Float64Array;
  isCase: boolean;
  subject: string;
  set: "auto" | "reference" | "prediction";
}

export interface Pair {
  name: string;
  baseline: Sample;
  case: Sample;
}

/** The two conditions, as the user calls them. */
export interface Conditions {
  baseline: string;
  case: string;
}

/** Puts p2 before p10, the same in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  const [x, y] = [a, b].map(({ name }) => `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`);
  return x < y ? -1 : Number(x > y);
}

export function comparisonOf(samples: Sample[]): Comparison {
  const baseline = samples.filter((sample) => !sample.isCase);
  const counts = [...baseline, ...samples.filter((sample) => sample.isCase)].map((sample) => sample.counts);
  return { counts, baselineSize: baseline.length };
}

export const pairComparison = (pair: Pair): Comparison => ({
  counts: [pair.baseline.counts, pair.case.counts],
  baselineSize: 1,
});

function checkConditions(design: Design): void {
  const conditions = conditionsOf(design.assignments);
  if (conditions.length < 2) {
    const found = conditions.length === 1 ? `only ${quoted(conditions[0])}` : "none";
    throw new Refusal(
      `Two conditions are needed, and the samples have ${found}. Give each sample its condition, in a sample sheet or by naming the baseline and the case.`,
    );
  }
  for (const side of ["baseline", "case"] as const) {
    if (!conditions.includes(design[side])) {
      throw new Refusal(`Choose the ${side} (--${side}) from the conditions: ${listed(conditions)}.`);
    }
  }
  if (design.baseline === design.case) throw new Refusal("The baseline and the case must be different conditions.");
}

/** The samples of the two conditions, by name, so that the order of a file's columns changes nothing. */
export function samplesOf({ table, design }: Dataset): Sample[] {
  if (table.samples.length === 0) throw new Refusal("There are no counts to analyse.");
  checkConditions(design);
  const samples = design.assignments.flatMap(({ sample, condition, subject, set }, column) =>
    set !== "unused" && (condition === design.baseline || condition === design.case)
      ? [{ name: sample, counts: table.counts[column], isCase: condition === design.case, subject, set }]
      : [],
  );
  const empty = samples.find(({ counts }) => counts.every((count) => count === 0));
  if (empty) throw new Refusal(`The sample ${quoted(empty.name)} has no reads. Leave it out to go on.`);
  return samples.sort(byName);
}

/** Every subject's pair, and a note on the samples that have no partner. */
export function pairsOf(samples: Sample[], conditions: Conditions): { pairs: Pair[]; notes: string[] } {
  const pairs: Pair[] = [];
  const alone = samples.filter((sample) => !sample.subject);
  const subjects = new Map<string, Sample[]>();
  for (const sample of samples) subjects.set(sample.subject, [...(subjects.get(sample.subject) ?? []), sample]);
  subjects.delete("");
  for (const [name, own] of subjects) {
    const [baseline, cases] = [false, true].map((isCase) => own.filter((sample) => sample.isCase === isCase));
    const [crowded, condition] = baseline.length > 1 ? [baseline, conditions.baseline] : [cases, conditions.case];
    if (crowded.length > 1) {
      throw new Refusal(
        `The subject ${quoted(name)} has more than one ${condition} sample (${listed(crowded.map((sample) => sample.name))}). Leave all but one out.`,
      );
    }
    if (own.length === 2) pairs.push({ name, baseline: baseline[0], case: cases[0] });
    else alone.push(own[0]);
  }
  if (pairs.length === 0) {
    throw new Refusal(
      `No subject has both a ${conditions.baseline} and a ${conditions.case} sample. Give the two samples of each patient the same subject (a "pair" or "patient" column in the sample sheet).`,
    );
  }
  const notes = alone.length > 0 ? [`Left out, with no partner: ${listed(alone.map((sample) => sample.name))}.`] : [];
  return { pairs: pairs.sort(byName), notes };
}

/** The subject that a link means by a position, counted from 1. */
export function subjectAt(dataset: Dataset, position: number): string {
  const { pairs } = pairsOf(samplesOf(dataset), dataset.design);
  if (position > pairs.length)
    throw new Refusal(`There is no patient ${position}: these samples make ${pairs.length} pairs.`);
  return pairs[position - 1].name;
}

/** A number for each subject, as the core takes them; -1 for none. */
export function subjectNumbers(samples: Sample[]): number[] {
  const numbers = new Map(samples.map(({ subject }, i) => [subject, i])).set("", -1);
  return samples.map(({ subject }) => numbers.get(subject) as number);
}
