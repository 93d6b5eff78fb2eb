import type { Standard, TrialSummary } from "../runtime/core.ts";
import type { Accuracy } from "./accuracy.ts";

/** One method against one standard, with its means over the pairs. */
export interface TrialView {
  /** Its place in each pair's scores. */
  index: number;
  method: string;
  selfJudged: boolean;
  standard: Standard;
  summary: TrialSummary;
}

/** The trials of all-against-one, or those against the standards of one name. */
export function trialsOf({ plan, standings }: Accuracy, standardName?: string): TrialView[] {
  return plan.trials.flatMap(({ method, selfJudged, pairwiseOnly, standard: position }, index) => {
    const standard = plan.standards[position];
    const wanted = !pairwiseOnly && (standardName ?? standard.name) === standard.name;
    return wanted ? [{ index, method, selfJudged, standard, summary: standings.trials[index] }] : [];
  });
}
