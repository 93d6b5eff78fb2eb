import { join } from "node:path";
import { hasShared, readColumns, shared } from "../support/data.ts";
import { commandLine, scratch } from "./process.ts";

const made = new Map();

/** Simulated files. Each recipe is written once in a run. */
export function simulated(name, recipe) {
  const flags = Object.entries(recipe).flatMap(([key, value]) => [`--${key}`, String(value)]);
  const key = flags.join(" ");
  if (!made.has(key)) {
    made.set(key, join(scratch, `simulation-${made.size}`));
    commandLine(["simulate", ...flags, "--out", made.get(key)]);
  }
  return { name, counts: join(made.get(key), "counts.tsv"), sheet: join(made.get(key), "samples.tsv") };
}

const published = (name, file) => ({
  name,
  counts: shared(`data/${file}.tsv`),
  sheet: shared(`data/${file}.samples.tsv`),
});

/** The papers' data sets, on which the code was tuned. */
export const papers = hasShared ? [published("MCF7", "mcf7"), published("yeast", "yeast")] : [];

/** Real people's data sets by name, each with the two sides to compare if it needs to be told them. */
export const people = (sidesByName) =>
  Object.entries(hasShared ? sidesByName : {}).map(([name, sides]) => ({
    name,
    counts: shared(`data/people/${name}.tsv.gz`),
    sheet: shared(`data/people/${name}.samples.tsv`),
    sides,
  }));

// The rest were never used for tuning.
export const tnbc = hasShared ? [{ name: "TNBC", counts: shared("data/tnbc.tsv") }] : [];
export const small = () => simulated("small", { genes: 2000, replicates: 6, depth: 2e6, seed: 101 });
export const large = () => simulated("large", { genes: 60_000, replicates: 4, depth: 3e7, dispersion: 0.3, seed: 102 });
export const cohortOf = (name, genes, replicates) =>
  simulated(name, { example: "cohort", genes, replicates, seed: 103 });
export const patientOf = (name, genes) => simulated(name, { example: "patient", genes, seed: 104 });

export const filesOf = ({ counts, sheet }) => (sheet ? [counts, "--samples", sheet] : [counts]);

/** An input's replicated comparison and its pairs, by sample name. A sheet with no split gives all, and one pair. */
export function comparisonsOf({ counts, sheet }) {
  if (!sheet) return { pairs: [{ counts, baseline: ["healthy"], cases: ["tumor"] }] };
  const { sample, condition, pair, set } = readColumns(sheet);
  const where = (holds) => {
    const [baseline, cases] = [...new Set(condition)].map((side) =>
      sample.filter((_, i) => condition[i] === side && holds(i)),
    );
    return { counts, baseline, cases };
  };
  if (!set) return { replicates: where(() => true), pairs: [where((i) => condition.indexOf(condition[i]) === i)] };
  const predicted = new Set(pair.filter((_, i) => set[i] === "prediction"));
  return {
    replicates: where((i) => set[i] === "reference"),
    pairs: [...predicted].map((name) => where((i) => pair[i] === name)),
  };
}
