export const exampleNames = {
  patient: "One patient: tumour and normal",
  cohort: "A cohort of 12 patients",
  "few-changes": "A study in which 8% of genes change",
  series: "One patient over time",
  outliers: "One tumour against 30 other people",
  proteome: "A proteome, with replicates",
  "many-changes": "A study in which half of the genes change",
};

export type ExampleName = keyof typeof exampleNames;

export const faultNames = {
  none: "Nothing",
  swapped: "Its labels are swapped",
  background: "Stray reads in every gene",
  duplicates: "Too little RNA, read many times over",
};

export interface Recipe {
  genes: number;
  replicates: number;
  changed: number;
  dispersion: number;
  effect: number;
  depth: number;
  fault?: keyof typeof faultNames;
}

export const recipes: Record<ExampleName, Recipe> = {
  patient: { genes: 12_000, replicates: 1, changed: 0.1, dispersion: 0.2, effect: 2, depth: 15e6 },
  cohort: { genes: 6_000, replicates: 12, changed: 0.08, dispersion: 0.2, effect: 2, depth: 8e6 },
  "few-changes": { genes: 6_000, replicates: 10, changed: 0.08, dispersion: 0.15, effect: 1, depth: 5e6 },
  series: { genes: 8_000, replicates: 5, changed: 0.06, dispersion: 0.12, effect: 2.5, depth: 10e6 },
  outliers: { genes: 6_000, replicates: 31, changed: 0.02, dispersion: 0.15, effect: 2.5, depth: 8e6 },
  proteome: { genes: 4_000, replicates: 6, changed: 0.08, dispersion: 0.12, effect: 1.5, depth: 5e6 },
  "many-changes": { genes: 6_000, replicates: 10, changed: 0.5, dispersion: 0.15, effect: 0.5, depth: 5e6 },
};

export const recipeKeys = [...Object.keys(recipes.patient), "fault"] as (keyof Recipe)[];
