import { expect, test } from "vitest";
import { core, noteCodes, runMethod } from "../../support/core.ts";
import { design, designs, expectClose, recorded, testEach, underflow } from "../../support/recorded.ts";

const calls = (fdr) => fdr.filter((value) => value < 0.1).length;

testEach([...recorded, ...designs], "agrees with R", ({ baseline, cases, expected }) => {
  const result = runMethod("deseq2", baseline, cases, { adjust: "BH" });
  // Rounding can flip a stopping rule in a rare gene, and R's optimiser is loose for those that it has to rescue.
  const share = 0.001;
  expectClose(result.log2fc, expected("deseq2.log2fc"), { absolute: 1e-6, share });
  expectClose(result.log2fc, expected("deseq2.log2fc"), { absolute: 1e-2 });
  for (const [ours, theirs] of [
    [result.p, expected("deseq2.p")],
    [result.fdr, expected("deseq2.padj")],
  ]) {
    expectClose(ours, theirs, { relative: 1e-3, absolute: underflow, share });
    expectClose(ours, theirs, { absolute: 1e-2 });
  }
  expect(calls(result.fdr)).toBe(calls(expected("deseq2.padj")));
});

test("outliers are replaced in a large group and named in a small one", () => {
  const { baseline, cases } = design("8v4-outliers");
  const { notes, reason, p } = runMethod("deseq2", baseline, cases);
  expect(notes.find(({ code }) => code === "outliers-replaced").value).toBeGreaterThan(1);
  const gene = reason.indexOf(core.catalogue().reasons.indexOf("one sample's count is an outlier"));
  expect(gene).toBeGreaterThanOrEqual(0);
  expect(p[gene]).toBeNaN();
});

test("the local trend is noted", () => {
  const { baseline, cases } = design("3v3-local");
  expect(noteCodes(runMethod("deseq2", baseline, cases))).toContain("local-trend");
});

test("the stricter adjustment filters no gene", () => {
  const { baseline, cases } = design("2v3-unequal");
  const untested = (values) => values.filter(Number.isNaN).length;
  const [usual, strict] = ["BH", "BY"].map((adjust) => runMethod("deseq2", baseline, cases, { adjust }));
  expect(untested(usual.fdr)).toBeGreaterThan(untested(usual.p));
  expect(untested(strict.fdr)).toBe(untested(strict.p));
});
