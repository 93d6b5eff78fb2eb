import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { datasetOf, headline } from "../../web/index.ts";
import { methodsText } from "../../web/report/methods-text.ts";
import { hasShared, shared } from "../support/data.ts";
import { notesOf, openPaths, rowsOf, sharedEngine, truthOf } from "../support/engine.ts";

const engine = sharedEngine();
const { dataset } = await engine.simulate({ example: "proteome", genes: 2000 });
const pair = { baseline: "control_1", case: "treated_1" };
const withValues = (change) => ({ ...dataset, assay: { ...dataset.assay, values: dataset.assay.values.map(change) } });

test("no method that assumes reads is run", async () => {
  const ids = async (settings, target) => (await engine.compare(dataset, settings, target)).methods.map(({ id }) => id);
  expect(await ids({}, pair)).toEqual(["mixture", "adaptive"]);
  expect(await ids({ preset: "paper" })).toEqual(["limma", "welch", "rankprod"]);
  await expect(ids({ methods: ["edger"] })).rejects.toThrow(/assume read counts/);
  expect(notesOf(await engine.compare(dataset, { methods: ["edger", "limma"] })).join()).toMatch(
    /do not suit this kind of value: edgeR/,
  );
});

test("a protein that one side lacks is listed as such, and is in no tier", async () => {
  const result = await engine.compare(dataset, {}, pair);
  const rows = rowsOf(result, "genes").filter((row) => Number.isNaN(row.baseline_value) && row.case_value > 0);
  expect(rows.length).toBeGreaterThan(10);
  for (const row of rows)
    expect(row).toMatchObject({ tier: "none", direction: "seen in treated_1 only", log2fc: Number.NaN });
  const words = [...headline(result), ...methodsText(result).paragraphs].join(" ");
  expect(words).toMatch(/confident proteins/);
  expect(words).not.toMatch(/\breads?\b|\bgenes\b/i);
});

test("the list for groups keeps its error rate", async () => {
  const truth = new Set(truthOf(dataset));
  const called = rowsOf(await engine.compare(dataset), "genes").filter((row) => row.called === "yes");
  expect(called.length).toBeGreaterThan(80);
  expect(called.filter(({ gene }) => !truth.has(gene)).length / called.length).toBeLessThan(0.1);
});

test("the unit of each sample changes no call", async () => {
  const before = await engine.compare(dataset, {}, pair);
  const property = fc.asyncProperty(fc.integer({ min: -20, max: 20 }), async (power) => {
    const scaled = withValues((column, i) => column.map((value) => value * 2 ** (i === 0 ? power : 0)));
    expect((await engine.compare(scaled, {}, pair)).tiers).toEqual(before.tiers);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});

test("a run that lacks many proteins is found", async () => {
  const gappy = withValues((column, i) => column.map((value, row) => (i === 2 && row % 2 ? Number.NaN : value)));
  const findings = async (data) =>
    rowsOf(await engine.compare(data), "sample-checks").flatMap(({ sample, finding }) =>
      finding ? `${sample} ${finding}` : [],
    );
  expect([await findings(dataset), await findings(gappy)]).toEqual([[], ["control_3 many-missing"]]);
});

test("a cohort's help never stands in for a missing value", async () => {
  const { assay, design } = (await engine.simulate({ example: "cohort", genes: 2000, replicates: 6 })).dataset;
  const columns = assay.samples.map((name, i) => [
    name,
    assay.values[i].map((count, row) => (count < 5 || (i === 0 && row % 10 === 0) ? Number.NaN : count)),
  ]);
  const { subjects } = await engine.cohort({
    ...datasetOf(assay.genes, Object.fromEntries(columns), "abundance"),
    design,
  });
  expect(subjects[0].helped).toBeGreaterThan(20);
  expect(subjects[0].genes.tiers.filter((signed, row) => signed !== 0 && row % 10 === 0)).toHaveLength(0);
});

describe.skipIf(!hasShared)("real data", () => {
  test("a spiked proteome makes a study that is scored against its truth", async () => {
    const ups1 = await openPaths(shared("data/people/ups1.proteinGroups.txt.gz"), shared("data/people/ups1.truth.tsv"));
    const result = await engine.study(ups1, {}, { baseline: "12500amol", case: "50000amol" });
    expect(result.reference.methods).toEqual(["limma", "welch", "rankprod"]);
    const row = rowsOf(result, "accuracy").find(
      ({ method, reference }) => method === "adaptive" && reference === "truth",
    );
    expect([row.precision > 0.85, row.recall > 0.75]).toEqual([true, true]);
  });
});
