import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { CohortLevel } from "../../report/cohort/figures.ts";
import { focusOf, pathwaySelection, select } from "../compare/focus.ts";
import { go } from "../state/settings.ts";

/** Opens a patient's genes: at one gene, or with one pathway's genes marked, when a row is given. */
export function openPatient(result: CohortResult, position: number, noun?: CohortLevel["noun"], row?: number): void {
  const { genes, subjects, pathways } = result;
  const focus = focusOf({ genes, subject: subjects[position].name });
  if (row !== undefined) {
    if (noun === "pathway" && pathways) select(focus, pathwaySelection(pathways, row));
    else select(focus, undefined, row);
  }
  go({ patient: position + 1, view: "genes" });
  scrollTo(0, 0);
}

/** For a click on a map of rows by patients. */
export const openPicked = (result: CohortResult, noun: CohortLevel["noun"]) => (pick: string) => {
  const [position, row] = pick.split(",").map(Number);
  openPatient(result, position, noun, row);
};
