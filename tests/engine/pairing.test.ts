// A pairing that was guessed from the names is checked against the values.
import { expect, test } from "vitest";
import { assignmentsOf, datasetOf } from "../../web/index.ts";
import { hasShared, shared } from "../support/data.ts";
import { openPaths, sharedEngine } from "../support/engine.ts";
import { simulated } from "../support/simulated.ts";

const engine = sharedEngine();

/** Names the samples as pairs, each case going to the subject `shift` places on. */
async function isInDoubt(genes, baseline, cases, shift) {
  const columns = baseline.flatMap((counts, i) => [
    [`P${i + 1}_normal`, counts],
    [`P${i + 1}_tumour`, cases[(i + shift) % cases.length]],
  ]);
  const settings = { methods: ["limma"], collections: [] };
  const { record } = await engine.compare(datasetOf(genes, Object.fromEntries(columns)), settings);
  return record.notes.some(({ code }) => code === "pairing-in-doubt");
}

test("simulated partners are trusted, and strangers are not", async () => {
  const { baseline, cases } = simulated({ cohort: true, replicates: 5 });
  const genes = Array.from(cases[0], (_, gene) => `g${gene}`);
  expect(await isInDoubt(genes, baseline, cases, 0)).toBe(false);
  expect(await isInDoubt(genes, baseline, cases, 1)).toBe(true);
});

test.skipIf(!hasShared).each(["prostate", "oral"])("so are those of %s", async (name) => {
  const { assay, design } = await openPaths(
    ...["tsv.gz", "samples.tsv"].map((end) => shared(`data/people/${name}.${end}`)),
  );
  const samples = assignmentsOf(design)
    .map((sample, i) => ({ ...sample, counts: assay.values[i] }))
    .filter(({ subject }, _, all) => all.filter((other) => other.subject === subject).length === 2)
    .sort((a, b) => a.subject.localeCompare(b.subject));
  const [baseline, cases] = [true, false].map((isBaseline) =>
    samples.filter(({ condition }) => (condition === samples[0].condition) === isBaseline).map(({ counts }) => counts),
  );
  expect(await isInDoubt(assay.genes, baseline, cases, 0)).toBe(false);
  expect(await isInDoubt(assay.genes, baseline, cases, 1)).toBe(true);
});
