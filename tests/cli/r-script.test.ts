import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { numbers, readColumns } from "../support/data.ts";
import { mean } from "../support/engine.ts";

const scratch = scratchFolders(afterAll);
const check = 'quit(status = !all(c("edgeR", "DESeq2", "NOISeq") %in% rownames(installed.packages())))';
const hasR = spawnSync("Rscript", ["-e", check]).status === 0;

test.skipIf(!hasR).each([
  ["one pair", "--example patient --genes 600"],
  ["replicates", "--example few-changes --genes 1500 --replicates 5"],
])("the R script repeats edgeR, DESeq2 and NOISeq on %s", (_, flags) => {
  const out = scratch();
  expect(nof1seq(["compare", ...flags.split(" "), "--out", out]).status).toBe(0);
  expect(spawnSync("Rscript", ["repeat.R"], { cwd: out }).status).toBe(0);
  const [ours, theirs] = ["genes.tsv", "R-genes.tsv"].map((name) => readColumns(join(out, name)));
  const rows = theirs['"gene"'].map((gene) => ours.gene.indexOf(JSON.parse(gene)));
  const differences = (column) => {
    const [a, b] = [numbers(ours[column]), numbers(theirs[`"${column}"`])];
    expect(
      rows.map((row) => Number.isNaN(a[row])),
      column,
    ).toEqual(Array.from(b, Number.isNaN));
    return rows.map((row, i) => Math.abs(a[row] - b[i])).filter((difference) => difference >= 0);
  };
  for (const column of ["edger.p", "edger.fdr", "edger.log2fc"])
    expect(Math.max(...differences(column)), column).toBeLessThan(1e-4);
  for (const column of ["deseq2.p", "deseq2.fdr"]) expect(Math.max(...differences(column)), column).toBeLessThan(1e-3);
  expect(mean(differences("noiseq.p"))).toBeLessThan(0.025);
});
