import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { hasNote, tiersMade } from "../../engine/steps/record.ts";
import { namesOf } from "../../model/contrast.ts";
import { counted, sentences } from "../../model/wording.ts";
import { type Cite, failuresText, methodsRun, pathwaysText, sampleList, tiersText } from "../document/methods-words.ts";

export const soughtPrivate = ({ record }: CohortResult): boolean => !hasNote(record, "private-not-sought");

export function cohortHeadline(result: CohortResult): string[] {
  const { subjects, conditions, record } = result;
  const { higher, lower, privateTo } = result.recurrence;
  const patients = `${counted(subjects.length, "patient")}, ${conditions.case} against ${conditions.baseline}.`;
  if (!Object.values(tiersMade(record)).includes(true)) return [patients, "No patient's tiers could be made."];
  const recurring = higher.filter((count, gene) => 2 * Math.max(count, lower[gene]) > subjects.length).length;
  const owned = privateTo.filter((subject) => subject >= 0).length;
  return [
    patients,
    `Changed the same way in more than half of them: ${counted(recurring, "gene")}.`,
    ...(soughtPrivate(result) ? [`Private to one patient: ${counted(owned, "gene")}.`] : []),
  ];
}

export function cohortMethods(result: CohortResult, cite: Cite): string[] {
  const { subjects, conditions } = result;
  const { contrasts } = result.record;
  return [
    sentences(
      `In each of ${counted(subjects.length, "subject")} (${sampleList(namesOf(subjects))}), one ${conditions.case} sample was compared with one ${conditions.baseline} sample, by ${methodsRun(contrasts, cite)}.`,
      failuresText(contrasts),
    ),
    sentences(
      tiersText(result),
      "A gene's recurrence is the number of subjects in which it was in a tier, by direction.",
      soughtPrivate(result) &&
        "A change was private when it was in a tier for one subject alone, and its log ratio lay more than 3 robust standard deviations from the other subjects' median.",
    ),
    pathwaysText(result, cite),
  ];
}
