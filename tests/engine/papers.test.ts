import { beforeAll, describe, expect, test } from "vitest";
import { fixture, hasShared, readColumns, shared } from "../support/data.ts";
import { openPaths, rowsOf, sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();

function expectedRows(path) {
  const columns = readColumns(path);
  const value = (cell) =>
    cell === "NA"
      ? Number.NaN
      : Number.isNaN(+cell.replace("Inf", "Infinity"))
        ? cell
        : +cell.replace("Inf", "Infinity");
  return Object.values(columns)[0].map((_, row) =>
    Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, value(cells[row])])),
  );
}

const keyed = (rows, ...names) => new Map(rows.map((row) => [names.map((name) => row[name]).join(), row]));

const spreadsInR = keyed(expectedRows(fixture("papers/noiseq-spread.tsv")), "data", "statistic");

describe.skipIf(!hasShared).each([
  { name: "yeast", intersection: 3154, union: 6415, learned: 4799, chosen: { foldFrom: 1.1, cutoff: 0 } },
  { name: "mcf7", learned: 5997, chosen: { foldFrom: 1.2 } },
])("the paper preset on $name", ({ name, intersection, union, learned, chosen }) => {
  let dataset;
  let result;
  beforeAll(async () => {
    dataset = await openPaths(shared(`data/${name}.tsv`), shared(`data/${name}.samples.tsv`));
    result = await engine.study(dataset, { preset: "paper" });
  }, 600_000);

  /** Our run of NOISeq may be as far from R's as R's own seeds are from each other, on the table's worst row. */
  function compareWithR(table, keys, column, tolerance, involvesNoiseq) {
    const ours = keyed(rowsOf(result, table), ...keys);
    const theirs = keyed(expectedRows(shared(`expected/${name}/${table}.tsv`)), ...keys);
    expect([...ours.keys()].sort()).toEqual([...theirs.keys()].sort());
    const { spread } = spreadsInR.get(`${name},${column}`);
    for (const [key, row] of theirs) {
      const difference = Math.abs(ours.get(key)[column] - row[column]);
      expect(difference, key).toBeLessThanOrEqual(involvesNoiseq(row) ? spread : tolerance);
    }
    return { ours, theirs };
  }

  test("gives R's concordance in every cell of the grid", () => {
    const keys = ["fold_from", "fold_to", "cutoff", "genes", "method_a", "method_b"];
    compareWithR("concordance", keys, "jaccard", 0.002, (row) => row.method_b === "noiseq");
  });

  test("gives R's areas and calls", () => {
    const involvesNoiseq = ({ method, reference }) =>
      method === "noiseq" ||
      method === "ensemble" ||
      ["noiseq", "intersection", "majority", "union"].includes(reference);
    compareWithR("accuracy", ["pair", "method", "reference"], "roc_auc", 0.003, involvesNoiseq);
    const { ours, theirs } = compareWithR("accuracy", ["pair", "method", "reference"], "pr_auc", 0.003, involvesNoiseq);
    for (const [key, row] of theirs) {
      if (involvesNoiseq(row)) continue;
      expect(ours.get(key).calls, key).toBe(row.calls);
      expect(ours.get(key).recall, key).toBeCloseTo(row.recall, 3);
      if (row.calls === 0) expect(ours.get(key).precision).toBeNaN();
      else expect(ours.get(key).precision, key).toBeCloseTo(row.precision, 3);
    }
  });

  test("gives the standards and regions that R does", async () => {
    const { byVotes, selection } = result.standards;
    if (intersection) {
      expect(Math.abs(byVotes.at(-1) / intersection - 1)).toBeLessThan(0.02);
      expect(Math.abs(byVotes[0] / union - 1)).toBeLessThan(0.02);
    }
    expect(selection.parts[0].region).toMatchObject(chosen);
    const [best] = (await engine.study(dataset, { preset: "paper", search: "learned" })).standards.selection.parts;
    expect(best.concordance).toBeGreaterThanOrEqual(0.75);
    expect(best.voted).toBeGreaterThanOrEqual(0.98 * learned);
    expect(result.checks.differentSubjects).toBe(false);
  });
});
