import type { CohortResult, SharedGenes } from "../../engine/cohort/cohort.ts";
import type { Groups } from "../../engine/cohort/shared.ts";
import type { SharedChange } from "../../engine/runtime/core.ts";
import { tiersMade } from "../../engine/steps/record.ts";
import { namesOf } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import { counted, grouped, sentences } from "../../model/wording.ts";
import { geneName } from "../document/columns.ts";
import {
  type Cite,
  failuresText,
  methodsRun,
  pathwaysText,
  sampleList,
  sources,
  tiersText,
} from "../document/methods-words.ts";
import { soughtPrivate, tallyWords } from "./tables.ts";

export const sharedMeaning =
  "The change, its interval and its false discovery rate (FDR) are from a paired test of all the patients.";

export const groupsMeaning = ({ labels }: Groups): string =>
  `Each gene's change in ${labels[1]} less its change in ${labels[0]}, with the false discovery rate (FDR) of that difference.`;

const isTested = (fdr: Float64Array) => fdr.some((value) => value >= 0);

const patientsWords = (count: number, conditions: Conditions) =>
  `${counted(count, "patient")}, ${conditions.case} against ${conditions.baseline}.`;

function shareWords({ fdr, log2fc }: SharedChange, cut: number): string {
  if (!isTested(fdr)) return "";
  const sure = log2fc.filter((_, gene) => fdr[gene] < cut);
  if (sure.length === 0) return `No gene surely changed alike in them, at a false discovery rate of ${cut}.`;
  const higher = sure.filter((change) => change > 0).length;
  return `They share ${counted(sure.length, "changed gene")}, ${grouped(higher)} higher and ${grouped(sure.length - higher)} lower, at a false discovery rate of ${cut}.`;
}

export const sharedSoFarText = ({ patients, conditions, test, cut }: SharedGenes): string =>
  sentences(patientsWords(patients, conditions), shareWords(test, cut));

export function cohortHeadline(result: CohortResult): string[] {
  const { subjects, conditions, record, groups, settings, recurrence } = result;
  const first = recurrence.order.find((gene) => recurrence.shared.fdr[gene] < settings.cut);
  const owned = result.recurrence.privateTo.filter((subject) => subject >= 0).length;
  const differing = groups?.test.fdr.filter((fdr) => fdr < settings.cut).length ?? 0;
  return [
    sentences(patientsWords(subjects.length, conditions), shareWords(recurrence.shared, settings.cut)),
    ...(first === undefined
      ? []
      : [`The surest, ${geneName(result, first)}, ${tallyWords(result, recurrence, first)}.`]),
    ...(groups && isTested(groups.test.fdr)
      ? [`The change differs between ${groups.labels.join(" and ")} in ${counted(differing, "gene")}.`]
      : []),
    ...(Object.values(tiersMade(record)).includes(true) ? [] : ["No patient's tiers could be made."]),
    ...(soughtPrivate(result) ? [`Private to one patient: ${counted(owned, "gene")}.`] : []),
  ];
}

function togetherText({ record, groups, subjects, pathways }: CohortResult, cite: Cite): string {
  const [shared, between] = ["shared", "groups"].map((wanted) =>
    record.contrasts.filter(({ role, fits }) => role === wanted && !fits[0].failure),
  );
  return sentences(
    shared.length > 0 &&
      `The shared change was tested by ${methodsRun(shared, cite)}, with a term for each subject, and adjusted by the Benjamini–Hochberg procedure ${cite(sources.bh)}.`,
    pathways &&
      isTested(pathways.recurrence.shared.fdr) &&
      "A gene set's shared change was tested by a moderated t test of each subject's mean log ratio in it.",
    groups &&
      between.length > 0 &&
      `Whether the change differed between ${groups.labels.map((label) => `${label} (${counted(groups.ofSubject.filter((one) => one === label).length, "subject")})`).join(" and ")} was tested by the interaction of group and condition in the paired model.`,
    subjects.some(({ response }) => !Number.isNaN(response)) &&
      "A subject's response is the regression of their log ratios on the other subjects' mean, over the cohort's mean regression.",
  );
}

export function cohortMethods(result: CohortResult, cite: Cite): string[] {
  const { subjects, conditions } = result;
  const contrasts = result.record.contrasts.filter(({ role }) => role === "main");
  return [
    sentences(
      `In each of ${counted(subjects.length, "subject")} (${sampleList(namesOf(subjects))}), one ${conditions.case} sample was compared with one ${conditions.baseline} sample, by ${methodsRun(contrasts, cite)}.`,
      failuresText(contrasts),
    ),
    sentences(
      tiersText(result),
      "A gene's recurrence is the number of subjects in which it was in a tier, by direction.",
      soughtPrivate(result) &&
        "A change was private when it was confident in one subject, in a tier for no other and not a shared change; the others' median had to go less than a quarter of the way and less than 1.5-fold, and 98% of them less than half as far in either direction.",
    ),
    togetherText(result, cite),
    pathwaysText(result, cite),
  ];
}
