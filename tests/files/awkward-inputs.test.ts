import { expect, test } from "vitest";
import { open, refused } from "./support.ts";

test("one sample per condition says that there are no replicates", async () => {
  const { notes, baseline } = await open("gene,wt,ko / A,100,400 / B,50,48");
  expect(notes).toMatch(/no replicates.*assumed.*cannot show/);
  expect(baseline).toBe("wt");
});

test("estimated counts are counts, and gene_name is no sample", async () => {
  const { rows, symbols, notes } = await open("gene_id→gene_name→n→t / G1→A→740.999→12.5");
  expect([rows, symbols]).toEqual([{ G1: [740.999, 12.5] }, ["A"]]);
  expect(notes).toMatch(/fractional.*round/);
});

test("TPM and log values open as such, unless overruled", async () => {
  const tpm = "gene,n,t / A,250000.5,100000.25 / B,749999.5,899999.75";
  expect((await open(tpm)).notes).toMatch(/taken as abundances.*TPM/);
  expect((await open("gene,n,t / A,5.2,6.1 / B,14.9,12.3")).notes).toMatch(/taken as log values/);
  expect((await open(tpm, { acceptValues: true })).rows.A).toEqual([250000.5, 100000.25]);
});

test("repeated symbols are summed and listed", async () => {
  const table = "gene,n,t / Y_RNA,29,52 / Y_RNA,24,14";
  const { rows, notes } = await open(table);
  expect(rows).toEqual({ Y_RNA: [53, 66] });
  expect(notes).toMatch(/Summed.*Y_RNA/);
  expect((await open(table, { duplicates: "first" })).rows).toEqual({ Y_RNA: [29, 52] });
});

test("the baseline is not the first in the alphabet", async () => {
  const { dataset, notes } = await open("gene,cancer,healthy / A,400,100");
  expect(dataset.design).toMatchObject({ baseline: "healthy", case: "cancer" });
  expect(notes).toContain("The baseline is healthy");
});

test("names that start with a digit are kept, and match R's spelling", async () => {
  const counts = "gene,1-N,1-T / A,5,9";
  for (const [normal, tumour] of [
    ["1-N", "1-T"],
    ["X1.N", "X1.T"],
  ]) {
    const read = await open({ "c.csv": counts, "s.csv": `sample,condition / ${tumour},b / ${normal},a` });
    expect([read.samples, read.conditions]).toEqual([
      ["1-N", "1-T"],
      ["a", "b"],
    ]);
  }
  const message = await refused({ "c.csv": counts, "s.csv": "sample,condition / 1-N,a / 2-T,b" });
  expect(message).toMatch(/s\.csv, line 3, column sample.*2-T.*not in the sheet: 1-T/);
});

test("a stray brace is pointed at, and an empty first heading is no fault", async () => {
  expect(await refused(",n,t / A,5,9 / B,7,3}")).toBe('counts.txt, line 3, column t: "3}" is not a number.');
});

test("a header one cell short shifts nothing", async () => {
  const { samples, rows } = await open("n→t / A→5→9");
  expect([samples, rows]).toEqual([["n", "t"], { A: [5, 9] }]);
});

test("a gene with a missing cell is left out, and that is said", async () => {
  const table = "gene,n,t / A,5,NA / B,7,3";
  const { rows, notes } = await open(table);
  expect(rows).toEqual({ B: [7, 3] });
  expect(notes).toMatch(/Left out 1 gene with a missing count.*: A\./);
  expect((await open(table, { missing: "zero" })).rows.A).toEqual([5, 0]);
});

test("thousands separators are read, or asked about", async () => {
  expect((await open('gene,n,t / A,"1,046",980')).rows.A).toEqual([1046, 980]);
  const doubtful = "gene;n;t / A;1,046;980";
  expect(await refused(doubtful)).toMatch(/line 2, column n: "1,046".*--decimal point.*--decimal comma/);
  expect((await open(doubtful, { decimal: "point" })).rows.A).toEqual([1046, 980]);
  expect((await open(doubtful, { decimal: "comma" })).rows.A).toEqual([1.046, 980]);
});

test("semicolons and decimal commas are found", async () => {
  expect((await open("gene;n;t / A;12,5;40")).rows).toEqual({ A: [12.5, 40] });
});

test("spaces after commas are trimmed", async () => {
  const { samples, rows } = await open("gene, n, t / A, 60, 200");
  expect([samples, rows]).toEqual([["n", "t"], { A: [60, 200] }]);
});

test("featureCounts by exon is summed with a warning", async () => {
  const { rows, notes } = await open(
    "Geneid→Chr→Start→End→Strand→Length→a.bam / G1→1→10→99→+→90→4 / G1→1→200→299→+→100→6",
  );
  expect(rows).toEqual({ G1: [10] });
  expect(notes).toMatch(/look like exons.*twice/);
});

test("gene sets match versioned ids, or show an id from each side", async () => {
  const counts = "gene,n,t / ENSRNOG00000141510.17,5,9";
  expect((await open({ "c.csv": counts, "s.gmt": "S→x→ENSRNOG00000141510" })).notes).toContain("1 of 1 ids match");
  expect((await open({ "c.csv": counts, "s.gmt": "S→x→TP53" })).notes).toMatch(/None.*"TP53".*"ENSRNOG00000141510.17"/);
});

test("names that Excel made dates are listed and not guessed at", async () => {
  const { genes, notes } = await open("gene,n,t / 1-Mar,5,9 / 1-Mar,70,30 / 43525,8,2");
  expect(genes).toEqual(["1-Mar", "43525"]);
  expect(notes).toMatch(/Excel.*1-Mar, 43525/);
});
