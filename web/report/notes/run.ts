import type { JobRecord } from "../../engine/steps/record.ts";
import { matchWords } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { counted, listed } from "../../model/wording.ts";
import { methodName, tierMethodNames } from "../../settings/methods.ts";
import { type FitNote, fitNotes } from "./fits.ts";
import { type Wording, worded } from "./wording.ts";

function findingWords({ kind, samples }: RunNote & { code: "finding" }): string {
  const who = listed(samples);
  switch (kind) {
    case "identical":
      return `${who} are identical or nearly so: one may be a copy of the other.`;
    case "near-empty":
      return `${who} has very few reads, so little can be learnt from it.`;
    case "swapped-condition":
      return `${who} ${samples.length > 1 ? "each resemble" : "resembles"} the other condition: the labels may be swapped.`;
    case "swapped-subject":
      return `${samples.join(" and ")} match each other better than their own subjects: samples may be swapped.`;
  }
}

const wording: Wording<RunNote> = {
  "other-conditions": ({ samples }) => `Not compared, being of other conditions: ${listed(samples)}.`,
  "no-partner": ({ samples }) => `Left out, with no partner: ${listed(samples)}.`,
  "panel-needs-pair": ({ samples }) =>
    `A noise panel serves one patient's pair only, so these samples take no part: ${listed(samples)}.`,
  "panel-too-small": ({ subjects }) =>
    `Without their own baseline sample the panel is too small for ${listed(subjects)}, and is not used.`,
  "panel-not-taken": () => "None of the methods that ran takes a noise panel, so it was not used.",
  finding: findingWords,
  "no-tiers": () => `Tiers need ${tierMethodNames} to have been fitted, so genes are listed by votes.`,
  "no-form": ({ method, form }) =>
    `${methodName(method)} has no form for ${form === "pair" ? "one pair" : "replicates"}, so it was not run.`,
  "no-set-tested": ({ min, max, match }) =>
    `No gene set has ${min} to ${max} expressed members, so none was tested. ${matchWords(match)}`,
  "private-not-sought": ({ fewest }) =>
    `Private changes were not looked for, since that needs ${fewest} patients or more.`,
  "different-subjects": () =>
    "These samples look like different patients, not replicates of one, so the standards mix people's own differences " +
    "with noise. To see each patient's changes, use Cohort.",
  "refit-failed": ({ method, failed, regions, cause }) =>
    `${methodName(method)} could not be refitted in ${failed} of ${regions} regions, and is left out of their medians: ${cause}`,
  "regions-too-small": ({ small, regions, fewest }) =>
    `${small} of ${regions} regions hold under ${fewest} genes, too few to refit.`,
  "learned-restricts": () =>
    "The self-learning search cannot refit every threshold, so it selects among the calls made on all genes.",
  "target-missed": ({ target, byHand, best }) => {
    if (byHand) return `The region chosen by hand does not reach the target of ${target}.`;
    const instead = best >= 0 ? `; the best reaches ${best.toFixed(3)}, and is used in its place` : "";
    return `Target not reached: no region has a concordance of ${target}${instead}.`;
  },
  "outside-scores": ({ method, pairs }) => `Your scores from ${method} were judged on ${listed(pairs)}.`,
  truth: ({ changed }) =>
    `The known truth has ${counted(changed, "changed gene")}. Every other gene counts as unchanged.`,
  "truth-not-for-pathways": () => "The known truth is a list of genes, so a study of pathways does not use it.",
  "self-judging": () => "For teaching, each method is also judged by its own replicated form, which can flatter it.",
};

export const runNoteWords = (note: RunNote): string => worded(wording, note);

export interface WordedNote {
  code: RunNote["code"] | FitNote["code"];
  text: string;
}

/** What a job assumed, left out or could not do, in sentences. */
export const runNotes = ({ notes, contrasts }: JobRecord): WordedNote[] => [
  ...notes.map((note) => ({ code: note.code, text: runNoteWords(note) })),
  ...fitNotes(contrasts),
];

/** What the sample checks found, in sentences. */
export const findingsIn = ({ notes }: JobRecord): string[] =>
  notes.flatMap((note) => (note.code === "finding" ? findingWords(note) : []));
