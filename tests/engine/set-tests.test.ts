import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packSets } from "../../web/engine/runtime/transit.ts";
import { core, runMethod } from "../support/core.ts";
import { fixture, hasShared, numbers, readColumns, shared } from "../support/data.ts";
import { expectClose } from "../support/recorded.ts";
import { mean, where } from "../support/simulated.ts";

const genes = readColumns(fixture("gene-sets/genes.tsv"));
const expected = readColumns(fixture("gene-sets/sets.tsv"));
const sets = expected.members.map((members) => Uint32Array.from(members.split(","), Number));
const query = {
  sets: packSets(sets),
  measured: Uint8Array.from(genes.expressed, Number),
  strata: Uint8Array.from(genes.expressed, (_, g) => g / 100),
  collection: new Uint8Array(),
  minSize: 1,
  maxSize: 500,
};
const calls = Int8Array.from(genes.call, Number);
const close = (actual, column) => expectClose(actual, numbers(expected[column]), { relative: 1e-10 });
const range = (from, to) => Uint32Array.from({ length: to - from }, (_, i) => from + i);
const overAll = (count, sets) => ({
  sets: packSets(sets),
  measured: new Uint8Array(count).fill(1),
  strata: new Uint8Array(),
  collection: new Uint8Array(),
  minSize: 1,
  maxSize: count,
});

test("Fisher's test agrees with fisher.test and p.adjust", () => {
  const result = core.fisherTest(query, calls);
  close(result.size, "size");
  close(
    result.higher.map((count, set) => count + result.lower[set]),
    "hits",
  );
  close(result.p, "fisher");
  close(result.fdr, "fisher.fdr");
});

test("within strata, it agrees with mantelhaen.test", () => {
  close(core.callPathways(query, core.rankSumTest(query, numbers(genes.smooth)), calls, 0.05).fisher.p, "matched");
});

test.each(["smooth", "tied"])("the rank tests agree with cameraPR and wilcox.test on %s values", (kind) => {
  close(core.rankSumTest(query, numbers(genes[kind])).p, `rank_sum.${kind}`);
  close(core.signedRankTest(query, numbers(genes[kind])).p, `signed_rank.${kind}`);
});

test("directions and effects describe the measured members", () => {
  const values = numbers(genes.smooth);
  const { direction, effect } = core.rankSumTest(query, values);
  expect([...direction]).toEqual(expected.direction.map((word) => (word === "Up" ? 1 : -1)));
  const means = sets.map((set) => mean([...set].filter((g) => query.measured[g]).map((g) => values[g])));
  expectClose(effect, means, { absolute: 1e-12 });

  const fisher = core.fisherTest(
    overAll(10, [range(0, 4), range(4, 10)]),
    Int8Array.of(1, -1, -1, 0, 0, 0, 0, 0, 0, 0),
  );
  expect([[...fisher.effect], [...fisher.direction]]).toEqual([
    [2.5, 0],
    [-1, 0],
  ]);
});

test("sets of other sizes are not tested, rank last and do not count in the adjustment", () => {
  const bounds = { minSize: 15, maxSize: 60 };
  const result = core.fisherTest({ ...query, ...bounds }, calls);
  const tested = where(result.size, (size) => size >= 15 && size <= 60);
  expect(where(result.p, Number.isFinite)).toEqual(tested);
  expect(where(result.rank, (rank) => rank <= tested.length)).toEqual(tested);
  const alone = core.fisherTest({ ...query, sets: packSets(tested.map((i) => sets[i])) }, calls);
  expect(tested.map((i) => result.fdr[i])).toEqual([...alone.fdr]);
});

test("sets whose p underflows are still ranked", () => {
  const result = core.fisherTest(
    overAll(20_000, [range(0, 400), range(0, 500)]),
    Int8Array.from(range(0, 20_000), (g) => g < 500),
  );
  expect([[...result.p], [...result.rank]]).toEqual([
    [0, 0],
    [2, 1],
  ]);
});

test("negating any values flips the directions and keeps a valid p", () => {
  const property = fc.property(
    fc.int8Array({ min: -3, max: 3, minLength: 1, maxLength: 70 }),
    fc.nat(),
    (data, cut) => {
      const small = overAll(data.length, [range(0, 1 + (cut % data.length))]);
      for (const [run, values] of [
        [core.fisherTest, data.map(Math.sign)],
        [core.rankSumTest, Float64Array.from(data)],
        [core.signedRankTest, Float64Array.from(data)],
      ]) {
        const [up, down] = [values, values.map((value) => -value)].map((input) => run(small, input));
        expect(up.p[0] > 0 && up.p[0] <= 1).toBe(true);
        expect([down.p[0], down.direction[0] + up.direction[0]]).toEqual([up.p[0], 0]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("input that is not over the same genes is refused", () => {
  expect(() => core.fisherTest(overAll(3, [range(0, 4)]), new Int8Array(3))).toThrow();
  expect(() => core.rankSumTest(overAll(3, []), new Float64Array(4))).toThrow();
  expect(() => core.signedRankTest(overAll(1, []), Float64Array.of(Number.NaN))).toThrow();
});

test.skipIf(!hasShared)("a tumour has the cell cycle at the top of Reactome", () => {
  const table = readColumns(shared("data/tnbc.tsv"));
  const [normal, tumour] = [table.healthy, table.tumor].map(numbers);
  const index = new Map(table.gene.map((id, g) => [id, g]));
  const lines = readFileSync(shared("files/gmt/ReactomePathways.gmt"), "utf8").trim().split(/\r?\n/);
  const reactome = {
    sets: packSets(
      lines.map((line) => Uint32Array.from(new Set(line.split("\t").flatMap((id) => index.get(id) ?? [])))),
    ),
    measured: Uint8Array.from(normal, (count, g) => count + tumour[g] > 0),
    strata: new Uint8Array(),
    collection: new Uint8Array(),
    minSize: 15,
    maxSize: 500,
  };
  const { fdr, log2fc } = runMethod("adaptive", [normal], [tumour]);
  const confident = core.fisherTest(
    reactome,
    Int8Array.from(fdr, (q, g) => (q < 0.05) * Math.sign(log2fc[g])),
  );
  const ranked = core.rankSumTest(reactome, runMethod("mixture", [normal], [tumour]).log2fc);
  expect([confident, ranked].map((result) => where(result.fdr, (q) => q < 0.05).length)).toEqual([5, 45]);
  const top = ranked.rank.indexOf(1);
  expect([lines[top].split("\t")[0], ranked.direction[top]]).toEqual(["Cell-Cycle-Checkpoints", 1]);
});
