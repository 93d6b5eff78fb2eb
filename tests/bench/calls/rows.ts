// What near-empty rows and lanes do to the calls, and false pathways.
import { addFiles, datasetOf } from "../../../dist/node/index.js";
import { drawsFrom, inLanes, shuffledNames, withNearEmptyRows } from "../../support/faults.ts";
import { judged, percent, printTable } from "../table.ts";
import { nullPairs, realData, sourceAt } from "./data.ts";

const seeds = [1, 2, 3];
const sizesOf = (tiers) => [2, 1].map((tier) => tiers.filter((signed) => Math.abs(signed) === tier).length);
const tableOf = (names, { genes, columns }) =>
  datasetOf(genes, Object.fromEntries(names.map((name, i) => [name, columns[i]])));

export async function nearEmptyRows(engine) {
  const { dataset, genes } = await realData("tnbc");
  const before = sizesOf((await engine.compare(dataset)).tiers);
  const rows = [{ "Rows added": 0, Confident: before[0], Candidates: before[1] }];
  for (const seed of seeds) {
    const padded = withNearEmptyRows(genes, dataset.assay.values, 40_000, drawsFrom(seed));
    const after = sizesOf((await engine.compare(tableOf(dataset.assay.samples, padded))).tiers);
    const moved = Math.max(...after.map((size, i) => Math.abs(size / before[i] - 1)));
    rows.push({
      "Rows added": "40,000",
      Confident: after[0],
      Candidates: after[1],
      Moved: judged("near-empty rows", moved, { most: 0.05 }, percent),
    });
  }
  printTable("Near-empty rows added to TNBC", rows);
}

export async function lanes(engine) {
  const rows = [];
  for (const [naming, name] of Object.entries({
    P1_normal_L001: (side, lane) => `P1_${side}_L00${lane}`,
    normal_1: (side, lane) => `${side}_${lane}`,
  })) {
    const found = [];
    for (const seed of seeds) {
      const { genes, counts } = (await nullPairs("blood"))[seed];
      const columns = counts.flatMap((library) => inLanes(library, 4, drawsFrom(seed)));
      const names = ["normal", "tumour"].flatMap((side) => [1, 2, 3, 4].map((lane) => name(side, lane)));
      found.push(await engine.compare(tableOf(names, { genes, columns })));
    }
    rows.push({
      "Named as": naming,
      "Summed to one pair": `${found.filter(({ isPair }) => isPair).length} of ${found.length}`,
      "Most confident genes": judged(
        "lanes",
        Math.max(...found.map(({ trusted }) => trusted.filter(Boolean).length)),
        { most: 10 },
        String,
      ),
    });
  }
  printTable("A null pair of blood in four lanes", rows);
}

export async function shuffledPathways(engine) {
  const { genes, samples } = await realData("mcf7");
  const chosen = [...new Set(samples.map(({ condition }) => condition))].flatMap((side) =>
    samples.filter(({ condition }) => condition === side).slice(0, 3),
  );
  const names = ["control", "treated"].flatMap((side) => [1, 2, 3].map((i) => `${side}_${i}`));
  const rows = [];
  for (const added of [0, 40_000]) {
    const found = [];
    for (const seed of seeds) {
      const [draw, columns] = [drawsFrom(seed), chosen.map(({ counts }) => counts)];
      const table = tableOf(names, withNearEmptyRows(shuffledNames(genes, columns, draw), columns, added, draw));
      const { dataset } = await addFiles(table, [await sourceAt("files/gmt/ReactomePathways.gmt")]);
      found.push(sizesOf((await engine.compare(dataset)).pathways.tiers));
    }
    rows.push({
      "Near-empty rows": added,
      "Most confident pathways": judged(
        "shuffled pathways",
        Math.max(...found.map(([confident]) => confident)),
        { most: 3 },
        String,
      ),
      "Most candidates": Math.max(...found.map(([, candidates]) => candidates)),
    });
  }
  printTable("Reactome on MCF7, 3 against 3, with names shuffled among genes of like expression", rows);
}
