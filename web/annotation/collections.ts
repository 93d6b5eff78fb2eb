export const speciesNames = { human: "Human", mouse: "Mouse" };
export type Species = keyof typeof speciesNames;

export const collectionNames = {
  hallmark: "Hallmark",
  reactome: "Reactome",
  go: "GO process",
  "cell-types": "Cell types",
};
export type CollectionId = keyof typeof collectionNames;

/** Stands for the sets in the user's own files. */
export const ownCollection = "own";

export const collectionName = (id: string): string => collectionNames[id as CollectionId] ?? "Your gene sets";

/** The releases that the build packs. */
export const versions = { sets: "MSigDB 7.5.1", human: "Ensembl 110", mouse: "Ensembl 102" };

export const annotationVersion = Object.values(versions).join(", ");

/** For a project that was saved with other built-in data than these. */
export const annotationChange = (saved = annotationVersion): string | undefined =>
  saved === annotationVersion
    ? undefined
    : `This project was saved with ${saved}, and this release has ${annotationVersion}. Gene names and pathways may differ.`;

export const credits =
  `Built-in gene sets are from ${versions.sets} (© Broad Institute, MIT and the Regents of the University of California; ` +
  "CC BY 4.0), which includes Reactome and the Gene Ontology, by way of msigdbr; they are cut to the genes measured. " +
  "Gene names are from Ensembl, by way of Ideogram.js (CC0), and orthologues from babelgene (MIT).";
