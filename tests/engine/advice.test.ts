import { beforeAll, expect, test } from "vitest";
import { methodColour } from "../../web/charts/colours.ts";
import { standardOrVote } from "../../web/engine/study/curves.ts";
import { headline } from "../../web/index.ts";
import { recommendationListing } from "../../web/report/study/accuracy-listings.ts";
import { defaultView } from "../../web/settings/view.ts";
import { notesOf, rowsOf, sharedEngine, truthOf } from "../support/engine.ts";
import { used, withFile } from "../support/tables.ts";

const engine = sharedEngine();
const settings = { methods: ["edger", "deseq", "deseq2", "adaptive"] };
let example;
let dataset;
let plain;
beforeAll(async () => {
  example = (await engine.simulate({ example: "few-changes", genes: 1500 })).dataset;
  dataset = { ...example, attachments: [] };
  plain = await engine.study(dataset, settings);
});

/** The adaptive method's own rates on some of the pairs, as rows of a scores file. */
const scoresOf = (method, pairs) =>
  pairs.flatMap((pair) => {
    const { fdr } = plain.predictions[pair].predictions.find(({ evidence }) => evidence.method === "adaptive").evidence;
    return dataset.assay.genes.map((gene, g) => [
      gene,
      method,
      plain.split.pairs[pair].name,
      Number.isNaN(fdr[g]) ? 1 : fdr[g],
    ]);
  });
const withScores = (...rows) => withFile(dataset, "scores.tsv", [["gene", "method", "pair", "fdr"], ...rows.flat()]);

test("a method that covers one pair is compared on that pair, and ties with its own copy", async () => {
  const result = await engine.study(await withScores(scoresOf("whole", [0, 1, 2]), scoresOf("part", [1])), settings);
  const { name } = plain.split.pairs[1];
  expect(rowsOf(result, "differences").at(-1)).toMatchObject({
    method_a: "whole",
    method_b: "part",
    pr_difference: 0,
    pairs: name,
  });
  const lost = (method) =>
    rowsOf(result, "recommendations")
      .filter((row) => row.method === method && row.goal !== "precision")
      .map(({ wins, comparisons }) => comparisons - wins);
  expect(Math.min(...lost("part"), ...lost("whole"))).toBeGreaterThan(0);
  expect(recommendationListing(result).caption).toContain(`part was compared on ${name} alone.`);
});

test("one prediction pair gives no interval, and says why", async () => {
  const spare = plain.split.pairs.slice(1).flatMap(({ samples }) => samples.map(({ name }) => name));
  const one = used(
    used(
      dataset,
      plain.split.pairs[0].samples.map(({ name }) => name),
      "prediction",
    ),
    spare,
    "unused",
  );
  const result = await engine.study(
    used(
      one,
      plain.split.reference.map(({ name }) => name),
      "reference",
    ),
    { ...settings, bootstrap: 50 },
  );
  expect(rowsOf(result, "accuracy-summary").every(({ pr_auc_low }) => Number.isNaN(pr_auc_low))).toBe(true);
  expect(notesOf(result)).toContainEqual(expect.stringMatching(/^There are no intervals: with one prediction pair/));
});

test("none stands out where no method has an area", async () => {
  // In this region every gene has changed, so nothing can be ranked wrongly.
  const result = await engine.study(dataset, {
    ...settings,
    search: "manual",
    foldFrom: 3,
    minExpression: 50,
    scope: "region",
    vote: "union",
  });
  expect(rowsOf(result, "differences").every(({ pr_difference }) => Number.isNaN(pr_difference))).toBe(true);
  expect(rowsOf(result, "recommendations").filter(({ goal }) => goal === "ranking")).toMatchObject(
    Array(4).fill({ wins: 0, comparisons: 0 }),
  );
  expect(recommendationListing(result).table[1].values.at(-1)).toBe("None stands out");
  expect(headline(result).join()).not.toContain("leads");
});

test("one right call does not win on precision", async () => {
  const best = plain.items.findIndex((_, g) => plain.reference.calls.byGene[g] === plain.reference.calls.fitted);
  const rows = plain.split.pairs.map(({ name }) => [plain.items[best], "timid", name, 0]);
  const standings = rowsOf(await engine.study(await withScores(rows), settings), "recommendations");
  expect(standings.find(({ goal, method }) => goal === "precision" && method === "timid")).toMatchObject({
    wins: 0,
    comparisons: 0,
  });
});

test("a validated list with unchanged genes leaves the rest unknown, and is the standard on show", async () => {
  const changed = truthOf(example).slice(0, 20);
  const unchanged = dataset.assay.genes.filter((gene) => !truthOf(example).includes(gene)).slice(0, 30);
  const rows = [["gene", "log2fc"], ...changed.map((gene) => [gene, 1]), ...unchanged.map((gene) => [gene, 0])];
  const result = await engine.study(await withFile(dataset, "truth.tsv", rows), settings);
  expect(rowsOf(result, "differences")[0]).toMatchObject({ reference: "truth", genes: 50, changed: 20 });
  expect([standardOrVote(result, defaultView.standard), standardOrVote(result, "vote")]).toEqual(["truth", "majority"]);
});

test("a user's method that is named like one of ours has its own name and colour", async () => {
  const { methods } = await engine.study(await withScores(scoresOf("DESeq2", [0, 1, 2])), settings);
  expect(methods.at(-1)).toBe("DESeq2 (yours)");
  expect(new Set(methods.map(methodColour)).size).toBe(methods.length);
});
