import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { noteCodes, runMethod } from "../../support/core.ts";
import { fixture, hasShared, numbers, readColumns, shared } from "../../support/data.ts";
import { expectClose } from "../../support/recorded.ts";
import { columnOf, estimateOf, mean, simulated, where } from "../../support/simulated.ts";

const calls = (result) => where(result.fdr, (q) => q < 0.05);

function expectAgreement(countsPath, expectedPath, [a, b], panelNames) {
  const [counts, expected] = [countsPath, expectedPath].map(readColumns);
  const sample = (name) => numbers(counts[name]);
  const forms = panelNames ? { isogenic: { isogenic: "yes" }, panel: { panel: panelNames.map(sample) } } : {};
  const results = Object.entries({ adaptive: {}, ...forms }).map(([form, options]) => {
    const result = runMethod("adaptive", [sample(a)], [sample(b)], options);
    // The prototype lets a panel cap the noise, which is unsafe. The score shows all else that a panel does.
    const posterior = form !== "panel" && { log2fc: result.log2fc, lfsr: result.p, q: result.fdr };
    const fields = { ...posterior, score: columnOf(result, "score") };
    for (const [field, values] of Object.entries(fields)) {
      expectClose(values, numbers(expected[`${form}.${field}`]), { absolute: 1e-4 });
    }
    return result;
  });
  return { result: results[0], gene: (id) => counts.gene.indexOf(id) };
}

describe("agrees with the prototype in R", () => {
  test("on simulated counts", () => {
    const panel = ["a2", "a3", "a4", "a5"];
    expectAgreement(fixture("sim/counts.tsv"), fixture("sim/adaptive-a1-b1.tsv.gz"), ["a1", "b1"], panel);
  });

  test.skipIf(!hasShared)("on yeast", () => {
    const sheet = readColumns(shared("data/yeast.samples.tsv"));
    const panel = sheet.sample.filter((name, i) => name.startsWith("WT") && /^p3[2-7]$/.test(sheet.pair[i]));
    const paths = [shared("data/yeast.tsv"), shared("expected/yeast/adaptive-p31.tsv.gz")];
    const { result, gene } = expectAgreement(...paths, ["WT_rep39", "Snf2_rep07"], panel);
    const snf2 = ["raw", "lower", "upper"].map((name) => columnOf(result, name)[gene("YOR290C")]);
    expectClose(snf2, [-8.685038, -10.56827, -6.213465], { absolute: 1e-4 });
  });

  test.skipIf(!hasShared)("on a tumour", () => {
    const paths = [shared("data/tnbc.tsv"), shared("expected/tnbc/adaptive.tsv.gz")];
    expect(calls(expectAgreement(...paths, ["healthy", "tumor"]).result)).toHaveLength(249);
  });
});

test("calls are mostly true, and replicates give almost none", () => {
  const { baseline, cases, log2fc } = simulated({ replicates: 6 });
  const called = calls(runMethod("adaptive", [baseline[0]], [cases[0]]));
  expect(called.length).toBeGreaterThan(50);
  expect(called.filter((g) => log2fc[g] === 0).length).toBeLessThan(0.1 * called.length);
  const nulls = baseline.slice(1).map((other) => calls(runMethod("adaptive", [baseline[0]], [other])).length);
  expect(mean(nulls)).toBeLessThanOrEqual(2);
});

test("the pair's own noise is measured", () => {
  for (const bcv of [0.15, 0.3]) {
    const { baseline, cases } = simulated({ bcv, changed: 0 });
    expect(estimateOf(runMethod("adaptive", baseline, cases), "bcv") / bcv).toBeCloseTo(1.05, 0.5);
  }
});

test("swapping the samples flips the signs and nothing else", () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 600 }), (seed, genes) => {
    const { baseline, cases } = simulated({ seed, genes });
    const [forward, backward] = [runMethod("adaptive", baseline, cases), runMethod("adaptive", cases, baseline)];
    expectClose(
      backward.log2fc,
      forward.log2fc.map((change) => -change),
      { absolute: 1e-8 },
    );
    expectClose(backward.fdr, forward.fdr, { absolute: 1e-8 });
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("identical samples give no call, and a gene with no reads has no interval", () => {
  const { baseline } = simulated();
  const result = runMethod("adaptive", baseline, baseline);
  const silent = baseline[0].indexOf(0);
  expect(calls(result)).toEqual([]);
  expect([result.log2fc[silent], result.fdr[silent], columnOf(result, "lower")[silent]]).toEqual([0, 1, Number.NaN]);
});

test("few genes are given a wide noise, and a note", () => {
  const result = runMethod("adaptive", [Float64Array.of(10)], [Float64Array.of(500)]);
  expect(estimateOf(result, "bcv")).toBeCloseTo(0.4, 12);
  expect(result.notes).toEqual([{ code: "too-few-genes", value: 0.4 }]);
});

describe("a panel", () => {
  const { baseline, cases } = simulated({ replicates: 5, bcv: 0.25 });
  const [first, ...others] = baseline;
  const run = (panel) => runMethod("adaptive", [first], [cases[0]], { panel });

  test("finds more genes", () => expect(calls(run(others)).length).toBeGreaterThan(calls(run([])).length));

  test("is recorded with its size", () => {
    expect(run(others)).toMatchObject({ usedPanel: true, notes: [{ code: "panel-used", value: 4 }] });
    expect(run([])).toMatchObject({ usedPanel: false, notes: [] });
  });

  test("is refused when it is too small, malformed or part of the pair", () => {
    expect(run(others.slice(2)).failure).toMatch(/three or more/);
    expect(run(others.map((sample) => sample.slice(1))).failure).toMatch(/number of genes/);
    expect(run([...others, first.map(() => 0)]).failure).toMatch(/panel: Sample 5 has no reads/);
    expect(run(baseline).failure).toMatch(/being compared/);
  });

  test("is ignored, with a note, when it is too shallow", () => {
    const result = run(others.map((sample) => sample.map((count) => Math.floor(count / 1000))));
    expect([noteCodes(result), result.usedPanel]).toEqual([["panel-too-shallow"], false]);
    expect(result.fdr).toEqual(run([]).fdr);
  });

  test("is ignored, with a note, when its samples are repeat runs of one library", () => {
    const result = run(simulated({ replicates: 4, bcv: 0 }).baseline);
    expect([noteCodes(result), result.usedPanel]).toEqual([["panel-too-alike"], false]);
    expect(result.fdr).toEqual(run([]).fdr);
  });
});
