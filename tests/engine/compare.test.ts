import { beforeAll, describe, expect, test } from "vitest";
import { countTiers } from "../../web/engine/steps/tiers.ts";
import { datasetOf, headline } from "../../web/index.ts";
import { hasShared, shared } from "../support/data.ts";
import {
  mean,
  notesOf,
  openPaths,
  rowsOf,
  seededRandom,
  sharedEngine,
  textOfTables,
  truthOf,
} from "../support/engine.ts";

const engine = sharedEngine();
const reactome = shared("files/gmt/ReactomePathways.gmt");

describe("a simulated patient", () => {
  let dataset;
  let result;
  beforeAll(async () => {
    dataset = (await engine.simulate({ example: "patient", genes: 4000 })).dataset;
    result = await engine.compare(dataset);
  });

  test("is listed in adaptive's order, in the two tiers", () => {
    const rows = rowsOf(result, "genes");
    for (const row of rows) {
      expect(row.tier).toBe(
        row["adaptive.fdr"] < 0.05 ? "confident" : row["ensemble.fdr"] < 0.05 ? "candidate" : "none",
      );
      const members = ["degseq", "noiseq", "mixture", "edger"].map((id) => row[`${id}.fdr`]);
      if (row.baseline_count + row.case_count < 10) expect(row["ensemble.fdr"]).toBeNaN();
      else expect(row["ensemble.fdr"]).toBeCloseTo(mean(members.map((fdr) => (Number.isNaN(fdr) ? 1 : fdr))), 12);
      for (const { id } of result.methods) if (Number.isNaN(row[`${id}.fdr`])) expect(row.not_tested).toContain(id);
    }
    const scores = rows.filter((row) => row.mean > 0).map((row) => row["adaptive.score"]);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    const confident = rows.filter(({ tier }) => tier === "confident");
    expect(confident.length).toBeGreaterThan(20);
    expect(mean(confident.map(({ gene }) => +truthOf(dataset).includes(gene)))).toBeGreaterThan(0.85);
  });

  test("swapping baseline and case flips every fold change", async () => {
    const swapped = await engine.compare(dataset, {}, { baseline: "tumour", case: "normal" });
    const signs = (changes) => Array.from(changes, (change) => (Math.abs(change) > 1e-4 ? Math.sign(change) : 0));
    result.methods.forEach(({ id, log2fc }, m) => {
      expect(signs(swapped.methods[m].log2fc.map((change) => -change)), id).toEqual(signs(log2fc));
    });
    expect(rowsOf(swapped, "genes")[0].direction).toMatch(/in normal$/);
  });

  test("shuffling rows changes no deterministic result", async () => {
    const random = seededRandom(1);
    const order = [...result.genes.keys()]
      .map((gene) => [random(), gene])
      .sort()
      .map(([, gene]) => gene);
    const [normal, tumour] = dataset.assay.values.map((counts) => order.map((gene) => counts[gene]));
    const shuffled = await engine.compare(
      datasetOf(
        order.map((gene) => result.genes[gene]),
        { tumour, normal },
      ),
    );
    result.methods.forEach(({ id, fdr }, m) => {
      if (id === "noiseq" || id === "ensemble") return;
      const differences = order.map((gene, i) => Math.abs(shuffled.methods[m].fdr[i] - fdr[gene]) || 0);
      // The adaptive method bins genes of equal size in their input order.
      expect(Math.max(...differences), id).toBeLessThan(id === "adaptive" ? 0.01 : 1e-6);
    });
  });

  test("there are more candidates the less noise is assumed", async () => {
    const effect = await engine.materialEffect(result);
    const called = effect.slice(1).map(({ confident, candidates }) => confident + candidates);
    expect(called).toEqual(called.toSorted((a, b) => b - a));
    expect(called[0]).toBeGreaterThan(called.at(-1));
    expect(effect.find(({ material }) => material === "auto")).toMatchObject(countTiers(result.tiers));
  });

  test("an empty confident tier never reads as nothing having changed", async () => {
    const unchanged = (await engine.simulate({ example: "patient", genes: 4000, changed: 0 })).dataset;
    expect(headline(await engine.compare(unchanged))[0]).toContain("not separable from noise with one pair");
  });
});

