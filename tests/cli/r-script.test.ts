import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { numbers, readColumns } from "../support/data.ts";
import { mean } from "../support/engine.ts";

const scratch = scratchFolders(afterAll);
const check = 'quit(status = !all(c("limma", "edgeR", "DESeq2", "NOISeq") %in% rownames(installed.packages())))';
const hasR = spawnSync("Rscript", ["-e", check]).status === 0;

test.skipIf(!hasR).each([
  ["one pair", "--example patient --genes 600"],
  ["replicates", "--example few-changes --genes 1500 --replicates 5 --unpaired"],
  ["paired groups", "--example cohort --genes 1500 --replicates 5"],
])("the R script repeats the original packages on %s", (kind, flags) => {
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
  for (const column of kind === "one pair" ? [] : ["limma.p", "limma.fdr", "limma.log2fc"])
    expect(Math.max(...differences(column)), column).toBeLessThan(1e-7);
  for (const column of ["deseq2.p", "deseq2.fdr"]) expect(Math.max(...differences(column)), column).toBeLessThan(1e-3);
  if (kind === "paired groups") return;
  for (const column of ["edger.p", "edger.fdr", "edger.log2fc"])
    expect(Math.max(...differences(column)), column).toBeLessThan(1e-4);
  expect(mean(differences("noiseq.p"))).toBeLessThan(0.025);
});

test.skipIf(!hasR)("limma, Welch's t and the rank product agree with R on a proteome with gaps", () => {
  const out = scratch();
  const sides = ["--baseline", "control_1,control_2,control_3,control_4", "--case", "treated"];
  expect(nof1seq(["compare", "--example", "proteome", "--genes", "800", ...sides, "--out", out]).status).toBe(0);
  expect(spawnSync("Rscript", ["repeat.R"], { cwd: out }).status).toBe(0);
  const [ours, theirs] = ["genes.tsv", "R-genes.tsv"].map((name) => readColumns(join(out, name)));
  const rows = theirs['"gene"'].map((gene) => ours.gene.indexOf(JSON.parse(gene)));
  for (const column of ["limma.log2fc", ...["limma", "welch", "rankprod"].flatMap((id) => [`${id}.p`, `${id}.fdr`])]) {
    const [a, b] = [numbers(rows.map((row) => ours[column][row])), numbers(theirs[`"${column}"`])];
    expect(Array.from(a, Number.isNaN), column).toEqual(Array.from(b, Number.isNaN));
    expect(Math.max(...a.map((value, i) => Math.abs(value - b[i]) || 0)), column).toBeLessThan(1e-7);
  }
});

test.skipIf(!hasR)("the R script repeats a cohort's paired test, and its test of groups", () => {
  const cwd = scratch();
  nof1seq("simulate --example cohort --genes 600 --replicates 4 --out .".split(" "), { cwd });
  const rows = [1, 2, 3, 4].flatMap((i) =>
    ["normal", "tumour"].map((side) => `P${i}_${side},${side},P${i},${i < 3 ? "A" : "B"}`),
  );
  writeFileSync(join(cwd, "arms.csv"), ["sample,condition,patient,arm", ...rows].join("\n"));
  const line = "cohort counts.tsv --samples arms.csv --group-column arm --methods adaptive --out out";
  expect(nof1seq(line.split(" "), { cwd }).status).toBe(0);
  expect(spawnSync("Rscript", ["repeat.R"], { cwd: join(cwd, "out") }).status).toBe(0);
  for (const files of [
    ["recurrence.tsv", "R-shared.tsv"],
    ["groups.tsv", "R-groups.tsv"],
  ]) {
    const [ours, theirs] = files.map((name) => readColumns(join(cwd, "out", name)));
    const inR = (gene) => Number(theirs['"limma.p"'][theirs['"gene"'].indexOf(`"${gene}"`)]);
    expect(Math.max(...ours.gene.slice(0, 300).map((gene, row) => Math.abs(ours.p[row] / inR(gene) - 1)))).toBeLessThan(
      1e-7,
    );
  }
});
