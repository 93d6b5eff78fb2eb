import type { JobResult } from "../engine/engine.ts";
import { type ContrastRecord, notedValue } from "../engine/steps/record.ts";
import type { Table } from "../files/write/table.ts";
import type { FormName } from "../model/contrast.ts";
import type { Dataset } from "../model/dataset.ts";
import { methods } from "../settings/methods.ts";
import { minCountOf } from "../settings/resolve.ts";
import { safeNames } from "./document/file-names.ts";
import template from "./repeat.R?raw";

/** The methods that ran in this form, among those that the script has a function for. */
function methodList(contrasts: ContrastRecord[], form: FormName): string {
  const fits = contrasts.find((contrast) => contrast.form === form)?.fits ?? [];
  const entries = methods
    .flatMap(({ id }) => fits.filter(({ method }) => method === id && template.includes(`run_${id} <-`)))
    .map(
      ({ method, options }) =>
        `\n  ${method} = list(${options.map(({ name, value }) => `${name} = "${value}"`).join(", ")})`,
    );
  return `list(${entries.join(",")}\n)`;
}

/** Outliers, and a series with no repeats, use only methods of our own. */
export const canRepeatInR = (result: JobResult): boolean =>
  result.job === "series"
    ? result.subjects.some(({ points }) => points.some(({ basis }) => basis === "repeats"))
    : result.job !== "outliers";

/**
 * A script for the original R packages, and the counts that it reads. Samples go by column number and comparisons by
 * a safe file name, so no text of the user's can become code.
 */
export function rScript(result: JobResult, { assay }: Dataset): { script: string; counts: Table } {
  const comparisons = result.record.contrasts.filter(
    ({ role, fits }) => role !== "bootstrap" && role !== "null" && fits.length > 0,
  );
  const used = [...new Set(comparisons.flatMap((sides) => [...sides.baseline, ...sides.case]))];
  const columns = (samples: string[]) => `c(${samples.map((sample) => used.indexOf(sample) + 1).join(", ")})`;
  const names = safeNames(
    comparisons.map(({ name, role }) => (role !== "main" ? role : result.job === "compare" ? "genes" : name)),
  );
  const listed = comparisons.map((sides, i) => {
    const bcv = notedValue(sides.fits, "own-bcv");
    const { columns: terms, subjects } = sides.design ?? {};
    const more = [
      ...(bcv ? [`own_bcv = ${bcv}`] : []),
      ...(terms ? [`terms = cbind(${terms.map((column) => `c(${column.join(", ")})`).join(", ")})`] : []),
      ...(subjects ? [`subjects = c(${subjects.join(", ")})`] : []),
    ];
    return `\n  list(name = "${names[i]}", baseline = ${columns(sides.baseline)}, case = ${columns(sides.case)}${more.map((part) => `, ${part}`).join("")})`;
  });
  const valuesOf = new Map(
    [...result.samples, ...(result.job === "compare" ? result.contrast.samples : [])].map(({ name, values }) => [
      name,
      values,
    ]),
  );
  const run = [
    `seed <- ${result.settings.seed % 2 ** 31}`,
    `kind <- "${assay.kind}"`,
    `min_count <- ${minCountOf(result.settings)}`,
    `on_pair <- ${methodList(comparisons, "pair")}`,
    `on_replicates <- ${methodList(comparisons, "replicates")}`,
    "# Samples are columns of repeat-counts.tsv, counted from the first after the gene.",
    "# A design's terms are its columns after the intercept, and the last is tested.",
    `comparisons <- list(${listed.join(",")}\n)`,
  ];
  return {
    script: template.replace("# RUN", () => run.join("\n")),
    counts: [
      { name: "gene", values: assay.genes },
      ...used.map((name) => ({ name, values: valuesOf.get(name) as Float64Array })),
    ],
  };
}
