// Nothing has changed in these pairs, and one library has a fault.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLink, runRecord } from "../../web/index.ts";
import { hasShared, shared } from "../support/data.ts";
import { notesOf, openPaths, rowsOf, sharedEngine } from "../support/engine.ts";
import { drawsFrom, faults, spoiled, withNearEmptyRows } from "../support/faults.ts";
import { simulated } from "../support/simulated.ts";
import { inTier, tableOf, used } from "../support/tables.ts";

const engine = sharedEngine();

/** Seven replicates, with as many genes that are off or nearly so as a real table has. */
const replicates = simulated({ genes: 5000, replicates: 4, changed: 0, bcv: 0.08, depth: 3e6 })
  .counts.slice(0, 7)
  .map((counts, j) => {
    const draw = drawsFrom(j + 1);
    return Float64Array.of(
      ...counts,
      ...Array.from({ length: 5000 }, (_, gene) => draw.poisson(20 * Math.exp(-gene / 600))),
    );
  });
const panel = Object.fromEntries(replicates.slice(2).map((counts, j) => [`normal_${j + 2}`, counts]));

function faultyPair(fault, { seed = 1, side = 1, withPanel = false } = {}) {
  const [first, second] = [0, 1].map((j) =>
    j === side ? spoiled(replicates[j], fault, drawsFrom(seed)) : replicates[j],
  );
  const dataset = tableOf({ normal_1: first, tumour_1: second, ...(withPanel && panel) });
  return engine.compare(withPanel ? used(dataset, Object.keys(panel), "panel") : dataset, { methods: ["adaptive"] });
}

test.each([
  ["background", 1, 60],
  ["unevenBackground", 1, 30],
  ["degraded", 0.3, 1.5],
  ["duplicated", 4, 150],
  ["unevenlyDuplicated", 4, 50],
  ["curvedBias", 0.1, 0.4],
])("%s from %d to %d gives at most 10 confident genes, alone or with a panel", async (name, least, most) => {
  const circumstances = fc.record({ seed: fc.nat(), side: fc.nat(1), withPanel: fc.boolean() });
  const property = fc.asyncProperty(fc.nat(20), circumstances, async (step, options) => {
    const fault = faults[name](least * (most / least) ** (step / 20));
    expect(inTier(await faultyPair(fault, options), 2)).toBeLessThanOrEqual(10);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test.each([
  ["background", faults.background(5), /tumour_1 has a background of about 5 reads .* genomic DNA/],
  ["duplicated", faults.duplicated(20), /tumour_1 seems to count each molecule about \d\d times/],
])("a finding names the cause: %s", async (kind, fault, words) => {
  const result = await faultyPair(fault);
  expect(rowsOf(result, "sample-checks").map(({ finding }) => finding)).toEqual([Number.NaN, kind]);
  expect(notesOf(result)).toContainEqual(expect.stringMatching(words));
});

test("a large change is still found beside a background", async () => {
  const tumour = spoiled(replicates[1], faults.background(5), drawsFrom(1)).map((count, gene) =>
    gene < 200 ? 40 * count + 500 : count,
  );
  const { tiers } = await engine.compare(tableOf({ normal: replicates[0], tumour }), { methods: ["adaptive"] });
  expect(tiers.subarray(0, 200).filter((signed) => signed === 2).length).toBeGreaterThan(180);
});

test("near-empty rows move no tier", async () => {
  const { counts } = simulated({ bcv: 0.2 });
  const plain = tableOf({ normal: counts[0], tumour: counts[1] });
  const { genes, columns } = withNearEmptyRows(plain.assay.genes, counts, 8000, drawsFrom(1));
  const [before, after] = await Promise.all(
    [plain, tableOf({ normal: columns[0], tumour: columns[1] }, genes)].map((one) => engine.compare(one)),
  );
  expect(Math.min(inTier(before, 1), inTier(before, 2))).toBeGreaterThan(10);
  expect(after.tiers.subarray(0, counts[0].length)).toEqual(before.tiers);
  expect(rowsOf(after, "genes").find(({ gene, mean }) => gene.startsWith("empty") && mean > 0).not_tested).toMatch(
    /too few reads/,
  );
});

describe("the material", () => {
  const bcvOf = async (bcv, settings) => {
    const { counts } = simulated({ bcv, changed: 0 });
    const { record } = await engine.compare(tableOf({ normal: counts[0], tumour: counts[1] }), {
      ...settings,
      methods: ["edger"],
    });
    return record.contrasts[0].fits[0].notes[0];
  };

  test("is judged from the pair, and is never quieter than a culture", async () => {
    expect(await bcvOf(0.03)).toEqual({ code: "own-bcv", value: 0.12 });
    expect(await bcvOf(0.3)).toEqual({ code: "own-bcv", value: expect.closeTo(0.3, 1) });
  });

  test("is as it was for an old link, for tissue and for the paper preset", async () => {
    for (const settings of [readLink("#v=1").settings, { material: "tissue" }]) {
      expect(await bcvOf(0.1, settings)).toEqual({ code: "assumed-bcv", value: 0.4 });
    }
    expect(await bcvOf(0.3, { preset: "paper" })).toEqual({ code: "assumed-bcv", value: 0.1 });
  });
});

test("a finding among the subjects goes with its patient", async () => {
  const { baseline, cases } = simulated({ replicates: 8, cohort: true });
  [cases[2], cases[5]] = [cases[5], cases[2]];
  const dataset = tableOf(
    Object.fromEntries(
      baseline.flatMap((counts, i) => [
        [`P${i}_normal`, counts],
        [`P${i}_tumour`, cases[i]],
      ]),
    ),
  );
  const settings = { methods: ["adaptive"] };
  const patients = [];
  await engine.cohort(dataset, settings, { onSubject: (result) => void patients.push(result) });
  const opened = await engine.compare(dataset, settings, { subject: "P2" });
  for (const result of [patients.find(({ subject }) => subject === "P2"), opened]) {
    expect(runRecord(result, dataset).notes).toContainEqual(expect.stringMatching(/P2_tumour match each other better/));
    expect(rowsOf(result, "sample-checks").map(({ finding }) => finding)).toEqual([
      "swapped-subject",
      "swapped-subject",
    ]);
  }
  expect(notesOf(patients.find(({ subject }) => subject === "P0")).join()).not.toContain("swapped");
});

test.skipIf(!hasShared)("the two biopsies without muscle are found, and no other sample", async () => {
  const dataset = await openPaths(...["tsv.gz", "samples.tsv"].map((end) => shared(`data/people/muscle.${end}`)));
  const { findings, samples } = await engine.checkSamples({
    ...dataset,
    design: { ...dataset.design, baseline: "basal", case: "rec" },
  });
  expect(findings.map(({ kind, samples: [one] }) => `${kind} ${samples[one].name}`).sort()).toEqual([
    "outlier GSM6107913",
    "outlier GSM6107999",
  ]);
});
