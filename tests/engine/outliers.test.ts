import { expect, test } from "vitest";
import { headline } from "../../web/index.ts";
import { notesOf, rowsOf, sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const { dataset, log2fc, privateGenes } = await engine.simulate({ example: "outliers", genes: 2000 });
const { genes, samples } = dataset.assay;
const bare = { species: "none" };
const tumour = { case: "tumour" };
const withValues = (change, kind = "counts") => ({
  ...dataset,
  assay: { ...dataset.assay, kind, values: dataset.assay.values.map(change) },
});

test.each([
  ["counts", (count) => count],
  ["abundance", (count) => count / 7],
  ["log", (count) => Math.log2(count + 1)],
])("a tumour's own changes are found in %s, and references have next to none", async (kind, convert) => {
  const result = await engine.outliers(
    withValues((column) => column.map(convert), kind),
    bare,
    tumour,
  );
  const called = rowsOf(result, "outliers");
  const own = privateGenes.get("P01");
  expect(called.map(({ gene }) => gene)).toEqual(expect.arrayContaining(own));
  expect(
    called.filter(({ gene }) => !own.includes(gene) && log2fc[genes.indexOf(gene)] === 0).length,
  ).toBeLessThanOrEqual(3);
  for (const { z, percentile } of called.filter(({ gene }) => own.includes(gene)))
    expect(percentile).toBe(z > 0 ? 100 : 0);
  expect(headline(result)[1]).toMatch(/median reference.* has [01]\.$/);
});

test("a sample gets the same answer as a case and as one of all", async () => {
  const name = samples.at(-1);
  const [asCase, ofAll] = await Promise.all(
    [{ case: name }, {}].map(async (target) => rowsOf(await engine.outliers(dataset, bare, target), "outliers")),
  );
  const own = ofAll.filter(({ sample }) => sample === name);
  expect(own.map(({ gene }) => gene)).toEqual(asCase.map(({ gene }) => gene));
  for (const [i, { z }] of own.entries()) expect(z).toBeCloseTo(asCase[i].z, 2);
});

test("another tissue is said to differ as a whole, whether it is the case or a reference", async () => {
  const shuffled = (wanted) => withValues((column, i) => (i === wanted ? column.toReversed() : column));
  expect(headline(await engine.outliers(shuffled(samples.length - 1), bare, tumour))[0]).toMatch(
    /^P01_tumour differs from the references as a whole/,
  );
  expect(notesOf(await engine.outliers(shuffled(3), bare, tumour))[0]).toMatch(
    /^Unlike the other references as a whole.*: P05_normal\./,
  );
});

test("too few references are refused", async () => {
  await expect(engine.outliers(dataset, bare, { ...tumour, baseline: String(samples.slice(0, 9)) })).rejects.toThrow(
    /needs 10 samples.*9/,
  );
});
