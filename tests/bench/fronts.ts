import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { builtPage } from "../support/page.ts";
import { inBrowser, runInPage } from "./browser.ts";
import { cohortOf, filesOf, large, papers, patientOf, people, simulated, small, tnbc } from "./inputs.ts";
import { commandLineJob, libraryJob } from "./process.ts";
import { judged, megabytes, printTable, seconds, times } from "./table.ts";

const used = ({ wall, memory }) => `${seconds(wall)}; ${megabytes(memory)}`;

const proteome = () => simulated("proteome", { example: "proteome", genes: 9000, replicates: 10, seed: 110 });

export async function fronts() {
  const jobs = {
    compare: [
      patientOf("small pair", 2000),
      ...tnbc,
      patientOf("large pair", 60_000),
      ...papers.slice(0, 1),
      proteome(),
    ],
    cohort: [
      cohortOf("small", 2000, 6),
      ...people({ prostate: {}, "kidney-metabolome": {} }),
      cohortOf("large", 60_000, 8),
    ],
    series: [
      ...people({ blood: {} }),
      simulated("large", { example: "series", genes: 60_000, replicates: 12, seed: 108 }),
    ],
    outliers: [
      ...people({ lymphoblasts: {} }),
      simulated("large", { example: "outliers", genes: 60_000, replicates: 101, seed: 109 }),
    ],
    study: [small(), ...papers, large()],
  };
  const rows = [];
  for (const [job, inputs] of Object.entries(jobs)) {
    for (const input of inputs) {
      // The page takes a lone tumour for the case, and the others must be told.
      const sides = job === "outliers" && !input.sides ? { baseline: "normal", case: "tumour" } : {};
      const args = [job, ...filesOf(input), ...Object.entries(sides).flatMap(([side, name]) => [`--${side}`, name])];
      const command = commandLineJob(args);
      const tables = commandLineJob([...args, "--tables-only"]);
      const { opening, running, memory } = await inBrowser((page) => runInPage(page, job, input));
      const wall = opening + running;
      const Job = `${job}, ${input.name}`;
      rows.push({
        Job,
        Library: used(libraryJob({ job, input, sides })),
        "`--tables-only`": used(tables),
        "Command line": used(command),
        Page: used({ wall, memory }),
        "Page over command line": judged(`page, ${Job}`, wall / command.wall, { most: 1.3 }),
        "Page over `--tables-only`": times(wall / tables.wall),
      });
    }
  }
  printTable("Every job by every route, default settings: clock and peak memory (target: at most 1.3 ×)", rows);
}

export function size() {
  const page = readFileSync(new URL(builtPage));
  const Gzipped = judged("page size", gzipSync(page).length, { most: 3e6 }, megabytes);
  printTable("The page's size (target: at most 3 MB gzipped)", [
    { File: "`dist/index.html`", Plain: megabytes(page.length), Gzipped },
  ]);
}
