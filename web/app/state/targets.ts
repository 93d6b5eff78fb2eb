// What the page's place means to each job. Subjects and samples go by position, counted from 1, with 0 for all.
import { selectOutliers } from "../../engine/outliers/plan.ts";
import { planSeries, selectSeries } from "../../engine/series/plan.ts";
import type { LaneOptions } from "../../engine/steps/samples.ts";
import type { Dataset } from "../../model/dataset.ts";
import { assignmentsOf } from "../../model/design.ts";
import type { Target } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";

function at<T>(items: T[], position: number): T {
  if (position <= items.length) return items[position - 1];
  throw new Refusal(`There is no patient ${position}: these samples have ${items.length}.`);
}

export const seriesTarget = (dataset: Dataset, position: number, lanes: LaneOptions): Target =>
  position > 0 ? { subject: at(planSeries(selectSeries(dataset, {}, lanes)).subjects, position).name } : {};

/** The case against the baseline if both are chosen, and else each sample against the rest. */
export function outliersTarget(dataset: Dataset, position: number, lanes: LaneOptions): Target {
  const { baseline, case: other } = dataset.design;
  const whole = baseline && other ? { baseline, case: other } : {};
  if (position === 0) return whole;
  const { cases, references } = selectOutliers(dataset, whole, lanes);
  const names = assignmentsOf(dataset.design).map(({ sample }) => sample);
  const { rows } = at(cases.length > 0 ? cases : references, position);
  return { baseline: whole.baseline, case: rows.map((row) => names[row]).join(",") };
}
