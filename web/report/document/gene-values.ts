import { levelColour, levelLegend } from "../../charts/colours.ts";
import { sampleValuesChart } from "../../charts/sample-values.ts";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import type { Annotation } from "../../model/annotations.ts";
import { geneName, tableOf } from "./columns.ts";
import type { Figure } from "./figure.ts";
import { safeNames } from "./file-names.ts";

/** One gene in every sample; for one patient, among all the others. `bySubject` colours a cohort's patients. */
export function geneValuesFigure(result: CompareResult | CohortResult, gene: number, bySubject?: Annotation): Figure {
  const { samples, sizes } = (result.job === "compare" && result.others?.checks) || result.checks;
  const columns = new Map(result.samples.map(({ name, values }) => [name, values]));
  const places = new Map(result.job === "cohort" ? result.subjects.map(({ name }, i) => [name, i]) : []);
  const isLog = result.measure.kind === "log";
  const points = samples.map(({ name, subject, side }, i) => {
    const count = columns.get(name)?.[gene] ?? Number.NaN;
    const colour = bySubject && levelColour(bySubject, bySubject.values[places.get(subject) ?? -1]);
    return { name, subject, side, count, value: isLog ? 2 ** count : count / sizes[i], colour };
  });
  const name = geneName(result, gene);
  const extras = {
    marked: result.job === "compare" ? result.subject : "",
    legend: bySubject && levelLegend(bySubject),
  };
  return {
    name: `gene-${safeNames([name])[0]}`,
    title: `${name} in each sample`,
    caption: points.some(({ subject }) => subject) ? "A line joins one subject's samples." : "Each dot is a sample.",
    draw: (options) =>
      sampleValuesChart(
        options,
        points.filter(({ value }) => value >= 0),
        result.conditions,
        extras,
      ),
    data: () =>
      tableOf(points, {
        sample: ({ name }) => name,
        subject: ({ subject }) => subject,
        condition: ({ side }) => result.conditions[side],
        count: ({ count }) => count,
        scaled_count: ({ value }) => value,
      }),
  };
}
