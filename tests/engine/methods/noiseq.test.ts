import { expect, test } from "vitest";
import { core, runMethod } from "../../support/core.ts";
import { expectClose, recorded, resampled, testEach } from "../../support/recorded.ts";
import { columnOf, mean, middle, pearson, simulated, where } from "../../support/simulated.ts";

/** How far one run of R may lie from another. */
const limits = {
  n: { gap: 0.07, spearman: 0.93, jaccard: 0.75 },
  tmm: { gap: 0.025, spearman: 0.995, jaccard: 0.8 },
  bio: { gap: 0.025, spearman: 0.97, jaccard: 0.94 },
};

function ranks(values) {
  const sorted = Float64Array.from(values).sort();
  const [first, last] = [new Map(), new Map()];
  sorted.forEach((value, i) => {
    if (!first.has(value)) first.set(value, i);
    last.set(value, i);
  });
  return values.map((value) => (first.get(value) + last.get(value)) / 2);
}

function agreement(actual, expected) {
  expect(where(actual, Number.isNaN)).toEqual(where(expected, Number.isNaN));
  const tested = where(expected, Number.isFinite);
  const [a, b] = [actual, expected].map((values) => tested.map((g) => Math.round(values[g] * 1e9) / 1e9));
  return {
    gap: mean(a.map((value, i) => Math.abs(value - b[i]))),
    spearman: pearson(ranks(a), ranks(b)),
    jaccard: where(a, (v, i) => v > 0.9 && b[i] > 0.9).length / where(a, (v, i) => v > 0.9 || b[i] > 0.9).length,
  };
}

const overSeeds = (count, { baseline, cases }, options = {}) =>
  Array.from({ length: count }, (_, i) =>
    runMethod("noiseq", baseline, cases, { ...options, seed: i + 1 }).p.map((p) => 1 - p),
  );

function expectWithin(limit, runs, expected) {
  const figures = runs.map((run) => agreement(run, expected));
  const typical = (name) => middle(figures.map((figure) => figure[name]));
  expect(typical("gap")).toBeLessThanOrEqual(limit.gap);
  expect(typical("spearman")).toBeGreaterThanOrEqual(limit.spearman);
  expect(typical("jaccard")).toBeGreaterThanOrEqual(limit.jaccard);
}

const named = (pattern) => recorded.filter(({ name }) => pattern.test(name));

testEach(
  recorded.filter(({ pair }) => pair),
  "agrees with R on raw counts",
  (data) => expectWithin(limits.n, overSeeds(1, data), data.expected("noiseq.prob")),
);

testEach(named(/a1-b1|563|p31|tnbc/), "agrees with R after TMM", (data) =>
  expectWithin(limits.tmm, overSeeds(1, data, { preset: "recommended" }), data.expected("noiseq_tmm.prob")),
);

testEach(named(/reference/), "agrees with R on replicates", (data) =>
  expectWithin(limits.bio, overSeeds(1, data), data.expected("noiseq.prob")),
);

// On these 2,000 genes R does not meet the limit for calls against itself: its other seeds' median Jaccard index is 0.85
// on 2 v 2 and 0.91 on 5 v 5. So the typical seed is tested, against the lower of those.
testEach(named(/2v2|5v5/), "agrees with R on replicates, for the typical seed", (data) =>
  expectWithin({ ...limits.bio, jaccard: 0.85 }, overSeeds(15, data), data.expected("noiseq.prob")),
);

testEach(resampled, "has R's statistics, and R's probabilities on average over seeds", (data, name) => {
  const pair = name.startsWith("1v1");
  const result = runMethod("noiseq", data.baseline, data.cases, { norm: "tmm" });
  const statistic = pair ? "difference" : "theta";
  expectClose(result.log2fc, data.expected("log2fc"), { relative: 1e-9, absolute: 1e-12 });
  expectClose(columnOf(result, statistic), data.expected(statistic), { relative: 1e-9, absolute: 1e-12 });
  for (const norm of pair ? ["n", "tmm", "rpkm"] : ["rpkm"]) {
    const runs = overSeeds(20, data, { norm });
    const average = runs[0].map((_, g) => mean(runs.map((run) => run[g])));
    expect(agreement(average, data.expected(norm)).gap, norm).toBeLessThanOrEqual(limits.tmm.gap);
  }
});

test.each([1, 3, 5])("the seed decides the result, with %i in each group", (replicates) => {
  const { baseline, cases } = simulated({ genes: 500, replicates });
  const run = (seed) => runMethod("noiseq", baseline, cases, { seed }).p;
  expect(run(7)).toEqual(run(7));
  expect(run(7)).not.toEqual(run(8));
});

test("genes whose probability saturates are ranked by their statistic", () => {
  const { baseline, cases } = simulated({ replicates: 5, effect: 3 });
  const result = runMethod("noiseq", baseline, cases);
  const certain = where(result.p, (p) => p < 1e-10).sort((a, b) => result.rank[a] - result.rank[b]);
  const sizes = certain.map((g) => Math.abs(columnOf(result, "theta")[g]));
  expect(certain.length).toBeGreaterThan(20);
  expect(sizes).toEqual([...sizes].sort((a, b) => b - a));
});

test("a gene that rests on one of many samples is set aside as an outlier", () => {
  const { baseline, cases, counts } = simulated({ genes: 300, replicates: 30 });
  for (const sample of counts) sample[0] = 0;
  baseline[0][0] = 1e5;
  expect(core.catalogue().reasons[runMethod("noiseq", baseline, cases).reason[0]]).toMatch(/outlier/);
});

test("what cannot be fitted is named", () => {
  const { baseline, cases } = simulated({ replicates: 3 });
  const failure = (a, b) => runMethod("noiseq", a, b).failure;
  const few = (group) => group.map((sample) => sample.slice(0, 10));
  expect(failure([baseline[0]], cases)).toMatch(/two or more samples in each group/);
  expect(failure(few(baseline), few(cases))).toMatch(/15 or more/);
  expect(failure(Array(3).fill(baseline[0]), Array(3).fill(cases[0]))).toMatch(/do not differ/);
  expect(failure([Float64Array.of(1)], [Float64Array.of(50)])).toMatch(/too few reads/);
});
