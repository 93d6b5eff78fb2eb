import { filesOf, simulated } from "./inputs.ts";
import { commandLineJob } from "./process.ts";
import { judged, megabytes, printTable, seconds } from "./table.ts";

const patient = { example: "patient", genes: 20_000, seed: 105 };
const replicates = { genes: 5000, replicates: 5, seed: 106 };
const cohort = { example: "cohort", genes: 5000, replicates: 10, seed: 107 };
const series = { example: "series", genes: 10_000, replicates: 5, seed: 111 };
const references = { example: "outliers", genes: 10_000, replicates: 31, seed: 112 };
const tumour = ["--baseline", "normal", "--case", "tumour"];

/** Each runs a job on a recipe, and again with `grown` changed in it. */
const tenfold = [
  { name: "genes, 20,000 to 200,000", job: "compare", recipe: patient, grown: { genes: 200_000 } },
  { name: "genes, 5,000 to 50,000", job: "study", recipe: replicates, grown: { genes: 50_000 } },
  { name: "samples, 10 to 100", job: "compare", recipe: replicates, grown: { replicates: 50 } },
  { name: "samples, 10 to 100", job: "study", recipe: replicates, grown: { replicates: 50 } },
  { name: "patients, 10 to 100", job: "cohort", recipe: cohort, grown: { replicates: 100 } },
  {
    name: "paired DESeq2 and limma, 10 to 100 patients",
    job: "compare",
    recipe: cohort,
    grown: { replicates: 100 },
  },
  { name: "time points, 5 to 50", job: "series", recipe: series, grown: { replicates: 50 } },
  {
    name: "references, 30 to 300",
    job: "outliers",
    recipe: references,
    grown: { replicates: 301 },
    flags: [tumour, tumour],
  },
  {
    name: "resamples, 200 to 2,000",
    job: "study",
    recipe: { ...replicates, replicates: 20 },
    flags: [200, 2000].map((n) => ["--bootstrap", `${n}`]),
  },
];
const deeper = [
  { name: "depth, 15 to 1,500 million", job: "compare", recipe: patient, grown: { depth: 15e8 } },
  { name: "depth, 5 to 500 million", job: "study", recipe: replicates, grown: { depth: 5e8 } },
];

function measure({ name, job, recipe, grown, flags = [[], []] }, most) {
  const [before, after] = [recipe, { ...recipe, ...grown }].map((one, i) =>
    commandLineJob([job, ...filesOf(simulated(name, one)), ...flags[i], "--tables-only", "--workers", "1"]),
  );
  const What = `${job}: ${name}`;
  return {
    What,
    CPU: `${seconds(before.cpu)} to ${seconds(after.cpu)}`,
    "Time grows": judged(`time, ${What}`, after.cpu / before.cpu, { most }),
    // Starting up costs the same at both sizes, and would hide steep growth in the rest.
    "Methods' time grows":
      before.inMethods > 0 ? judged(`methods' time, ${What}`, after.inMethods / before.inMethods, { most }) : "",
    "Peak memory": `${megabytes(before.memory)} to ${megabytes(after.memory)}`,
    "Memory grows": judged(`memory, ${What}`, after.memory / before.memory, { most }),
  };
}

export function scaling() {
  printTable(
    "Ten times the size, whole process on one worker (target: at most 12 ×)",
    tenfold.map((row) => measure(row, 12)),
  );
  printTable(
    "A hundred times the depth (target: at most 3 ×)",
    deeper.map((row) => measure(row, 3)),
  );
}
