import fc from "fast-check";
import { expect, test } from "vitest";
import { core } from "../support/core.ts";
import { hasShared, numbers, readColumns, shared } from "../support/data.ts";
import { drawsFrom, faults, spoiled } from "../support/faults.ts";
import { expectClose } from "../support/recorded.ts";
import { mean, pearson, simulated, sum } from "../support/simulated.ts";

const noSexGenes = { xist: new Uint32Array(), y: new Uint32Array() };
const basisOf = (values) => core.checkBasis({ kind: "counts", values });
const profileOf = (sample, genes) =>
  core.profileSample(sample, { ...basisOf([sample]), genes, typical: sample }, noSexGenes);

function check(baseline, cases, { paired = true, sexGenes = noSexGenes } = {}) {
  const counts = [...baseline, ...cases];
  const basis = basisOf(counts.slice(0, 48));
  const result = core.checkSamples({
    profiles: counts.map((sample) => core.profileSample(sample, basis, sexGenes)),
    group: Int8Array.from(counts, (_, j) => j >= baseline.length),
    subject: Int32Array.from([...baseline.keys(), ...cases.keys()], (subject) => (paired ? subject : -1)),
    areReads: true,
  });
  return { ...result, found: result.findings.map(({ kind, samples }) => `${kind} ${samples}`) };
}

const replaced = (group, changes) => Object.assign([...group], changes);
const cohort = simulated({ replicates: 20, cohort: true });

test("a profile counts reads and genes, and the chosen genes are well expressed", () => {
  const profile = profileOf(Float64Array.of(0, 2.5, 7, 0), Uint32Array.of(2, 3));
  expect(profile).toMatchObject({ total: 9.5, detected: 2, counts: Float32Array.of(7, 0) });
  const { counts } = simulated({ genes: 8000, depth: 1e7 });
  const { genes } = basisOf(counts);
  expect(new Set(genes).size).toBe(2000);
  expect(Math.min(...Array.from(genes, (g) => counts[0][g] + counts[1][g]))).toBeGreaterThan(40);
});

test.each([6, 140])("correlations and components of %i samples match a direct calculation", (n) => {
  // Most genes are constant, so every size factor is 1.
  const varying = simulated({ genes: 40, replicates: n / 2, changed: 0.3, depth: 1e5 }).counts;
  const counts = varying.map((sample) => Float64Array.of(...sample, ...Array(60).fill(1000)));
  const profiles = counts.map((sample) => profileOf(sample, Uint32Array.from(sample.keys())));
  const none = Array(n).fill(-1);
  const result = core.checkSamples({
    profiles,
    group: Int8Array.from(none),
    subject: Int32Array.from(none),
    areReads: true,
  });
  const logs = counts.map((sample) => sample.map((count) => Math.log2(count + 4)));
  expectClose(
    result.correlation,
    logs.flatMap((a) => logs.map((b) => pearson(a, b))),
    { absolute: 1e-5 },
  );

  const centre = logs[0].map((_, g) => mean(logs.map((sample) => sample[g])));
  const x = logs.map((sample) => sample.map((value, g) => value - centre[g]));
  const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
  const gram = x.map((a) => x.map((b) => dot(a, b)));
  [result.pc1, result.pc2].forEach((scores, k) => {
    const variance = dot(scores, scores);
    expectClose(
      gram.map((row) => dot(row, scores) / variance),
      scores,
      { absolute: 1e-3 },
    );
    expect(result.explained[k]).toBeCloseTo(variance / sum(gram.map((row, j) => row[j])), 4);
  });
  expect(result.explained[0]).toBeGreaterThan(0.5);
});

