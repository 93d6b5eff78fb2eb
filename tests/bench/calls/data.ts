import { openAsBlob } from "node:fs";
import { assignmentsOf, openFiles } from "../../../dist/node/index.js";
import { shared } from "../../support/data.ts";

export const sourceAt = async (path) => ({ path, blob: await openAsBlob(shared(path)) });

const opened = new Map();

async function open(name) {
  const stem = ["mcf7", "yeast"].includes(name) ? `data/${name}` : `data/people/${name}`;
  const paths =
    name === "tnbc" ? ["data/tnbc.tsv"] : [`${stem}.tsv${stem.includes("people") ? ".gz" : ""}`, `${stem}.samples.tsv`];
  const { dataset } = await openFiles(await Promise.all(paths.map(sourceAt)));
  const samples = assignmentsOf(dataset.design).map((one, i) => ({ ...one, counts: dataset.assay.values[i] }));
  return { dataset, genes: dataset.assay.genes, samples };
}

export const realData = (name) => opened.get(name) ?? opened.set(name, open(name)).get(name);

/** Two samples between which nothing has changed, each with up to five others of its condition for a panel. */
export async function nullPairs(name) {
  const { genes, samples } = await realData(name);
  const isPair = {
    blood: (a, b) => a.subject === b.subject && a.condition === "Fast",
    // Every two of yeast's 86 samples would be 1,807 pairs.
    yeast: (a, b) => a.condition === b.condition && (samples.indexOf(b) - samples.indexOf(a)) % 40 === 1,
  }[name];
  const pairs = samples.flatMap((a, i) =>
    samples.slice(i + 1).flatMap((b) => (a.condition === b.condition && (isPair?.(a, b) ?? true) ? [[a, b]] : [])),
  );
  return pairs.map((pair) => ({
    genes,
    counts: pair.map(({ counts }) => counts),
    panel: samples
      .filter((one) => one.condition === pair[0].condition && !pair.includes(one))
      .slice(0, 5)
      .map(({ counts }) => counts),
  }));
}
