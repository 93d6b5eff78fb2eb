import type { Note } from "../../engine/runtime/core.ts";
import type { ContrastRecord } from "../../engine/steps/record.ts";
import { counted, grouped, listed } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { type Wording, worded } from "./wording.ts";

const unsettled = (curve: string) => (_: Note, name: string) =>
  `${name}'s ${curve} of variation against count had not quite settled.`;

const wording: Wording<Note, [method: string]> = {
  "assumed-bcv": ({ value }, name) =>
    `${name} assumed, and did not measure, a variation between samples (BCV) of ${value}; if they vary more than that, it calls too many genes.`,
  "own-bcv": ({ value }, name) =>
    `${name} took the variation between samples (BCV) from the pair: ${value}. That includes any small real changes.`,
  "duplicates-allowed": ({ value }) =>
    `One library seems to count each molecule about ${grouped(Math.round(value))} times. The confident tier allows for that, and the candidates may not.`,
  "background-allowed": ({ value }) =>
    `One library has about ${counted(Math.round(value), "read")} of background in every gene. The confident tier allows for that, and the candidates do not.`,
  lopsided: ({ value }) =>
    `Many genes lean ${value > 0 ? "higher" : "lower"}, as they can from a bias by GC content or a change in cell mix. It takes a larger change that way to be confident.`,
  "assumed-isogenic": () => "The samples were taken to be isogenic. If they are not, many confident genes are false.",
  "too-few-genes": ({ value }) =>
    `Under 200 genes cannot show how noisy the pair is, so a BCV of at least ${value} was assumed.`,
  "panel-used": ({ value }) =>
    `Noise was learnt from a panel of ${value} samples, which are taken to be biological replicates of the baseline.`,
  "panel-too-shallow": () => "The noise panel was ignored, because under 200 of its genes average 15 reads.",
  "panel-too-alike": () =>
    "The noise panel was ignored, because its samples differ no more than repeat runs of one library.",
  "positive-count-factors": (_, name) =>
    `Every gene has a zero in some sample, so ${name} scaled the samples by their positive counts alone ("poscounts").`,
  "rounded-counts": (_, name) => `${name} needs whole numbers, so the counts were rounded for it.`,
  "raw-counts": (_, name) => `${name} used raw counts, so it reads a difference in depth as change.`,
  "unequal-depth": (_, name) =>
    `One sample has over 1.5 times the reads of the other, which misleads ${name} unless it normalises them.`,
  "sampling-noise-only": (_, name) =>
    `${name} allows for the chance of sampling reads and no other noise, so it calls far more genes than really changed.`,
  "replicates-pooled": (_, name) =>
    `${name} adds up each group's replicates and ignores how they differ, so it calls far more genes than really changed.`,
  "pair-as-replicates": (_, name) =>
    `${name} treats the two samples as replicates of each other to judge variation, so it misses many changes.`,
  "variation-borrowed": (_, name) => `${name} assumed that the group of one sample varies as the other group does.`,
  "simulated-replicates": (_, name) =>
    `${name}'s noise is simulated from the two samples, so it covers sequencing and not biology, and another seed gives slightly different values.`,
  resampled: (_, name) => `${name} resamples the counts, so another seed gives slightly different values.`,
  "local-trend": (_, name) =>
    `${name}'s usual curve of variation against count did not fit, so it used a flexible local curve.`,
  "trend-unsettled": unsettled("curve"),
  "baseline-trend-unsettled": unsettled("baseline curve"),
  "case-trend-unsettled": unsettled("case curve"),
  "outliers-replaced": ({ value }, name) =>
    `${name} replaced outlying counts with typical ones in ${counted(value, "gene")}.`,
  "fit-unsettled": ({ value }, name) =>
    `${name}'s fit was still moving when it was stopped after ${grouped(value)} rounds.`,
  "narrow-changed-component": (_, name) =>
    `${name}'s group of large changes came out the narrower of the two, so the very largest changes may be marked down.`,
  "coarse-histogram": (_, name) => `A few extreme genes stretch ${name}'s histogram, so its rates are rough.`,
};

export interface FitNote {
  code: "method" | "failure";
  text: string;
}

/** A note that every pair makes with its own figure is said once, with the range. */
function noteWords(contrasts: ContrastRecord[]): (note: Note, method: string) => string {
  const all = contrasts.flatMap(({ fits }) => fits.flatMap(({ notes }) => notes));
  const values = all.flatMap(({ code, value }) => (code === "own-bcv" ? value : [])).sort((a, b) => a - b);
  return (note, method) =>
    note.code === "own-bcv" && values[0] !== values.at(-1)
      ? `${method} took the variation between samples (BCV) from each pair: ${values[0]} to ${values.at(-1)}. That includes any small real changes.`
      : worded(wording, note, method);
}

/** What the methods have to tell the user. Each thing is said once, and names the contrasts unless it is true of all. */
export function fitNotes(contrasts: ContrastRecord[]): FitNote[] {
  const found = new Map<string, FitNote & { where: string[] }>();
  const words = noteWords(contrasts);
  for (const { name, fits } of contrasts) {
    for (const { method, failure, notes } of fits) {
      const own: FitNote[] = failure
        ? [{ code: "failure", text: `${methodName(method)} could not be fitted: ${failure}` }]
        : notes.map((note) => ({ code: "method", text: words(note, methodName(method)) }));
      for (const note of own) {
        const entry = found.get(note.text) ?? { ...note, where: [] };
        entry.where.push(name);
        found.set(note.text, entry);
      }
    }
  }
  const pairs = contrasts.filter(({ form }) => form === "pair").map(({ name }) => name);
  const reference = contrasts.find(({ role }) => role === "reference")?.name ?? "";
  return [...found.values()].map(({ code, text, where }) => {
    if (where.length === contrasts.length) return { code, text };
    const onEveryPair = pairs.length > 1 && where.length === pairs.length && !where.includes(reference);
    return { code, text: `On ${onEveryPair ? "every pair" : listed(where, 4)}: ${text}` };
  });
}
