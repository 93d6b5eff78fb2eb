import fc from "fast-check";
import { expect, test } from "vitest";
import { datasetOf, headline, withLabel } from "../../web/index.ts";
import { likelyJob } from "../../web/model/likely-job.ts";
import { inTimeOrder } from "../../web/model/times.ts";
import { hasShared, shared } from "../support/data.ts";
import { notesOf, openPaths, rowsOf, sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const { dataset, log2fc } = await engine.simulate({ example: "series", genes: 3000 });
const { genes } = dataset.assay;
const bare = { species: "none" };

test.each([
  [["0", "2", "10"]],
  [["-30", "-15", "0"]],
  [["Fast", "3hr", "6hr", "day 1", "week2", "follow-up"]],
  [["D-7", "D0", "D14"]],
  [["ctr_0h", "act_6h", "act-12h"]],
  [["30 min", "1.5h", "2 hours"]],
  [["2023-12-30", "2024-01-02", "2024-03-01"]],
  [["02/03/2023", "25/03/2023", "01/04/2023"]],
  [["03/02/2023", "03/25/2023", "04/01/2023"]],
  [["9 Dec 2023", "Jan 5, 2024", "1-Feb-2024"]],
  [["pre", "cycle 2", "cycle 10", "relapse"]],
])("%j is put in order, however it is given", (labels) => {
  const shuffled = fc.shuffledSubarray(labels, { minLength: labels.length });
  fc.assert(
    fc.property(shuffled, (given) => void expect(inTimeOrder(given)).toEqual(labels)),
    { seed: 1, numRuns: 10 },
  );
});

test("true changes are found, and those that fade are said to return", async () => {
  const result = await engine.series(dataset, bare);
  const rows = rowsOf(result, "trajectories").filter(({ tier }) => tier === "confident");
  const found = [...new Set(rows.map(({ gene }) => genes.indexOf(gene)))];
  expect(found.length).toBeGreaterThan(60);
  expect(found.filter((gene) => log2fc[gene] === 0).length).toBeLessThan(0.05 * found.length);
  const returned = (parity) =>
    found.filter((gene) => gene % 2 === parity).map((gene) => result.subjects[0].genes.returned[gene]);
  expect(returned(0).filter(Boolean).length).toBeGreaterThan(0.8 * returned(0).length);
  expect(returned(1).filter(Boolean).length).toBeLessThan(0.05 * returned(1).length);
  expect(headline(result)[0]).toBe(`${found.length} genes changed confidently at some time after baseline.`);
});

test("a second baseline sample gives the noise, and the order can be set by hand", async () => {
  const confident = async (target) =>
    rowsOf(await engine.series(dataset, bare, target), "times").find(({ time }) => time === "week 1");
  const [two, one] = [await confident({}), await confident({ baseline: "baseline_1" })];
  expect([two.judged_by, one.judged_by]).toEqual(["the baseline's own noise", "one pair"]);
  const { times } = await engine.series(
    { ...dataset, design: { ...dataset.design, times: ["baseline", "week 5"] } },
    bare,
  );
  expect(times).toEqual(["week 5", "week 1", "week 2", "week 3", "week 4"]);
});

test("a later sample that is noisier than the baseline's repeats gets no calls for it", async () => {
  const [a, b] = dataset.assay.values;
  const noisy = b.map((count, gene) =>
    Math.round(count * Math.exp(0.8 * Math.sin(gene * 12.9898) + 0.6 * Math.sin(gene * 78.233))),
  );
  const data = datasetOf(genes, { day0_a: a, day0_b: b, day7: noisy });
  const design = withLabel(
    withLabel(data.design, ["day0_a", "day0_b"], "condition", "day0"),
    ["day7"],
    "condition",
    "day7",
  );
  expect(rowsOf(await engine.series({ ...data, design }, bare), "times")[0].confident).toBeLessThan(3);
});

test("values that are not counts make a series too", async () => {
  const logs = {
    ...dataset,
    assay: {
      ...dataset.assay,
      kind: "log",
      values: dataset.assay.values.map((column) => column.map((count) => (count < 20 ? Number.NaN : Math.log2(count)))),
    },
  };
  const found = rowsOf(await engine.series(logs, bare), "trajectories").filter(({ tier }) => tier === "confident");
  expect(found.length).toBeGreaterThan(60);
  expect(found.filter(({ gene }) => log2fc[genes.indexOf(gene)] === 0).length).toBeLessThan(0.05 * found.length);
});

test.skipIf(!hasShared)("real samples are given the job that fits, and repeats are blocked on the day", async () => {
  const open = (name) => openPaths(shared(`data/people/${name}.tsv.gz`), shared(`data/people/${name}.samples.tsv`));
  const jobs = {
    blood: "series",
    "t-cells": "series",
    "pbmc-tpm": "series",
    lymphoblasts: "outliers",
    muscle: "cohort",
    prostate: "cohort",
  };
  for (const [name, job] of Object.entries(jobs)) expect(likelyJob((await open(name)).design, 10), name).toBe(job);
  const result = await engine.series(await open("blood"), bare, { subject: "S17" });
  expect(rowsOf(result, "times").map(({ time, confident }) => [time, confident])[1]).toEqual(["6hr", 535]);
  expect(notesOf(result)[0]).toContain("Fast, 3hr, 6hr");
});
