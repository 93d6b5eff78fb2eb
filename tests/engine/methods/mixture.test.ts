import { expect, test } from "vitest";
import { runMethod } from "../../support/core.ts";
import { expectClose, recorded, resampled, testEach } from "../../support/recorded.ts";
import { estimateOf, simulated, where } from "../../support/simulated.ts";

const pairs = (comparisons) => comparisons.filter(({ pair }) => pair);

const agrees =
  (column, options = {}) =>
  ({ baseline, cases, expected }) => {
    const posterior = runMethod("mixture", baseline, cases, options).p.map((p) => 1 - p);
    expectClose(posterior, expected(column), { absolute: 1e-5 });
  };

testEach(pairs(recorded), "agrees with R", agrees("mixture.posterior"));
testEach(pairs(resampled), "agrees with R", agrees("posterior"));
testEach(
  recorded.filter(({ name }) => /a1-b1|p31|tnbc/.test(name)),
  "agrees with R on scaled counts",
  agrees("mixture_scaled.posterior", { preset: "recommended" }),
);

test("genes whose posterior saturates are still ranked, by the size of their change", () => {
  const { baseline, cases } = simulated({ effect: 4, changed: 0.3 });
  const { p, rank } = runMethod("mixture", baseline, cases);
  const change = (g) => Math.abs(Math.log2(baseline[0][g] + 1) - Math.log2(cases[0][g] + 1));
  const certain = where(p, (value) => value === 0).sort((a, b) => rank[a] - rank[b]);
  expect(certain.length).toBeGreaterThan(50);
  expect(certain.map(change)).toEqual(certain.map(change).sort((a, b) => b - a));
});

test("scaling keeps a difference in depth out of the fit", () => {
  const { baseline, cases } = simulated();
  const deeper = [cases[0].map((count) => count * 4)];
  const centre = (scale) => estimateOf(runMethod("mixture", baseline, deeper, { scale }), "unchanged_mean");
  expect(centre("yes")).toBeLessThan(0.5);
  expect(centre("no")).toBeGreaterThan(1);
});

test("samples with no two kinds of change give a named failure", () => {
  const flat = (count) => [new Float64Array(300).fill(count)];
  expect(runMethod("mixture", flat(7), flat(7)).failure).toMatch(/Fewer than two genes differ/);
  expect(runMethod("mixture", flat(7), flat(15)).failure).toMatch(/no mixture fits/);
});
