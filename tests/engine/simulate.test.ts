import { expect, test } from "vitest";
import { packSets } from "../../web/engine/runtime/transit.ts";
import { core, runMethod } from "../support/core.ts";
import { mean, middle, simulated, sum, where } from "../support/simulated.ts";

/** Each gene's counts in a group, scaled by the reads of the genes in `steady`. */
function scaled(group, steady) {
  const sizes = group.map((sample) => middle(steady.map((g) => sample[g] / mean(group.map((other) => other[g])))));
  return (g) => group.map((sample, j) => sample[g] / sizes[j]);
}

test("the seed decides everything", () => {
  expect(simulated({ seed: 3 })).toEqual(simulated({ seed: 3 }));
  expect(simulated({ seed: 3 }).counts).not.toEqual(simulated({ seed: 4 }).counts);
});

test("counts have the depth, share, effect and dispersion that were asked for", () => {
  const { counts, baseline, cases, log2fc, privateGenes } = simulated({ replicates: 30, changed: 0.2, bcv: 0.3 });
  expect(counts.every((sample) => sample.every(Number.isInteger))).toBe(true);
  expect(mean(counts.map(sum)) / 2e6).toBeCloseTo(1, 1);
  expect(privateGenes).toEqual([]);
  const changed = where(log2fc, (change) => change !== 0);
  expect(changed).toHaveLength(600);
  expect(middle(changed.map((g) => Math.abs(log2fc[g]))) / 2).toBeCloseTo(1, 1);

  const deep = where(baseline[0], (count) => count > 500);
  const steady = deep.filter((g) => log2fc[g] === 0);
  const [a, b] = [scaled(baseline, steady), scaled(cases, steady)];
  const variation = (values) => Math.sqrt(mean(values.map((value) => (value / mean(values) - 1) ** 2)));
  expect(middle(steady.map((g) => variation(a(g))))).toBeCloseTo(0.3, 1);
  const errors = deep.map((g) => Math.log2(mean(b(g)) / mean(a(g))) - log2fc[g]);
  expect(Math.max(...errors) - Math.min(...errors)).toBeLessThan(1.2);
});

test("each subject has large private changes, which adaptive finds", () => {
  const { baseline, cases, log2fc, privateGenes } = simulated({ replicates: 6, cohort: true });
  const all = privateGenes.flatMap((genes) => [...genes]);
  expect(new Set(all).size).toBe(30);
  expect(all.every((g) => log2fc[g] === 0)).toBe(true);
  privateGenes.forEach((genes, j) => {
    const { fdr } = runMethod("adaptive", [baseline[j]], [cases[j]]);
    expect(Math.max(...Array.from(genes, (g) => fdr[g]))).toBeLessThan(0.05);
  });
});

test("the planted gene sets rank first, in their directions", () => {
  const { geneSets, geneSetDirection, baseline, cases } = simulated();
  const query = {
    sets: packSets(geneSets),
    measured: new Uint8Array(3000).fill(1),
    strata: new Uint8Array(),
    collection: new Uint8Array(),
    minSize: 15,
    maxSize: 500,
  };
  const { rank, direction } = core.rankSumTest(query, runMethod("adaptive", baseline, cases).log2fc);
  expect(geneSets.every((set) => new Set(set).size === set.length)).toBe(true);
  expect(direction.map((sign, i) => (rank[i] <= 6 ? sign : 0))).toEqual(geneSetDirection);
  expect(simulated({ changed: 0 }).geneSetDirection).toEqual(new Int8Array(60));
});

test("the smallest and the most extreme settings work", () => {
  for (const changes of [{ genes: 1 }, { genes: 20, bcv: 2, effect: 10, changed: 0.6, depth: 1e12 }, { depth: 1 }]) {
    const { counts } = simulated({ ...changes, cohort: true, replicates: 3 });
    expect(counts.every((sample) => sample.every((count) => Number.isInteger(count) && count >= 0))).toBe(true);
  }
});

test.each([
  [{ genes: 0 }, /genes/],
  [{ replicates: 2501 }, /samples/],
  [{ genes: 250_000, replicates: 201 }, /100 million/],
  [{ changed: 0.61 }, /share/],
  [{ bcv: Number.NaN }, /BCV/],
  [{ effect: 0 }, /effect/],
  [{ depth: -1 }, /depth/],
])("%o is refused", (changes, message) => {
  expect.assertions(1);
  try {
    simulated(changes);
  } catch (error) {
    expect(core.getExceptionMessage(error)[1]).toMatch(message);
  }
});
