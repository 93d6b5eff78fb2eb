import { addFiles, datasetOf, withUse } from "../../web/index.ts";

const idsFor = (columns) => Array.from(Object.values(columns)[0], (_, gene) => `g${gene}`);

/** A data set of these columns, by sample name. */
export const tableOf = (columns, genes = idsFor(columns)) => datasetOf(genes, columns);

export const withFile = async (dataset, path, rows) =>
  (await addFiles(dataset, [{ path, blob: new Blob([rows.map((cells) => cells.join("\t")).join("\n")]) }])).dataset;

/** `sets` holds each set's rows, by its name. */
export const withSets = (dataset, sets, names = dataset.assay.genes) =>
  withFile(
    dataset,
    "sets.gmt",
    Object.entries(sets).map(([name, rows]) => [name, "", ...rows.map((row) => names[row])]),
  );

export const used = (dataset, samples, use) => ({ ...dataset, design: withUse(dataset.design, samples, use) });

export const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

export const inTier = ({ tiers }, tier) => tiers.filter((signed) => Math.abs(signed) === tier).length;
