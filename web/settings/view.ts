import { choice, type Fields, number } from "./field.ts";
import { methods } from "./methods.ts";

export const jobNames = {
  compare: "Compare",
  cohort: "Cohort",
  series: "Series",
  outliers: "Outliers",
  study: "Study",
};
export type Job = keyof typeof jobNames;

export const tabNames = {
  home: "Start",
  data: "Samples",
  checks: "Sample checks",
  genes: "Genes",
  agreement: "Methods",
  pathways: "Pathways",
  signatures: "My hypothesis",
  groups: "Groups",
  private: "Private changes",
  standards: "Standards",
  search: "Search",
  curves: "Curves",
  accuracy: "Accuracy",
  errors: "False calls",
  export: "Export",
};
export type Tab = keyof typeof tabNames;

export const measureNames = { overlap: "Overlap", jaccard: "Jaccard index", kappa: "Cohen's kappa" };
export type Measure = keyof typeof measureNames;

/** Where the reader is. Pairs and patients go by position, since their names are data. */
export interface View {
  job: Job;
  view: Tab;
  /** A study's prediction pair, from 1. */
  pair: number;
  /** The patient who is open in a cohort, from 1; 0 for the cohort as a whole. */
  patient: number;
  /** `vote` follows the vote that is set, and `auto` is the truth where that is known. */
  standard: string;
  measure: Measure;
  /** From 1; 0 outside the lessons. */
  lesson: number;
  step: number;
}

export const defaultView: View = {
  job: "compare",
  view: "home",
  pair: 1,
  patient: 0,
  standard: "auto",
  measure: "jaccard",
  lesson: 0,
  step: 1,
};

const standardNames: Record<string, string> = {
  auto: "The known truth, or else the chosen vote",
  vote: "The chosen vote",
  ...Object.fromEntries(methods.filter((method) => method.replicates).map(({ id, name }) => [id, name])),
  intersection: "Intersection",
  majority: "Majority",
  union: "Union",
  truth: "Known truth",
};

const position = (min: number, max: number) => number({ min, max, whole: true });

export const viewFields: Fields<View> = {
  job: { label: "Job", help: "What to do with the samples.", ...choice(jobNames) },
  view: { label: "View", help: "What is shown.", ...choice(tabNames) },
  pair: { label: "Pair", help: "The two samples that stand for one subject.", ...position(1, 2_500) },
  patient: { label: "Patient", help: "The patient who is shown.", ...position(0, 2_500) },
  standard: { label: "Standard", help: "What counts as truly changed.", ...choice(standardNames) },
  measure: {
    label: "Measure",
    help: "Overlap is the share of the column's calls that the row makes too; Jaccard divides the shared calls by all calls of either; kappa is agreement beyond chance.",
    ...choice(measureNames),
  },
  lesson: { label: "Lesson", help: "The guided lesson.", ...position(0, 7) },
  step: { label: "Step", help: "The lesson's step.", ...position(1, 9) },
};

/** Each job's results, in the order in which they are offered. */
export const jobTabs: Record<Job, Tab[]> = {
  compare: ["checks", "genes", "agreement", "pathways", "signatures", "export"],
  cohort: ["checks", "genes", "groups", "private", "pathways", "signatures", "export"],
  series: ["checks", "genes", "pathways", "signatures", "export"],
  outliers: ["checks", "genes", "pathways", "signatures", "export"],
  study: ["checks", "standards", "search", "curves", "accuracy", "errors", "export"],
};

/** Where a job opens: its main result. */
export const firstView = (job: Job): View => ({ ...defaultView, job, view: jobTabs[job][1] });