test("clean simulations give no finding, and only cohorts are different subjects", () => {
  const options = fc.record({
    seed: fc.nat(),
    cohort: fc.boolean(),
    replicates: fc.integer({ min: 2, max: 12 }),
    changed: fc.constantFrom(0, 0.02, 0.1, 0.4),
    bcv: fc.constantFrom(0.1, 0.25),
  });
  const property = fc.property(options, fc.boolean(), (settings, paired) => {
    const { baseline, cases } = simulated({ ...settings, genes: 1500 });
    expect(check(baseline, cases, { paired })).toMatchObject({ found: [], differentSubjects: settings.cohort });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("copies and near-empty samples are found, and a merely shallow one is not", () => {
  const { baseline, cases } = cohort;
  const times = (sample, factor) => sample.map((count) => Math.round(count * factor));
  const changes = { 1: times(baseline[1], 0.25), 2: times(baseline[2], 0.002), 3: times(baseline[3], 0) };
  expect(check(replaced(baseline, changes), cases).found).toEqual(["near-empty 2", "near-empty 3"]);
  expect(check(replaced(baseline, { 5: times(baseline[4], 3) }), cases).found).toContain("identical 4,5");
  expect(check([baseline[0]], [baseline[0]]).found).toEqual(["identical 0,1"]);
});

test("swapped conditions are found, in a cohort and among three replicates", () => {
  const swap = ({ baseline, cases }) => [replaced(baseline, { 1: cases[1] }), replaced(cases, { 1: baseline[1] })];
  const replicates = simulated({ replicates: 3 });
  expect(check(...swap(cohort)).found).toEqual(["swapped-condition 1,21"]);
  expect(check(...swap(replicates), { paired: false }).found).toEqual(["swapped-condition 1", "swapped-condition 4"]);
});

test("cases swapped between two subjects are matched to their own baselines", () => {
  const { baseline, cases } = cohort;
  const { found } = check(baseline, replaced(cases, { 3: cases[8], 8: cases[3] }));
  expect(found).toEqual(["swapped-subject 8,23", "swapped-subject 3,28"]);
});

test("a sample of another tissue is an outlier, and casts no doubt on the rest", () => {
  const { baseline, cases } = cohort;
  const stranger = spoiled(cases[4], faults.degraded(2), drawsFrom(1)).map((count) => 5 * count);
  const shuffled = Float64Array.from(drawsFrom(1).shuffled(baseline[2]));
  expect(check(replaced(baseline, { 2: shuffled }), cases).found).toEqual(["outlier 2"]);
  expect(check(baseline, replaced(cases, { 4: stranger })).found).toEqual([expect.stringMatching(/ 24$/)]);
});

test("a pair of a man and a woman is found, and a tumour that has lost Y or XIST is not", () => {
  const sexGenes = { xist: Uint32Array.of(0), y: Uint32Array.of(1) };
  const found = (...markers) => {
    const [baseline, other] = [cohort.baseline[0], cohort.cases[0]].map((sample, j) =>
      Float64Array.of(...markers[j], ...sample.slice(2)),
    );
    return check([baseline], [other], { sexGenes }).found;
  };
  expect(found([900, 1], [2, 700])).toEqual(["different-sex 1,0"]);
  expect(found([0, 700], [0, 90])).toEqual([]);
  expect(found([900, 0], [3, 0])).toEqual([]);
});

test("a check that the samples do not allow is not said to have been made", () => {
  const { baseline, cases } = cohort;
  expect(check([baseline[0]], [cases[0]]).sought).toEqual(["identical", "near-empty", "duplicated", "background"]);
  expect(check(baseline, cases).sought).toEqual(
    expect.arrayContaining(["outlier", "swapped-condition", "swapped-subject"]),
  );
  expect(check(baseline, cases, { paired: false }).sought).not.toContain("swapped-subject");
});

test("any small table gives finite numbers", () => {
  const count = fc.constantFrom(0, 0, 0.01, 1, 5, 300, 2 ** 40);
  const table = fc.integer({ min: 1, max: 6 }).chain((genes) => {
    const sample = fc.array(count, { minLength: genes, maxLength: genes }).map((counts) => Float64Array.from(counts));
    return fc.tuple(fc.array(sample, { minLength: 1, maxLength: 6 }), fc.array(sample, { maxLength: 6 }));
  });
  const property = fc.property(table, (groups) => {
    const { correlation, pc1, pc2, explained } = check(...groups);
    expect([...correlation, ...pc1, ...pc2, ...explained].every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.skipIf(!hasShared).each(["mcf7", "yeast"])("%s is clean replicates, and a swap in it is found", (name) => {
  const [table, sheet] = [`${name}.tsv`, `${name}.samples.tsv`].map((file) => readColumns(shared(`data/${file}`)));
  const [baseline, cases] = [...new Set(sheet.condition)].map((condition) =>
    sheet.sample.filter((_, i) => sheet.condition[i] === condition).map((sample) => numbers(table[sample])),
  );
  for (const paired of [true, false]) {
    expect(check(baseline, cases, { paired })).toMatchObject({ found: [], differentSubjects: false });
  }
  const { found } = check(replaced(baseline, { 0: cases[0] }), replaced(cases, { 0: baseline[0] }));
  expect(found).toEqual([`swapped-condition 0,${baseline.length}`]);
});
