import { expect, test } from "vitest";
import { core, runMethod } from "../../support/core.ts";
import { expectClose, recorded, testEach, underflow } from "../../support/recorded.ts";
import { columnOf, simulated, sum } from "../../support/simulated.ts";

const { reasons } = core.catalogue();
const sample = (...counts) => [Float64Array.from(counts)];

testEach(recorded, "agrees with R", ({ baseline, cases, expected }) => {
  const result = runMethod("degseq", baseline, cases);
  expectClose(columnOf(result, "z"), expected("degseq.z"), { relative: 1e-8, absolute: 1e-10 });
  expectClose(result.p, expected("degseq.p"), { relative: 1e-8, absolute: underflow });
});

test("a zero is tested only against five reads or more", () => {
  const result = runMethod("degseq", sample(0, 0, 0, 0.1, 994.9), sample(0, 4.9, 5, 0.1, 985));
  expect(Array.from(result.reason, (reason) => reasons[reason])).toEqual([
    "no reads in any sample",
    "too few reads for this method",
    "",
    "",
    "",
  ]);
  expect(result.log2fc[2]).toBeCloseTo(Math.log2(5 / 0.5), 12);
});

test("one gene that holds every read has no statistic", () => {
  const result = runMethod("degseq", sample(10), sample(30));
  expect(reasons[result.reason[0]]).toMatch(/undefined/);
});

test("genes whose p underflows are still ranked", () => {
  const result = runMethod("degseq", sample(1e6, 1e6, 1e12, 1e12), sample(2e6, 9e6, 1e12, 1e12));
  expect([result.p[0], result.p[1]]).toEqual([0, 0]);
  expect([result.rank[0], result.rank[1]]).toEqual([2, 1]);
});

test("replicates of any number are one pair of sums", () => {
  const { baseline, cases } = simulated({ replicates: 4 });
  const groups = [baseline.slice(1), cases];
  const [a, b] = groups.map((group) => [group[0].map((_, g) => sum(group.map((counts) => counts[g])))]);
  const result = runMethod("degseq", ...groups);
  expect(result.fdr).toEqual(runMethod("degseq", a, b, { adjust: "BH" }).fdr);
  expect(result.fdr).not.toEqual(runMethod("degseq", a, b).fdr);
});
