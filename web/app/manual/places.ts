import type { Job, Tab, View } from "../../settings/view.ts";

export const contents = "README.md";

const inAnyJob: Partial<Record<Tab, string>> = {
  data: "samples.md",
  checks: "samples.md#check-the-samples",
  agreement: "one-patient.md#4-see-where-the-methods-agree",
  pathways: "pathways-and-reports.md#pathways",
  signatures: "pathways-and-reports.md#your-own-hypothesis",
  groups: "cohorts.md#two-groups-of-patients",
  private: "cohorts.md#4-find-what-is-private",
  standards: "study.md#2-build-a-standard",
  search: "study.md#3-keep-the-genes-on-which-methods-agree",
  curves: "study.md#4-judge-each-method",
  accuracy: "study.md#5-choose-a-method",
  errors: "study.md#6-count-the-false-calls",
  export: "pathways-and-reports.md#taking-results-away",
};

const ofGenes: Partial<Record<Job, string>> = {
  compare: "one-patient.md#2-read-the-genes",
  cohort: "cohorts.md#2-read-the-shared-genes",
  series: "series.md#2-read-the-paths",
  outliers: "outliers.md#2-read-the-genes",
};

/** The part of the manual that explains a view: a page under docs/, and perhaps a heading. */
export function placeFor({ job, view, patient }: Pick<View, "job" | "view" | "patient">): string {
  if (view !== "genes") return inAnyJob[view] ?? contents;
  return job === "cohort" && patient > 0 ? "cohorts.md#3-open-a-patient" : (ofGenes[job] ?? contents);
}
