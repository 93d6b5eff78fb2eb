import { expect, test } from "vitest";
import { headline, readLink, runRecord, withFilter } from "../../web/index.ts";
import { methodsFile } from "../../web/report/methods-text.ts";
import { notesOf, rowsOf, sharedEngine } from "../support/engine.ts";
import { simulated } from "../support/simulated.ts";
import { range, tableOf, withFile } from "../support/tables.ts";

const engine = sharedEngine();
const { baseline, cases, log2fc } = simulated({ cohort: true, replicates: 6, changed: 0.3, effect: 0.6, bcv: 0.1 });
const counts = tableOf(Object.fromEntries([...baseline, ...cases].map((column, j) => [`S${j}`, column])));

/** Six people, before and after. The first three are in one arm of a trial. */
const cells = {
  subject: (j) => `P${j % 6}`,
  condition: (j) => (j < 6 ? "before" : "after"),
  arm: (j) => (j % 6 < 3 ? "A" : "B"),
  batch: (j) => ((j * 7) % 5 < 2 ? 1 : 2 + (j % 2)),
  quality: (j) => 5 + ((j * 5) % 7) / 2,
  visit: (j) => (j < 6 ? "first" : "second"),
};
const described = (table = cells) =>
  withFile(counts, "sheet.tsv", [
    ["sample", ...Object.keys(table)],
    ...range(0, 12).map((j) => [`S${j}`, ...Object.values(table).map((cell) => cell(j))]),
  ]);
const adjusted = (dataset, ...covariates) => ({ ...dataset, design: { ...dataset.design, covariates } });
const called = (result) => rowsOf(result, "genes").filter((row) => row.called === "yes");

test("subjects in both conditions are paired, and limma makes the list", async () => {
  const dataset = await described();
  const [paired, unpaired] = await Promise.all(
    [{}, { unpaired: true }].map((settings) => engine.compare(dataset, settings)),
  );
  expect(called(paired).length).toBeGreaterThan(3 * called(unpaired).length + 100);
  expect(called(paired).filter(({ gene }) => log2fc[Number(gene.slice(1))] === 0).length).toBeLessThan(
    0.08 * called(paired).length,
  );
  expect(
    rowsOf(paired, "genes").every(
      (row) => Object.is(row.fdr, row["limma.fdr"]) && row.fdr < 0.05 === (row.called === "yes"),
    ),
  ).toBe(true);
  expect([paired, unpaired].map((result) => runRecord(result, dataset).design.paired)).toEqual([true, false]);
  expect(headline(paired)[1]).toBe("By limma, paired within 6 subjects, at a false discovery rate of 0.05.");
  expect(notesOf(paired)).toContain("Not run, as they cannot allow for the pairing: edgeR, DESeq, DEGseq, NOISeq.");
  expect(unpaired.methods).toHaveLength(6);
});

test("another method can lead, unless it cannot respect the design", async () => {
  const dataset = await described();
  expect((await engine.compare(dataset, { lead: "deseq2" })).rankedBy).toBe("deseq2");
  expect((await engine.compare(dataset, { methods: ["edger", "noiseq"], unpaired: true })).rankedBy).toBe("edger");
  await expect(engine.compare(dataset, { lead: "edger" })).rejects.toThrow(
    "edgeR cannot allow for the pairing. Choose DESeq2 or limma",
  );
});

test("an old link and the paper preset still list the majority's calls, unpaired", async () => {
  for (const settings of [readLink("#v=1").settings, { preset: "paper" }]) {
    const { rankedBy, methods, contrast } = await engine.compare(await described(), settings);
    expect([rankedBy, methods.length, contrast.subjects]).toEqual(["", 5, undefined]);
  }
});

test("covariates are adjusted for, as levels or as a number, and that is said", async () => {
  const dataset = adjusted(await described(), "batch", "quality");
  const result = await engine.compare(dataset);
  expect(result.contrast.design).toHaveLength(5);
  expect(runRecord(result, dataset).design.covariates).toEqual(["batch", "quality"]);
  expect(methodsFile(result)).toContain("paired within 6 subjects, adjusted for batch and quality (as a number)");
});

test.each([
  [["batch", "visit"], "told apart: visit and the condition."],
  [["quality", "arm"], "told apart: arm and the subject."],
  [["sex"], 'No sample sheet has a column "sex"'],
])("a design that cannot be fitted is refused by name: %s", async (covariates, cause) => {
  await expect(engine.compare(adjusted(await described(), ...covariates))).rejects.toThrow(cause);
});

test("one person's samples are not replicates between people", async () => {
  const dataset = await described({ subject: cells.subject, condition: cells.arm, visit: cells.visit });
  const result = await engine.compare(dataset, {}, { baseline: "A" });
  expect(result.contrast.samples).toHaveLength(6);
  expect(notesOf(result)).toContainEqual(expect.stringMatching(/summed: 12 samples into 6/));
  await expect(engine.compare(adjusted(dataset, "visit"), {}, { baseline: "A" })).rejects.toThrow(
    "differs among the samples that are summed",
  );
});

test("a filter means or within a column, and and between columns", async () => {
  const dataset = await described();
  const design = withFilter(withFilter(dataset.design, "Subject", ["p0", "P1", "P5"]), "arm", ["A"]);
  const result = await engine.compare({ ...dataset, design });
  expect(result.record.contrasts[0]).toMatchObject({ baseline: ["S0", "S1"], case: ["S6", "S7"] });
  expect(methodsFile(result)).toContain("Only the samples where subject is P0 or P1 or P5, and arm is A were used.");
  expect(() => withFilter(design, "arm", ["C"])).toThrow('No sample has "C" in the column arm, which holds A, B.');
});

test("one subject's repeated samples are that subject's replicates", async () => {
  const dataset = await described({ ...cells, subject: cells.arm });
  const { contrast, rankedBy } = await engine.compare(dataset, {}, { subject: "A" });
  expect([contrast.samples.length, contrast.subjects, rankedBy]).toEqual([6, undefined, "limma"]);
});
