import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { readColumns } from "../support/data.ts";

const scratch = scratchFolders(afterAll);

test("a patient's brief files say what the full ones do of every tested gene", () => {
  const [brief, full] = [[], ["--in-full"]].map((flags) => {
    const out = scratch();
    const line = "cohort --example cohort --genes 1500 --replicates 4 --depth 300000".split(" ");
    expect(nof1seq([...line, ...flags, "--out", out]).status).toBe(0);
    const tableOf = (name) => readColumns(join(out, name));
    return { files: readdirSync(join(out, "P1")), genes: tableOf("P1/genes.tsv"), tableOf };
  });
  expect(brief.files).toEqual(["genes.tsv", "pathways.tsv", "ranking.rnk", "report.html", "sample-checks.tsv"]);
  expect(full.files).toEqual(expect.arrayContaining([...brief.files, "ma-plot.svg", "figure-data"]));
  expect(full.genes).toHaveProperty(["deseq2.p"]);

  const isTested = (_, row) => full.genes["adaptive.fdr"][row] !== "NA";
  expect(brief.genes.gene.length).toBeLessThan(1400);
  for (const [name, cells] of Object.entries(brief.genes))
    expect(cells, name).toEqual(full.genes[name].filter(isTested));
  for (const name of ["recurrence.tsv", "subjects.tsv", "P1/pathways.tsv", "P1/ranking.rnk"])
    expect(brief.tableOf(name), name).toEqual(full.tableOf(name));
});
