import type { CohortResult } from "../../engine/cohort.ts";
import type { Tab } from "../../settings/view.ts";
export function CohortView(_: { result: CohortResult; tab: Tab }) {
  return null;
}
