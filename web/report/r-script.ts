import type { JobResult } from "../engine/engine.ts";
import type { Table } from "../files/write/table.ts";
import type { Dataset } from "../model/dataset.ts";
import type { FormName } from "../settings/methods.ts";
import { methodsFor, optionsFor } from "../settings/resolve.ts";
import type { Settings } from "../settings/schema.ts";
import { safeNames } from "./document/file-names.ts";
import template from "./repeat.R?raw";

interface Sides {
  name: string;
  baseline: string[];
  case: string[];
}

function sidesOf(name: string, samples: { name: string; isCase: boolean }[]): Sides {
  const side = (isCase: boolean) => samples.filter((sample) => sample.isCase === isCase).map((sample) => sample.name);
  return { name, baseline: side(false), case: side(true) };
}

function comparisonsOf(result: JobResult): Sides[] {
  if (result.job === "compare") return [sidesOf("genes", result.samples)];
  if (result.job === "cohort") {
    return result.subjects.map(({ name, baselineSample, caseSample }) => ({
      name,
      baseline: [baselineSample],
      case: [caseSample],
    }));
  }
  const { reference, pairs } = result.split;
  return [sidesOf("reference", reference), ...pairs.map((pair) => sidesOf(pair.name, [pair.baseline, pair.case]))];
}

function methodList(settings: Settings, form: FormName): string {
  const repeated = methodsFor(settings, form).filter(({ id }) => template.includes(`run_${id} <-`));
  const options = (id: string) => optionsFor(settings, id, form).map(({ name, value }) => `${name} = "${value}"`);
  return `list(${repeated.map(({ id }) => `\n  ${id} = list(${options(id).join(", ")})`).join(",")}\n)`;
}

/**
 * A script for the original R packages, and the counts that it reads. Samples go by column number and comparisons by
 * a safe file name, so no text of the user's can become code.
 */
export function rScript(result: JobResult, { table }: Dataset): { script: string; counts: Table } {
  const comparisons = comparisonsOf(result);
  const used = [...new Set(comparisons.flatMap((sides) => [...sides.baseline, ...sides.case]))];
  const columns = (samples: string[]) => `c(${samples.map((sample) => used.indexOf(sample) + 1).join(", ")})`;
  const names = safeNames(comparisons.map(({ name }) => name));
  const listed = comparisons.map(
    (sides, i) =>
      `\n  list(name = "${names[i]}", baseline = ${columns(sides.baseline)}, case = ${columns(sides.case)})`,
  );
  const run = [
    `seed <- ${result.settings.seed % 2 ** 31}`,
    `on_pair <- ${methodList(result.settings, "pair")}`,
    `on_replicates <- ${methodList(result.settings, "replicates")}`,
    "# Samples are columns of repeat-counts.tsv, counted from the first after the gene.",
    `comparisons <- list(${listed.join(",")}\n)`,
  ];
  return {
    script: template.replace("# RUN", () => run.join("\n")),
    counts: [
      { name: "gene", values: table.genes },
      ...used.map((name) => ({ name, values: table.counts[table.samples.indexOf(name)] })),
    ],
  };
}
