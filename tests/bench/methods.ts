import { runMethod } from "../support/core.ts";
import { numbers, readColumns } from "../support/data.ts";
import { comparisonsOf, large, papers, small, tnbc } from "./inputs.ts";
import { cpuTimeOf } from "./process.ts";
import { timeInR } from "./r.ts";
import { judged, printTable, seconds, times } from "./table.ts";

/** A method with a target has an original in R. Options are the paper preset's, but for edgeR's `bcv`. */
const inBothForms = [
  { name: "DESeq", method: "deseq", least: 100 },
  { name: "DESeq2", method: "deseq2", least: 25 },
  { name: "NOISeq", method: "noiseq", least: 100 },
  { name: "DEGseq", method: "degseq" },
];
const edger = (bcv) => ({ name: `edgeR, BCV ${bcv ?? "estimated"}`, method: "edger", bcv, least: 12 });
const forms = {
  "one pair": [
    edger(0.1),
    edger(0.4),
    ...inBothForms,
    { name: "Mixture", method: "mixture", least: 5 },
    { name: "iDEG", method: "ideg" },
    { name: "Ensemble, with its members", method: "ensemble" },
    { name: "Adaptive", method: "adaptive" },
  ],
  replicates: [edger(0.1), edger(undefined), ...inBothForms],
};

function load(name, comparison) {
  const columns = readColumns(comparison.counts);
  const sides = [comparison.baseline, comparison.cases].map((side) => side.map((sample) => numbers(columns[sample])));
  return { name, comparison, sides };
}

/** The best of three rounds. The inputs take turns, so that no run finds its normalisation remembered. */
function timeOurs({ method, bcv = "estimated" }, loaded) {
  const run = ({ sides }) => {
    const { failure } = runMethod(method, ...sides, { bcv });
    if (failure) throw new Error(failure);
  };
  const rounds = [1, 2, 3].map(() => loaded.map((one) => cpuTimeOf(() => run(one))));
  return loaded.map((_, i) => Math.min(...rounds.map((round) => round[i])));
}

export async function methods() {
  const inputs = [small(), ...papers, ...tnbc, large()].map((input) => ({ ...input, ...comparisonsOf(input) }));
  const loaded = {
    "one pair": inputs.map(({ name, pairs }) => load(name, pairs[0])),
    replicates: inputs.filter(({ replicates }) => replicates).map(({ name, replicates }) => load(name, replicates)),
  };
  // R would take five minutes over the large replicates.
  const tasks = Object.entries(forms).flatMap(([form, rows]) =>
    loaded[form]
      .filter(({ name }) => name !== "large" || form === "one pair")
      .flatMap(({ comparison }) => rows.filter(({ least }) => least).map((row) => ({ ...comparison, ...row }))),
  );
  const inR = await timeInR(tasks);
  for (const [form, rows] of Object.entries(forms)) {
    const table = rows.map((row) => {
      const cells = timeOurs(row, loaded[form]).map((ours, i) => {
        const { name, comparison } = loaded[form][i];
        const r = inR({ ...comparison, ...row });
        return [name, seconds(ours) + (r ? `; ${judged(`${row.name}, ${form}, ${name}`, r.cpu / ours, row)}` : "")];
      });
      return { Method: row.name, Target: row.least && times(row.least), ...Object.fromEntries(cells) };
    });
    printTable(`Methods on ${form}: CPU time, and R's over it`, table);
  }
}
