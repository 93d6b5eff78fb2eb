import type { JobResult } from "../engine/engine.ts";
import { hasNote } from "../engine/steps/record.ts";
import { cohortHeadline } from "./cohort/text.ts";
import { compareHeadline } from "./compare/text.ts";
import { vocabularyOf } from "./document/vocabulary.ts";
import { takenForReads } from "./notes/run.ts";
import { studyHeadline } from "./study/text.ts";

/** A result in a few sentences, for the top of the page, the report and the terminal. */
export function headline(result: JobResult): string[] {
  const lines =
    result.job === "compare"
      ? compareHeadline(result)
      : result.job === "cohort"
        ? cohortHeadline(result)
        : studyHeadline(result);
  return lines.map(vocabularyOf(result.measure));
}

/** Said once on the page and once in a report, where it is seen. */
export function caution(result: JobResult): string {
  const onPairs = result.job === "cohort" || (result.job === "compare" && result.isPair);
  const warning = hasNote(result.record, "taken-for-reads") ? `${takenForReads} ` : "";
  return `${warning}For research only, not for diagnosis.${onPairs ? " Two samples cannot separate disease from purity, cell mix or batch." : ""}`;
}
