import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { builtPage } from "../support/page.ts";
import { inBrowser, runInPage } from "./browser.ts";
import { cohortOf, filesOf, large, papers, patientOf, small, tnbc } from "./inputs.ts";
import { commandLineJob, libraryJob } from "./process.ts";
import { judged, megabytes, printTable, seconds, times } from "./table.ts";

const used = ({ wall, memory }) => `${seconds(wall)}; ${megabytes(memory)}`;

export async function fronts() {
  const jobs = {
    compare: [patientOf("small pair", 2000), ...tnbc, patientOf("large pair", 60_000), ...papers.slice(0, 1)],
    cohort: [cohortOf("small", 2000, 6), ...papers.slice(0, 1), cohortOf("large", 60_000, 8)],
    study: [small(), ...papers, large()],
  };
  const rows = [];
  for (const [job, inputs] of Object.entries(jobs)) {
    for (const input of inputs) {
      const command = commandLineJob([job, ...filesOf(input)]);
      const tables = commandLineJob([job, ...filesOf(input), "--tables-only"]);
      const { opening, running, memory } = await inBrowser((page) => runInPage(page, job, input));
      const wall = opening + running;
      const Job = `${job}, ${input.name}`;
      rows.push({
        Job,
        Library: used(libraryJob({ job, input })),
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
  const Gzipped = judged("page size", gzipSync(page).length, { most: 1e6 }, megabytes);
  printTable("The page's size (target: at most 1 MB gzipped)", [
    { File: "`dist/index.html`", Plain: megabytes(page.length), Gzipped },
  ]);
}
