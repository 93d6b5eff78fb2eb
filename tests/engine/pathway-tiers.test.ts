import { expect, test } from "vitest";
import { packSets } from "../../web/engine/runtime/transit.ts";
import { core } from "../support/core.ts";
import { rowsOf, sharedEngine } from "../support/engine.ts";
import { drawsFrom, withNearEmptyRows } from "../support/faults.ts";
import { simulated } from "../support/simulated.ts";
import { inTier, range, tableOf, withSets } from "../support/tables.ts";

const engine = sharedEngine();
const settings = { methods: ["adaptive"] };
const [normal, replicate] = simulated({ changed: 0, bcv: 0.1, depth: 1e7 }).counts.map((counts) =>
  counts.map((count) => count + 200),
);

/** Each gene's fold change is the item of its place. */
const pairWith = (folds) =>
  tableOf({ normal, tumour: replicate.map((count, gene) => Math.round(count * (folds[gene] ?? 1))) });
const firstSet = async (dataset, target) => rowsOf(await engine.compare(dataset, settings, target), "pathways")[0];
const set = { set: range(0, 20) };

test("a confident set needs five confident genes", async () => {
  expect(await firstSet(await withSets(pairWith([80, 80, 80, 80]), set))).toMatchObject({
    tier: "none",
    called_genes: 4,
    "fisher.fdr": expect.closeTo(0, 4),
  });
  expect(await firstSet(await withSets(pairWith([80, 80, 80, 80, 80]), set))).toMatchObject({
    tier: "confident",
    direction: "higher in tumour",
  });
});

test("three genes up and three down are mixed, whichever is the baseline", async () => {
  const dataset = await withSets(pairWith([80, 80, 80, 1 / 80, 1 / 80, 1 / 80]), set);
  for (const baseline of ["normal", "tumour"]) {
    expect(await firstSet(dataset, { baseline })).toMatchObject({
      tier: "confident",
      direction: "mixed",
      higher_genes: 3,
      lower_genes: 3,
    });
  }
});

test("a gene counts once, however many transcripts it has", async () => {
  const plain = pairWith(Array(6).fill(80));
  const symbols = plain.assay.genes.map((_, row) => `GENE${row < 6 ? 0 : row}`);
  const dataset = await withSets({ ...plain, assay: { ...plain.assay, symbols } }, { set: range(5, 25) }, symbols);
  expect(await firstSet(dataset)).toMatchObject({ tier: "none", genes: 20, called_genes: 1 });
});

test.each([0, 8000])(
  "sets of well-expressed genes are not confident for that alone, with %i near-empty rows",
  async (rows) => {
    const draw = drawsFrom(1);
    const { counts } = simulated({ genes: 6000, replicates: 3, changed: 0.5, effect: 0.5, bcv: 0.05, depth: 1e6 });
    const best = range(0, 6000)
      .sort((a, b) => counts[0][b] - counts[0][a])
      .slice(0, 1500);
    const sets = Object.fromEntries(range(0, 60).map((i) => [`set${i}`, draw.shuffled(best).slice(0, 150)]));
    const { genes, columns } = withNearEmptyRows(
      range(0, 6000).map((gene) => `g${gene}`),
      counts,
      rows,
      draw,
    );
    const dataset = tableOf(
      Object.fromEntries(columns.map((column, j) => [`${j < 3 ? "control" : "treated"}_${j}`, column])),
      genes,
    );
    const { pathways, trusted, changes } = await engine.compare(await withSets(dataset, sets));
    expect(inTier(pathways, 2)).toBeLessThanOrEqual(1);
    const unmatched = {
      sets: packSets(pathways.rows),
      measured: changes.measured,
      strata: new Uint8Array(),
      collection: new Uint8Array(),
      minSize: 15,
      maxSize: 500,
    };
    expect(core.fisherTest(unmatched, trusted).fdr.filter((fdr) => fdr < 0.05).length).toBeGreaterThan(30);
  },
);

test("the check of cell mix follows the floor of reads, whatever was run before", async () => {
  const { dataset } = await engine.simulate({ example: "patient", changed: 0 });
  const { pathways } = await engine.compare(dataset, { methods: ["degseq"], collections: ["cell-types"] });
  const markers = new Set(pathways.rows.find(({ length }) => length > 40 && length < 200));
  const values = dataset.assay.values.map((counts, side) =>
    counts.map((count, gene) => (markers.has(gene) ? 1 + 6 * side : count)),
  );
  const faint = { ...dataset, assay: { ...dataset.assay, values } };
  const isNoted = async (minCount) =>
    (await engine.compare(faint, { methods: ["degseq"], minCount })).record.notes.some(
      ({ code }) => code === "cell-mix",
    );
  expect([await isNoted("preset"), await isNoted(0)]).toEqual([false, true]);
});
