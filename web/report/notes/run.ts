import { type Species, versions } from "../../annotation/collections.ts";
import type { JobRecord } from "../../engine/steps/record.ts";
import { matchWords } from "../../model/features.ts";
import type { SummedLibrary } from "../../model/lanes.ts";
import type { RunNote } from "../../model/record.ts";
import { counted, grouped, listed } from "../../model/wording.ts";
import { methodName, tierMethodNames } from "../../settings/methods.ts";
import { twoPeopleWords } from "./data.ts";
import { findingWords } from "./findings.ts";
import { type FitNote, fitNotes } from "./fits.ts";
import { type Wording, worded } from "./wording.ts";

const laneEvidence = { names: "their names say", sheet: "the sheet says", counts: "they differ by sampling alone" };

function laneWords(libraries: SummedLibrary[]): string {
  const why = [...new Set(libraries.map(({ by }) => laneEvidence[by]))].join(" or ");
  const lists = libraries.slice(0, 4).map(({ members }) => listed(members, 4));
  const more = libraries.length > 4 ? `; and ${counted(libraries.length - 4, "more group")}` : "";
  return `lanes or technical replicates, as ${why}: ${lists.join("; ")}${more}.`;
}

export const takenForReads =
  "These values do not look like read counts, but were analysed as such, as asked: the error rates may mean nothing.";

const wording: Wording<RunNote> = {
  "other-conditions": ({ samples }) => `Not compared, being of other conditions: ${listed(samples, 3)}.`,
  "no-partner": ({ samples }) => `Left out, with no partner: ${listed(samples)}.`,
  "panel-needs-pair": ({ samples }) =>
    `A noise panel serves one patient's pair only, so these samples take no part: ${listed(samples)}.`,
  "panel-too-small": ({ subjects }) =>
    `Without their own baseline sample the panel is too small for ${listed(subjects)}, and is not used.`,
  "panel-not-taken": () => "None of the methods that ran takes a noise panel, so it was not used.",
  summed: ({ libraries }) => `Summed into ${counted(libraries.length, "sample")}, being ${laneWords(libraries)}`,
  "lanes-kept": ({ libraries }) =>
    `Differences between these show no biology, so any replicates among them overstate the evidence. They are ${laneWords(libraries)}`,
  finding: findingWords,
  pooled: ({ people }) =>
    `Several samples of one person are not independent replicates, so they were summed: ${people.flatMap(({ members }) => members).length} samples into ${people.length}.`,
  "pairing-ignored": ({ subjects }) =>
    `${subjects} subjects are in both conditions, and the test ignores that, as the settings ask. It may miss many changes.`,
  "covariates-unused": ({ covariates, why }) =>
    `Not adjusted for ${listed(covariates)}: ${why === "pair" ? "that needs replicates" : "these samples have only one value"}.`,
  "design-not-taken": ({ methods, paired }) =>
    `Not run, as they cannot allow for ${paired ? "the pairing" : "covariates"}: ${methods.map(methodName).join(", ")}.`,
  "lead-failed": ({ method }) =>
    `${methodName(method)} gave no result, so the list is the majority's, with no promised error rate.`,
  "no-help": ({ fewest }) =>
    `Each patient was judged alone. Help from the others needs ${fewest} patients, and 200 genes with 15 reads a sample.`,
  helped: ({ others }) => `${counted(others, "other patient")} helped to judge this pair.`,
  subgroups: ({ subjects }) =>
    `These patients change alike, and so also helped one another apart from the rest: ${subjects.map((names) => listed(names)).join("; ")}.`,
  "no-group": ({ subjects }) => `In neither group, and so left out of the test of groups: ${listed(subjects)}.`,
  "no-tiers": () => `Tiers need ${tierMethodNames} to have been fitted, so genes are listed by votes.`,
  "no-form": ({ method, form }) =>
    `${methodName(method)} has no form for ${form === "pair" ? "one pair" : "replicates"}, so it was not run.`,
  "no-set-tested": ({ min, max, match }) =>
    `No gene set has ${min} to ${max} expressed members, so none was tested. ${match ? matchWords(match) : ""}`.trim(),
  "taken-for-reads": () => takenForReads,
  "not-for-values": ({ methods }) =>
    `Not run, as they do not suit this kind of value: ${methods.map(methodName).join(", ")}.`,
  "one-sided": ({ baseline, case: other }) =>
    `Seen on one side only, and so listed but not tested: ${counted(baseline, "gene")} in the baseline alone, and ${grouped(other)} in the case alone.`,
  times: ({ column, times }) => `The times come from ${column}, in this order: ${listed(times, 12)}.`,
  "no-series": ({ subjects }) => `Left out, with no baseline sample or no later one: ${listed(subjects)}.`,
  "no-time": ({ samples }) => `Left out, with no time: ${listed(samples)}.`,
  "lone-baseline": ({ subjects }) =>
    `With one baseline sample${subjects.some(Boolean) ? ` (${listed(subjects)})` : ""}, its own noise is in every later change. Two or more would show which genes vary by themselves.`,
  apart: ({ sample, spread }) =>
    `${sample} differs from the references as a whole: its genes scatter ${spread.toFixed(1)} times as widely as is usual. It may be of another tissue, protocol or batch. Its single genes cannot be trusted against these references.`,
  "references-apart": ({ samples, spread }) =>
    `Unlike the other references as a whole, with genes that scatter up to ${spread.toFixed(1)} times as widely as is usual: ${listed(samples, 10)}. Such a sample may be of another tissue, protocol or batch, and leaving it out would sharpen the range.`,
  "not-references": ({ samples }) =>
    `Not used as references, being of another condition or the tested person's own: ${listed(samples)}.`,
  "many-outliers": ({ samples }) =>
    `These reference samples have far more outliers than the rest, and may be odd: ${listed(samples)}.`,
  "related-references": ({ samples, subjects }) =>
    `The ${samples} references are of only ${counted(subjects, "subject")}, so the range is narrower than one among as many people would be.`,
  "pairing-in-doubt": () =>
    "The pairs were proposed from the names, but a sample is no more like its partner than like the others. Are they really of one subject each? If not, clear the subjects and compare two groups.",
  "two-people": ({ subjects }) => twoPeopleWords(subjects),
  named: ({ species, given }) =>
    `The ids are of ${species} genes, and ${grouped(given)} got their symbols from the built-in tables (${versions[species as Species]}).`,
  "cell-mix": ({ types }) =>
    `Some of this may be a difference in cell mix, not in the cells themselves. The markers of these cell types moved together: ${types
      .slice(0, 3)
      .map(
        ({ name, log2fc }) => `${name}, ${Math.round(2 ** Math.abs(log2fc))}-fold ${log2fc > 0 ? "higher" : "lower"}`,
      )
      .join("; ")}.`,
  "private-not-sought": ({ fewest }) =>
    `Private changes were not looked for, since that needs ${fewest ? `${fewest} patients or more` : "a confident tier"}.`,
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
  truth: ({ changed, unchanged }) =>
    unchanged
      ? `The known truth has ${counted(changed, "changed gene")} and ${grouped(unchanged)} unchanged. Methods are judged against it on those alone.`
      : `The known truth has ${counted(changed, "changed gene")}. Every other gene counts as unchanged.`,
  "no-intervals": () => "There are no intervals: with one prediction pair, every resample would be the same.",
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
