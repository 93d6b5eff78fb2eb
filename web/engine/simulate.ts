import type { Assignment, Dataset } from "../model/dataset.ts";
import type { ExampleName, Recipe } from "../settings/examples.ts";
import { spellOut } from "../settings/resolve.ts";
import type { Run } from "./runtime/run.ts";

export interface Simulated {
  dataset: Dataset;
  /** Each gene's true change; 0 for none. */
  log2fc: Float64Array;
  /** In a cohort, each subject's own large changes. */
  privateGenes: Map<string, string[]>;
}

const defaultExample: ExampleName = "few-changes";

const numbered = (prefix: string, i: number, last: number): string =>
  prefix + String(i + 1).padStart(String(last).length, "0");

function assignmentsFor(example: ExampleName, replicates: number): Assignment[] {
  const conditions = example === "patient" || example === "cohort" ? ["normal", "tumour"] : ["control", "treated"];
  return conditions.flatMap((condition) =>
    Array.from({ length: replicates }, (_, i): Assignment => {
      if (example === "cohort") {
        const subject = numbered("P", i, replicates);
        return { sample: `${subject}_${condition}`, condition, subject, set: "auto" };
      }
      return replicates === 1
        ? { sample: condition, condition, subject: "patient", set: "auto" }
        : { sample: numbered(`${condition}_`, i, replicates), condition, subject: "", set: "auto" };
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
  } = spellOut({ ...run.settings, example }) as Recipe;
  const options = {
    genes: size,
    replicates,
    changed,
    bcv: dispersion,
    effect,
    depth,
    seed,
    cohort: example === "cohort",
  };
  const { counts, log2fc, privateGenes, geneSets } = await run.call("simulate", options);

  const genes = Array.from({ length: size }, (_, i) => numbered("gene", i, size));
  const named = (rows: Uint32Array) => Array.from(rows, (row) => genes[row]);
  const assignments = assignmentsFor(example, replicates);
  const dataset: Dataset = {
    table: { genes, samples: assignments.map(({ sample }) => sample), counts },
    design: { assignments, baseline: assignments[0].condition, case: assignments[replicates].condition },
    geneSets: geneSets.map((rows, i) => ({
      name: numbered("Simulated pathway ", i, geneSets.length),
      description: "simulated",
      members: named(rows),
    })),
    truth: genes.filter((_, row) => log2fc[row] !== 0),
    notes: [`These counts are simulated (seed ${seed}); no person or experiment is behind them.`],
    inputs: [],
  };
  return {
    dataset,
    log2fc,
    privateGenes: new Map(privateGenes.map((rows, i) => [assignments[i].subject, named(rows)])),
  };
}
