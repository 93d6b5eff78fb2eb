import type { JobResult } from "../engine/engine.ts";
import { cohortHeadline } from "./cohort/text.ts";
import { compareHeadline } from "./compare/text.ts";
import { studyHeadline } from "./study/text.ts";

/** A result in a few sentences, for the top of the page, the report and the terminal. */
export function headline(result: JobResult): string[] {
  if (result.job === "compare") return compareHeadline(result);
  return result.job === "cohort" ? cohortHeadline(result) : studyHeadline(result);
}

/** Said once on the page and once in a report, where it is seen. */
export function caution(result: JobResult): string {
  const onPairs = result.job === "cohort" || (result.job === "compare" && result.isPair);
  return `For research only, not for diagnosis.${onPairs ? " Two samples cannot separate disease from purity, cell mix or batch." : ""}`;
}
