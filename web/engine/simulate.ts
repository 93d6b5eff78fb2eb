import { loadPacks } from "../annotation/load.ts";
import type { GeneSet } from "../model/attachments.ts";
import type { Dataset } from "../model/dataset.ts";
import type { Assignment } from "../model/design.ts";
import { sampleTableOf } from "../model/sample-table.ts";
import type { ExampleName, Recipe } from "../settings/examples.ts";
import { spellOut } from "../settings/resolve.ts";
import type { Run } from "./runtime/run.ts";

export interface Simulated {
  dataset: Dataset;
  /** Each gene's true change; 0 for none. */
  log2fc: Float64Array;
  /** In a cohort, each subject's own large changes. */
  privateGenes: Map<string, string[]>;
  /** In a cohort, the rows of all that changed in each subject. */
  changedIn: Map<string, Uint32Array>;
  /** Made-up sets, some of them filled with changed genes. */
  sets: GeneSet[];
}

const defaultExample: ExampleName = "few-changes";

const numbered = (prefix: string, i: number, last: number): string =>
  prefix + String(i + 1).padStart(String(last).length, "0");

type Labelled = Omit<Assignment, "set">;

/** The simulation makes as many baseline samples as cases. Those that an example does not use have no label. */
function assignmentsFor(example: ExampleName, replicates: number): (Labelled | undefined)[] {
  const conditions = ["patient", "cohort", "outliers"].includes(example)
    ? ["normal", "tumour"]
    : ["control", "treated"];
  return conditions.flatMap((condition, side) =>
    Array.from({ length: replicates }, (_, i): Labelled | undefined => {
      const subject = numbered("P", i, replicates);
      if (example === "series") {
        if (side === 0)
          return i < 2 ? { sample: `baseline_${i + 1}`, condition: "baseline", subject: "patient" } : undefined;
        return { sample: `week_${i + 1}`, condition: `week ${i + 1}`, subject: "patient" };
      }
      if (example === "outliers" && (i === 0) !== (side === 1)) return undefined;
      if (example === "cohort" || example === "outliers")
        return { sample: `${subject}_${condition}`, condition, subject };
      return replicates === 1
        ? { sample: condition, condition, subject: "patient" }
        : { sample: numbered(`${condition}_`, i, replicates), condition, subject: "" };
    }),
  );
}

export async function simulate(run: Run): Promise<Simulated> {
  const { seed, example = defaultExample } = run.settings;
  const {
    genes: size,
    replicates,
    changed,
    dispersion,
    effect,
    depth,
    fault = "none",
  } = spellOut({ ...run.settings, example }) as Recipe;
  const options = {
    genes: size,
    replicates,
    changed,
    bcv: dispersion,
    effect,
    depth,
    fault,
    seed,
    cohort: example === "cohort" || example === "outliers",
    series: example === "series",
    intensities: example === "proteome",
  };
  const { counts, log2fc, privateGenes, changedGenes, geneSets, geneSetDirection } = await run.call(
    "simulate",
    options,
  );

  const [rising, falling] = [1, -1].map((way) => geneSets.filter((_, i) => geneSetDirection[i] === way));
  const names = await run.call(
    "exampleNames",
    size,
    { rising, falling },
    await loadPacks(["human", "hallmark", "reactome"]),
  );
  const genes = names.map((name, i) => name || numbered("gene", i, size));
  const named = (rows: Uint32Array) => Array.from(rows, (row) => genes[row]);
  const labels = assignmentsFor(example, replicates);
  const assignments = labels.filter((one) => one !== undefined);
  const table = sampleTableOf(assignments, "simulation");
  const sets = geneSets.map((rows, i) => ({
    name: numbered("Simulated pathway ", i, geneSets.length),
    description: "simulated",
    members: named(rows),
  }));
  const file = "The simulation";
  const dataset: Dataset = {
    assay: {
      ...(options.intensities ? { kind: "abundance", noun: "protein" } : { kind: "counts" }),
      genes,
      samples: table.samples,
      values: counts.filter((_, i) => labels[i]),
    },
    reading: { inputs: [], choices: {}, notes: [{ code: "simulated", seed }] },
    design: { table, baseline: assignments[0].condition, case: assignments[assignments.length - 1].condition },
    attachments: [{ file, kind: "truth", genes: genes.filter((_, row) => log2fc[row] !== 0) }],
  };
  return {
    dataset,
    log2fc,
    sets,
    changedIn: new Map(changedGenes.map((rows, i) => [numbered("P", i, replicates), rows])),
    privateGenes: new Map(
      privateGenes.flatMap((rows, i) => (labels[replicates + i] ? [[numbered("P", i, replicates), named(rows)]] : [])),
    ),
  };
}
