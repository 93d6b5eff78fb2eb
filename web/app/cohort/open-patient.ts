import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { CohortLevel } from "../../report/cohort/figures.ts";
import type { Tab } from "../../settings/view.ts";
import { focusOf, pathwaySelection, select } from "../compare/focus.ts";
import { go, view } from "../state/settings.ts";

/** Where the cohort was left. */
let left: { tab: Tab; scrolled: number } = { tab: "genes", scrolled: 0 };

export function backToCohort(): void {
  go({ patient: 0, view: left.tab });
  // The charts are drawn after the page, and until then it may be too short.
  const restore = new ResizeObserver(() => scrollTo(0, left.scrolled));
  restore.observe(document.body);
  setTimeout(() => restore.disconnect(), 600);
}

/** Opens a patient's genes: at one gene, or with one pathway's genes marked, when a row is given. */
export function openPatient(result: CohortResult, position: number, noun?: CohortLevel["noun"], row?: number): void {
  const { genes, subjects, pathways } = result;
  const focus = focusOf({ genes, subject: subjects[position].name });
  if (row !== undefined) {
    if (noun === "pathway" && pathways) select(focus, pathwaySelection(pathways, row));
    else select(focus, undefined, row);
  }
  left = { tab: view.peek().view, scrolled: scrollY };
  go({ patient: position + 1, view: "genes" });
  scrollTo(0, 0);
}

/** For a click on a map of rows by patients. */
export const openPicked = (result: CohortResult, noun: CohortLevel["noun"]) => (pick: string) => {
  const [position, row] = pick.split(",").map(Number);
  openPatient(result, position, noun, row);
};
