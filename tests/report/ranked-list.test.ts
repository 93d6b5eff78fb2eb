import { expect, test } from "vitest";
import { datasetOf, tablesOf, writeTable } from "../../web/index.ts";
import { sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();

const linesOf = (result) =>
  Buffer.from(
    writeTable(
      tablesOf(result)
        .find(({ name }) => name === "ranking")
        .build(),
    ),
  )
    .toString()
    .split("\n");

/** GSEA's RNK format: comment lines, then a name and a finite number with one tab between, and no name twice. */
function expectRnk(lines) {
  expect([lines[0], lines.at(-1)]).toEqual(["#gene\tscore", ""]);
  const rows = lines.slice(1, -1);
  expect(rows.filter((row) => !/^[^#\t"][^\t"]*\t-?\d+(\.\d+)?(e-?\d+)?$/.test(row))).toEqual([]);
  const [names, scores] = [0, 1].map((column) => rows.map((row) => row.split("\t")[column]));
  expect(new Set(names).size).toBe(rows.length);
  expect(scores.map(Number)).toEqual(scores.map(Number).sort((a, b) => b - a));
  return { names, scores };
}

test.each([
  ["one pair", { example: "patient" }],
  ["one pair, by votes alone", { example: "patient", methods: ["edger", "deseq"] }],
  ["groups", { example: "few-changes" }],
  ["a proteome with gaps", { example: "proteome" }],
])("the ranked list of %s is one that GSEA reads", async (_, settings) => {
  const { dataset } = await engine.simulate({ ...settings, genes: 2000 });
  const { names, scores } = expectRnk(linesOf(await engine.compare(dataset, settings)));
  expect(names.length).toBeGreaterThan(1000);
  // GSEA orders tied genes arbitrarily.
  expect(new Set(scores).size / scores.length).toBeGreaterThan(0.85);
});

test("of two rows with one symbol, the ranked list keeps the better", async () => {
  const genes = Array.from({ length: 300 }, (_, i) => `g${i}`);
  const normal = genes.map((_, i) => 100 + i);
  const { assay, ...rest } = datasetOf(genes, {
    normal,
    tumour: normal.map((n, i) => (i === 9 ? 50 * n : n + (i % 7))),
  });
  const symbols = genes.map((gene, i) => (i === 2 || i === 9 ? "TWICE" : gene));
  const { names } = expectRnk(linesOf(await engine.compare({ ...rest, assay: { ...assay, symbols } })));
  expect([names[0], names.length]).toEqual(["TWICE", 299]);
});
