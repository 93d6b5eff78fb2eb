import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { headline, readLink, withGroup } from "../../web/index.ts";
import { basisWords } from "../../web/report/compare/text.ts";
import { helpedCalls, patientsOf, spikedCohort } from "../support/cohorts.ts";
import { core } from "../support/core.ts";
import { hasShared, shared } from "../support/data.ts";
import { notesOf, openPaths, rowsOf, sharedEngine, textOfTables } from "../support/engine.ts";
import { drawsFrom, faults, spoiled } from "../support/faults.ts";
import { simulated } from "../support/simulated.ts";
import { range, tableOf, withSets } from "../support/tables.ts";

const engine = sharedEngine();
const settings = { methods: ["adaptive"] };

/** Every sample lies somewhere along one axis, as with cell mix. Independent noise alone would be too easy. */
const people = (() => {
  const { baseline, cases } = simulated({ replicates: 9, changed: 0, bcv: 0.05, depth: 6e6 });
  const draw = drawsFrom(1);
  const axis = baseline[0].map(() => 0.06 * draw.normal());
  const mixed = (counts, along = draw.normal()) =>
    counts.map((count, gene) => draw.poisson(count * Math.exp(along * axis[gene])));
  return baseline.map((counts, i) => [mixed(counts), mixed(cases[i])]);
})();

async function spiked(size, scenario, seed = 1, more = {}) {
  const { columns, truth } = spikedCohort(people, size, scenario, seed);
  const dataset = tableOf(columns);
  const { patients, cohort } = await patientsOf(engine, dataset, more);
  return { dataset, truth, patients, cohort, ...helpedCalls(patients, truth) };
}