describe("groups and panels", () => {
  let dataset;
  beforeAll(async () => {
    dataset = (await engine.simulate({ example: "few-changes", genes: 2000, replicates: 5 })).dataset;
  });
  const withPanel = (panel) =>
    engine.compare(
      { ...dataset, design: { ...dataset.design, panel } },
      {},
      { baseline: "control_1", case: "treated_1" },
    );

  test("two groups can be listed by votes, whatever the order of the columns", async () => {
    const result = await engine.compare(dataset, { lead: "majority" });
    const votes = rowsOf(result, "genes").map((row) => row.votes);
    expect(votes).toEqual(votes.toSorted((a, b) => b - a));
    expect(votes[0]).toBe(5);
    const { genes, samples, values: counts } = dataset.assay;
    const reversed = datasetOf(genes, Object.fromEntries(samples.map((name, i) => [name, counts[i]]).reverse()));
    expect(textOfTables(await engine.compare(reversed, { lead: "majority" }))[0]).toBe(textOfTables(result)[0]);
  });

  test("a panel may only be other baseline samples", async () => {
    const [plain, helped] = [await withPanel([]), await withPanel(["control_2", "control_3", "control_4"])];
    expect(helped.methods.at(-1).fdr).not.toEqual(plain.methods.at(-1).fdr);
    await expect(withPanel(["control_2", "control_3", "treated_2"])).rejects.toThrow("other baseline samples");
    await expect(withPanel(["control_1", "control_2", "control_3"])).rejects.toThrow("other baseline samples");
    await expect(withPanel(["control_2", "control_3"])).rejects.toThrow("at least 3");
  });

  test("a method that cannot be fitted says why, and the others stand", async () => {
    const result = await engine.compare(dataset, {}, { baseline: "control_1,control_2", case: "treated_1" });
    expect(result.methods.filter(({ failure }) => failure).map(({ id }) => id)).toEqual(["noiseq"]);
    expect(notesOf(result).join()).toContain("NOISeq could not be fitted");
    expect(rowsOf(result, "genes")[0]).toMatchObject({ votes: 5, "noiseq.p": Number.NaN });
  });
});

describe.skipIf(!hasShared)("public data", () => {
  test("the triple-negative tumour", async () => {
    const result = await engine.compare(await openPaths(shared("data/tnbc.tsv"), reactome));
    const genes = new Map(rowsOf(result, "genes").map((row) => [row.gene, row]));
    expect(countTiers(result.tiers).confident).toBe(249);
    expect(genes.get("ADIPOQ")).toMatchObject({ tier: "confident", direction: "lower in tumor" });
    expect(genes.get("COL11A1")).toMatchObject({ tier: "confident", direction: "higher in tumor" });
    const cellCycle = rowsOf(result, "pathways")
      .slice(0, 10)
      .filter(({ pathway }) => /cell.cycle/i.test(pathway));
    expect(new Set(cellCycle.map(({ direction }) => direction))).toEqual(new Set(["higher in tumor"]));
  });

  test.each(["mcf7", "yeast"])(
    "two replicates of one %s condition give next to nothing, at any depth",
    async (name) => {
      const dataset = await openPaths(shared(`data/${name}.tsv`), shared(`data/${name}.samples.tsv`), reactome);
      const { genes } = dataset.assay;
      const { nullPairs } = await engine.split(dataset, { nullPairs: 6 });
      const random = seededRandom(2);
      const thinned = (count) => {
        let kept = 0;
        for (let read = 0; read < count; read++) kept += random() < 0.25;
        return kept;
      };
      for (const thin of [(count) => count, thinned]) {
        const confident = [];
        for (const pair of nullPairs) {
          const data = datasetOf(genes, { before: pair.baseline.values, after: pair.case.values.map(thin) });
          const result = await engine.compare({ ...data, attachments: dataset.attachments }, { methods: ["adaptive"] });
          confident.push(countTiers(result.tiers).confident);
          expect(countTiers(result.pathways.tiers).confident).toBe(0);
        }
        expect(mean(confident)).toBeLessThanOrEqual(2);
      }
    },
  );
});
