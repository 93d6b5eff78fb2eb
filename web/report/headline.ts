import type { JobResult } from "../engine/engine.ts";
import { hasNote } from "../engine/steps/record.ts";
import { byJob } from "./by-job.ts";
import { cohortHeadline } from "./cohort/text.ts";
import { compareHeadline } from "./compare/text.ts";
import { vocabularyOf } from "./document/vocabulary.ts";
import { takenForReads } from "./notes/run.ts";
import { outliersHeadline } from "./outliers/report.ts";
import { seriesHeadline } from "./series/report.ts";
import { studyHeadline } from "./study/text.ts";

/** A result in a few sentences, for the top of the page, the report and the terminal. */
export function headline(result: JobResult): string[] {
  const lines = byJob(result, {
    compare: compareHeadline,
    cohort: cohortHeadline,
    series: seriesHeadline,
    outliers: outliersHeadline,
    study: studyHeadline,
  });
  return lines.map(vocabularyOf(result.measure));
}

/** Said once on the page and once in a report, where it is seen. */
export function caution(result: JobResult): string {
  const onPairs = result.job === "cohort" || (result.job === "compare" && result.isPair);
  const warning = hasNote(result.record, "taken-for-reads") ? `${takenForReads} ` : "";
  const others = {
    series: " A change over time may also come from the time of day, an infection or the handling.",
    outliers: " An outlier is unusual among these references, which does not make it a cause of disease.",
  };
  return `${warning}For research only, not for diagnosis.${result.job === "series" || result.job === "outliers" ? others[result.job] : ""}${onPairs ? " Two samples cannot separate disease from purity, cell mix or batch." : ""}`;
}