test("null cohorts get no help and have nothing private", async () => {
  const property = fc.asyncProperty(fc.integer({ min: 3, max: 9 }), fc.nat(), async (size, seed) => {
    const { mostUnchanged, cohort } = await spiked(size, "null", seed);
    expect(mostUnchanged).toBeLessThanOrEqual(5);
    expect(rowsOf(cohort, "private")).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test.each(["shared", "non-responders", "patchy", "two subtypes"])(
  "%s: help adds half to recall or more, and is seldom false",
  async (scenario) => {
    const [helped, alone] = await Promise.all([spiked(9, scenario), spiked(9, scenario, 1, { alone: true })]);
    expect(helped.found).toBeGreaterThan(1.5 * alone.found);
    expect(helped.right).toBeGreaterThan(0.95 * helped.calls);
    expect([helped.mostUnchanged <= 5, alone.calls]).toEqual([true, 0]);
  },
);

test("the response tells who responded", async () => {
  const { cohort, truth } = await spiked(9, "non-responders");
  const responded = truth.map((changes) => changes.some((change) => change !== 0));
  expect(new Set(responded).size).toBe(2);
  expect(rowsOf(cohort, "subjects").map(({ response }) => response > 0.3)).toEqual(responded);
});

test("a non-responder with a background gains no call", async () => {
  const { columns, truth } = spikedCohort(people, 6, "non-responders", 1);
  const { patients } = await patientsOf(
    engine,
    tableOf({ ...columns, P3_after: spoiled(columns.P3_after, faults.background(20), drawsFrom(1)) }),
  );
  expect(helpedCalls(patients, truth).mostUnchanged).toBeLessThanOrEqual(5);
});

test("a patient who is opened has the numbers that the cohort wrote, and says what they rest on", async () => {
  const { dataset, patients, cohort } = await spiked(6, "shared");
  const opened = await engine.patient(dataset, settings, { subject: "P2" });
  expect(textOfTables(opened)).toEqual(textOfTables(patients[1]));
  expect(opened.tiers).toEqual((await engine.cohort(dataset, settings)).subjects[1].genes.tiers);
  expect(rowsOf(opened, "genes").filter(({ basis }) => basis === "cohort")).toHaveLength(cohort.subjects[1].helped);
  expect(basisWords(opened, opened.helped.indexOf(1))).toMatch(/other patients suggest a [\d.]+-fold (rise|fall)/);
});

test("alone, as under an old link, a patient is a lone pair", async () => {
  const { dataset } = await spiked(4, "shared");
  for (const given of [{ alone: true }, readLink("#v=1").settings]) {
    const [patient, pair] = await Promise.all(
      ["patient", "compare"].map((job) => engine[job](dataset, { ...given, ...settings }, { subject: "P1" })),
    );
    expect(patient.tiers).toEqual(pair.tiers);
  }
});

test("two patients get a paired test, and are told that they are judged alone", async () => {
  const { cohort } = await spiked(2, "shared");
  expect(rowsOf(cohort, "recurrence")[0].p).toBeLessThan(0.01);
  expect(notesOf(cohort)).toContainEqual(expect.stringMatching(/^Each patient was judged alone/));
});

test("a stronger shared change is not private, and a change that the others lack is", async () => {
  const folds = (i) => [i === 0 ? 300 : 2.2, i === 0 ? 300 : 1];
  const columns = people.slice(0, 6).flatMap(([before, after], i) => [
    [`P${i}_before`, before.map((count, gene) => (gene < 2 ? 500 : count))],
    [`P${i}_after`, after.map((count, gene) => (gene < 2 ? Math.round(500 * folds(i)[gene]) : count))],
  ]);
  const result = await engine.cohort(tableOf(Object.fromEntries(columns)), settings);
  expect(rowsOf(result, "private")).toMatchObject([{ gene: "g1", subject: "P0" }]);
  expect(rowsOf(result, "recurrence").find(({ gene }) => gene === "g0")).toMatchObject({ rose: 6, fell: 0 });
});

test("a pathway's shared change is tested too", async () => {
  const { dataset, truth } = await spiked(6, "shared");
  const falling = range(0, 3000).filter((gene) => truth[0][gene] < 0);
  const sets = {
    still: range(0, 3000)
      .filter((gene) => truth[0][gene] === 0)
      .slice(0, 60),
    falling: falling.slice(0, 60),
  };
  const [first, second] = rowsOf(await engine.cohort(await withSets(dataset, sets), settings), "pathways");
  expect(first).toMatchObject({ pathway: "falling", fell: 6, direction: "lower in after" });
  expect([first.fdr < 0.01, first.log2fc_high < 0, second.fdr > 0.05]).toEqual([true, true, true]);
});

describe("groups", () => {
  const grouped = (dataset, groups) => ({
    ...dataset,
    design: Object.entries(groups).reduce(
      (design, [group, subjects]) => withGroup(design, subjects, group),
      dataset.design,
    ),
  });

  test("differ where their changes do, the control being the reference", async () => {
    const { dataset, truth } = await spiked(8, "two subtypes");
    const result = await engine.cohort(
      grouped(dataset, { ill: ["P2", "P4", "P6", "P8"], wt: ["P1", "P3", "P5"] }),
      settings,
    );
    const sure = rowsOf(result, "groups").filter(({ fdr }) => fdr < 0.05);
    const gap = ({ gene }) => truth[1][gene.slice(1)] - truth[0][gene.slice(1)];
    expect(sure.filter((row) => row.log2fc * gap(row) > 0).length).toBeGreaterThan(Math.max(100, 0.9 * sure.length));
    expect(headline(result)).toContain(`The change differs between wt and ill in ${sure.length} genes.`);
    expect(notesOf(result)).toContainEqual(expect.stringMatching(/^In neither group.*: P7\.$/));
  });

  test("must be two, of two or more", async () => {
    const { dataset } = await spiked(4, "null");
    await expect(engine.cohort(grouped(dataset, { a: ["P1", "P2"], b: ["P3"] }))).rejects.toThrow(
      "They are: a (2), b (1).",
    );
  });
});

test("clustering keeps every point, and puts like beside like", () => {
  const property = fc.property(fc.array(fc.nat(3), { maxLength: 30 }), (kinds) => {
    const order = [...core.clusterOrder(kinds.map((kind, i) => Float64Array.of(10 * kind + (i % 3) / 10, Number.NaN)))];
    expect(order.toSorted((a, b) => a - b)).toEqual([...kinds.keys()]);
    expect(order.filter((point, place) => kinds[point] !== kinds[order[place - 1]])).toHaveLength(new Set(kinds).size);
  });
  fc.assert(property, { seed: 1 });
});

test.skipIf(!hasShared)("KLK3 fell in 6 of 6 prostates, and is not private", async () => {
  const result = await engine.cohort(
    await openPaths(...["tsv.gz", "samples.tsv"].map((end) => shared(`data/people/prostate.${end}`))),
  );
  const klk3 = rowsOf(result, "recurrence").find(({ gene }) => gene === "ENSG00000142515");
  expect(klk3).toMatchObject({ fell: 6, private_to: "" });
  expect(klk3.fdr).toBeLessThan(0.05);
});
