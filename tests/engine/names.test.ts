import { describe, expect, test } from "vitest";
import { datasetOf, describeData } from "../../web/index.ts";
import { indexGenes } from "../../web/model/features.ts";
import { hasShared, shared } from "../support/data.ts";
import { notesOf, openPaths, rowsOf, sharedEngine } from "../support/engine.ts";
import { range, withFile } from "../support/tables.ts";

const engine = sharedEngine();
const tableOf = (ids) => datasetOf(ids, { normal: ids.map(() => 5), tumour: ids.map(() => 9) });
const named = (ids, settings, symbols) => {
  const dataset = tableOf(ids);
  return engine.nameGenes({ ...dataset, assay: { ...dataset.assay, symbols } }, settings);
};
const people = (name) => openPaths(shared(`data/people/${name}.tsv.gz`), shared(`data/people/${name}.samples.tsv`));

test.each([
  ["human", ["ENSG00000142515.14", "ENSG00000141736"], ["KLK3", "ERBB2"]],
  ["human", ["354", "2064"], ["KLK3", "ERBB2"]],
  ["human", ["KLK3|354", "ERBB2|2064"], ["KLK3", "ERBB2"]],
  ["mouse", ["ENSMUSG00000059552", "ENSMUSG00000029580"], ["Trp53", "Actb"]],
  ["mouse", ["22059", "11461"], ["Trp53", "Actb"]],
  ["mouse", ["Trp53", "Actb"], ["Trp53", "Actb"]],
  [undefined, ["ENSRNOG00000010756", "ENSRNOG00000034254"], undefined],
  [undefined, ["YAL001C", "YAL002W"], undefined],
  [undefined, range(1, 3000).map(String), undefined],
])("%s: %j", async (species, ids, symbols) => {
  const found = await named(ids);
  expect([found.species, found.features.symbols]).toEqual([species, symbols]);
});

test("a file's own symbols win, its gaps are filled, and the species can be overruled", async () => {
  const ids = ["ENSG00000142515", "ENSG00000141736"];
  const { features } = await named(ids, {}, ["myPSA", ""]);
  expect([features.symbols, features.fullNames[0]]).toEqual([["myPSA", "ERBB2"], "kallikrein related peptidase 3"]);
  expect((await named(ids, { species: "none" })).named).toBe(0);
});

test("an alias finds its gene, unless it could mean another", async () => {
  const index = indexGenes((await named(["ENSG00000142515", "ENSG00000141736", "ENSG00000136244"])).features);
  expect(["her2", "2064", "KLK3", "PSA", "HGF"].map((name) => index.rowsOf(name))).toEqual([[1], [1], [0], [], []]);
  expect(index.match(["PSA"]).ambiguous).toEqual([{ alias: "PSA", symbols: ["KLK3", "NPEPPS", "PSAT1"] }]);
});

describe("built-in sets", async () => {
  const { dataset } = await engine.simulate({ example: "patient" });
  const settings = { methods: ["adaptive"] };
  const pathways = async (data, more) => rowsOf(await engine.compare(data, { ...settings, ...more }), "pathways");

  test("the example changes real pathways", async () => {
    const best = (await pathways(dataset)).slice(0, 6).map(({ title, direction }) => `${title}, ${direction}`);
    expect(best).toEqual(
      expect.arrayContaining(["E2F targets, higher in tumour", "Fatty acid metabolism, lower in tumour"]),
    );
  });

  test("each collection is adjusted on its own", async () => {
    const [alone, all] = await Promise.all(
      [["hallmark"], ["hallmark", "reactome", "go"]].map((collections) => pathways(dataset, { collections })),
    );
    expect(all.filter(({ collection }) => collection === "hallmark")).toEqual(alone);
  });

  test("a mouse gets them through its orthologues", async () => {
    const genes = dataset.assay.genes.map((symbol) => symbol[0] + symbol.slice(1).toLowerCase());
    const rows = await pathways({ ...dataset, assay: { ...dataset.assay, genes } });
    expect(rows.slice(0, 6).map(({ title }) => title)).toContain("E2F targets");
  });

  test("a user's set that is named by a code shows its description", async () => {
    const own = await withFile(dataset, "w.gmt", [
      ["WP2446", "Retinoblastoma gene in cancer", ...dataset.assay.genes.slice(0, 60)],
    ]);
    expect((await pathways(own))[0]).toMatchObject({
      collection: "own",
      title: "Retinoblastoma gene in cancer (WP2446)",
    });
    expect(describeData(own).join()).toContain("60 of 60 ids match");
  });
});

describe.skipIf(!hasShared)("real patients", () => {
  test("a prostate pair alone has its genes named and androgen response near the top", async () => {
    const dataset = await people("prostate");
    let found = 0;
    for (const subject of ["R1", "R2", "R4", "R5", "R6", "R7"]) {
      const result = await engine.compare(dataset, {}, { subject });
      const expressed = result.symbols.filter((_, gene) => result.changes.mean[gene] >= 30);
      expect(expressed.filter(Boolean).length / expressed.length).toBeGreaterThan(0.8);
      found += rowsOf(result, "pathways")
        .slice(0, 3)
        .some(({ title, direction }) => title === "Androgen response" && direction === "lower in Post");
    }
    expect(found).toBeGreaterThanOrEqual(5);
  });

  test("overlapping sets are folded under a stronger one of their collection", async () => {
    const all = rowsOf(await engine.compare(await people("oral"), {}, { subject: "8" }), "pathways");
    const places = new Map(all.map(({ pathway }, place) => [pathway, place]));
    const folded = all.filter(({ similar_to }) => similar_to);
    expect(folded.length).toBeGreaterThan(10);
    for (const { pathway, similar_to, collection } of folded) {
      expect(places.get(similar_to)).toBeLessThan(places.get(pathway));
      expect(all[places.get(similar_to)]).toMatchObject({ collection, similar_to: "" });
    }
  });

  test("Entrez ids are named", async () => {
    const { species, named, features } = await engine.nameGenes(await people("seqc"));
    expect([species, named / features.genes.length > 0.8]).toEqual(["human", true]);
  });

  test("muscle in the oral normals is called cell mix, and treated cultures are not", async () => {
    const notes = async (name) => notesOf(await engine.cohort(await people(name), { methods: ["adaptive"] })).join();
    expect(await notes("oral")).toMatch(/cell mix.*skeletal muscle.*lower/);
    expect(await notes("airway")).not.toContain("cell mix");
  });
});
