import { type CollectionId, collectionNames, type Species, speciesNames } from "../annotation/collections.ts";
import { type ExampleName, exampleNames, faultNames, type Recipe } from "./examples.ts";
import { type Codec, choice, choiceOrNumber, type Fields, number, risingNumbers, someOf, yesOrNo } from "./field.ts";
import { methods, type OptionSpec } from "./methods.ts";

export type Preset = "recommended" | "paper";

/** Everything that decides a result, other than the data. It holds nothing about the data, so it can be shared. */
export interface Settings extends Partial<Recipe> {
  preset: Preset;
  material: "auto" | "tissue" | "isogenic" | number;
  /** Empty for the preset's methods. */
  methods: string[];
  /** Changes to the preset's options, by keys such as `edger.pair.bcv`. */
  options: Record<string, string>;
  seed: number;
  cut: number;
  minCount: "preset" | number;

  species: "auto" | Species | "none";
  collections: CollectionId[];
  minSetSize: number;
  maxSetSize: number;
  setTests: ("mixenrich" | "wilcoxon")[];

  /** A method's id, "majority" or "preset". */
  lead: string;
  unpaired: boolean;
  alone: boolean;

  top: number;
  vote: "intersection" | "majority" | "union" | number;
  folds: number[];
  cutoffs: number[];
  mode: "restrict" | "refit";
  search: "algorithm1" | "learned" | "stratified" | "manual";
  target: number;
  foldFrom: number;
  foldTo: "open" | number;
  minExpression: number;
  scope: "all" | "region";
  level: "genes" | "pathways";
  ranking: "preset" | "rank" | "fdr";
  selfJudging: boolean;
  bootstrap: number;
  nullPairs: number;

  example?: ExampleName;
}

export const defaultSettings: Settings = {
  preset: "recommended",
  material: "auto",
  methods: [],
  options: {},
  seed: 1,
  cut: 0.05,
  minCount: "preset",
  species: "auto",
  collections: ["hallmark", "reactome"],
  minSetSize: 15,
  maxSetSize: 500,
  setTests: [],
  lead: "preset",
  unpaired: false,
  alone: false,
  top: 0,
  vote: "majority",
  folds: [1, 1.1, 1.2, 1.3, 1.5],
  cutoffs: [0, 5, 10, 20, 30, 50],
  mode: "restrict",
  search: "algorithm1",
  target: 0.75,
  foldFrom: 1.5,
  foldTo: "open",
  minExpression: 30,
  scope: "all",
  level: "genes",
  ranking: "preset",
  selfJudging: false,
  bootstrap: 0,
  nullPairs: 0,
};

const count = (min: number, max: number) => number({ min, max, whole: true });
const fold = { min: 1, max: 1e6 };
const expression = { min: 0, max: 1e12 };

export const commonFields = {
  preset: {
    label: "Preset",
    help: "Recommended uses the safest form of each method; paper repeats the publications, hazards included.",
    ...choice({ recommended: "Recommended", paper: "As in the papers" }),
  },
  material: {
    label: "Material",
    help: "edgeR has to be told how much a gene varies by nature: its biological coefficient of variation (BCV). By default it takes the pair's own. The paper preset keeps 0.1 unless you give a number.",
    ...choiceOrNumber(
      {
        auto: "Judge from the pair",
        tissue: "Tissue from different people",
        isogenic: "Cell culture or an inbred strain",
      },
      { min: 0.01, max: 2 },
    ),
  },
  methods: {
    label: "Methods",
    help: "The methods to run, in place of the preset's.",
    ...someOf(Object.fromEntries(methods.map(({ id, name }) => [id, name]))),
  },
  seed: {
    label: "Seed",
    help: "Fixes every random draw, so that the same input gives the same result.",
    ...count(0, 2 ** 32 - 1),
  },
  cut: {
    label: "Cut",
    help: "A gene is called when its false discovery rate is below this. For NOISeq, the mixture model and the ensemble the value is only a score, not an error rate.",
    ...number({ min: 1e-12, max: 1 }),
  },
  minCount: {
    label: "Fewest reads",
    help: "Genes with a lower mean count are not tested in one pair, and are not counted in pathways. The recommended preset has 5, and the paper preset 0.",
    ...choiceOrNumber({ preset: "As in the preset" }, expression),
  },
  species: {
    label: "Species",
    help: "Human and mouse genes get built-in names and gene sets.",
    ...choice({ auto: "Recognise it from the ids", ...speciesNames, none: "Another: use no built-in names" }),
  },
  collections: {
    label: "Built-in gene sets",
    help: "Each collection is adjusted for its own number of sets, so adding one changes no other.",
    ...someOf(collectionNames),
  },
  minSetSize: {
    label: "Smallest pathway",
    help: "Gene sets with fewer expressed members are not tested.",
    ...count(1, 250_000),
  },
  maxSetSize: {
    label: "Largest pathway",
    help: "Gene sets with more expressed members are not tested.",
    ...count(1, 250_000),
  },
} satisfies Partial<Fields<Settings>>;

export const pairFields = {
  setTests: {
    label: "Published pathway tests",
    help: "Adds these tests as they were published; both call some pathways even where nothing has changed.",
    ...someOf({ mixenrich: "MixEnrich", wilcoxon: "N-of-1-pathways Wilcoxon" }),
  },
} satisfies Partial<Fields<Settings>>;

const possibleLeads = methods.filter(({ replicates, trueFdr }) => replicates && trueFdr);

export const groupFields = {
  lead: {
    label: "Lead method",
    help: "Whose calls and error rate make the list for groups. The majority's calls have no error rate; the paper preset uses them.",
    ...choice<string>({
      preset: "As in the preset",
      ...Object.fromEntries(possibleLeads.map(({ id, name }) => [id, name])),
      majority: "The majority of methods",
    }),
  },
  unpaired: {
    label: "Ignore the pairing",
    help: "Compares two groups as if no subject were in both. The paper preset always does.",
    ...yesOrNo,
  },
} satisfies Partial<Fields<Settings>>;

export const cohortFields = {
  alone: {
    label: "Judge each patient alone",
    help: "Takes no help from the other patients, so that only very large changes are confident.",
    ...yesOrNo,
  },
} satisfies Partial<Fields<Settings>>;

export const studyFields = {
  top: {
    label: "Top genes",
    help: "Above 0, each standard is its method's best-ranked genes, this many, whatever their false discovery rate.",
    ...count(0, 250_000),
  },
  vote: {
    label: "Vote",
    help: "How many methods must call a gene for it to count as changed: all, more than half, any, or at least a number.",
    ...choiceOrNumber(
      {
        intersection: "All methods (intersection)",
        majority: "More than half (majority)",
        union: "Any method (union)",
      },
      { min: 1, max: 32, whole: true },
    ),
  },
  folds: {
    label: "Fold windows",
    help: "Where the grid's windows of fold change start; the last has no upper end.",
    ...risingNumbers(fold),
  },
  cutoffs: {
    label: "Expression cutoffs",
    help: "The grid's cutoffs: a gene stays when its mean normalised count is higher.",
    ...risingNumbers(expression),
  },
  mode: {
    label: "Mode",
    help: "Restrict selects among calls made once on all genes; refit runs the methods again in each region, as published, which distorts their error rates.",
    ...choice({ restrict: "Restrict", refit: "Refit" }),
  },
  search: {
    label: "Search",
    help: "How the region is chosen: the first grid threshold to reach the target, the best of all thresholds, every grid cell that reaches it, or by hand.",
    ...choice({ algorithm1: "Algorithm 1", learned: "Self-learning", stratified: "Stratified", manual: "By hand" }),
  },
  target: {
    label: "Target concordance",
    help: "How well the methods must agree in a region: their median Jaccard index, from 0 (no shared calls) to 1 (the same calls).",
    ...number({ min: 0, max: 1 }),
  },
  foldFrom: { label: "Fold from", help: "The smallest fold change in a region chosen by hand.", ...number(fold) },
  foldTo: {
    label: "Fold below",
    help: "The fold change at which a region chosen by hand ends.",
    ...choiceOrNumber({ open: "No upper end" }, fold),
  },
  minExpression: {
    label: "Expression above",
    help: "The expression cutoff of a region chosen by hand.",
    ...number(expression),
  },
  scope: {
    label: "Judge on",
    help: "Whether the charts and recommendations use all genes, or only those in the chosen region.",
    ...choice({ all: "All genes", region: "The chosen region" }),
  },
  level: {
    label: "Level",
    help: "Whether standards and predictions are genes, or the pathways enriched in each method's calls.",
    ...choice({ genes: "Genes", pathways: "Pathways" }),
  },
  ranking: {
    label: "Curves rank by",
    help: "The papers rank genes by false discovery rate, ties and all; each method's own order keeps tied genes apart.",
    ...choice({ preset: "As in the preset", rank: "Each method's own order", fdr: "False discovery rate" }),
  },
  selfJudging: {
    label: "Let methods judge themselves",
    help: "For teaching only: also scores each method against its own replicated form, which can flatter it.",
    ...yesOrNo,
  },
  bootstrap: {
    label: "Bootstrap resamples",
    help: "Redraws the prediction pairs this many times, to put 95% intervals on areas and their differences.",
    ...count(0, 10_000),
  },
  nullPairs: {
    label: "Null pairs",
    help: "Runs every method on this many pairs from one condition, where every call is false.",
    ...count(0, 2_500),
  },
} satisfies Partial<Fields<Settings>>;

export const simulationFields = {
  example: { label: "Example", help: "Simulated data to use in place of files.", ...choice(exampleNames) },
  genes: { label: "Genes", help: "How many genes to simulate.", ...count(100, 250_000) },
  replicates: {
    label: "Samples per condition",
    help: "Replicates of each condition, or the patients of a cohort.",
    ...count(1, 2_500),
  },
  changed: { label: "Share changed", help: "The share of genes that truly change.", ...number({ min: 0, max: 0.6 }) },
  dispersion: {
    label: "Variation (BCV)",
    help: "How much a typical gene varies between replicates: about 0.1 in cultures and 0.4 in human tissue.",
    ...number({ min: 0.01, max: 2 }),
  },
  effect: {
    label: "Effect size",
    help: "The typical true change, in log2 units: 1 is twofold.",
    ...number({ min: 0.05, max: 8 }),
  },
  depth: { label: "Depth", help: "The mean number of reads per sample.", ...number({ min: 1e4, max: 1e11 }) },
  fault: { label: "Fault", help: "What has gone wrong with the first pair of samples.", ...choice(faultNames) },
} satisfies Partial<Fields<Settings>>;

/** The one schema, which drives forms, links, flags and the run record. */
export const fields: Fields<Omit<Settings, "options">> = {
  ...commonFields,
  ...pairFields,
  ...groupFields,
  ...cohortFields,
  ...studyFields,
  ...simulationFields,
};

/** For the jobs that leave no choice of method. */
const { seed, cut, minCount, species, collections, minSetSize, maxSetSize } = commonFields;
const oneMethodFields = { seed, cut, minCount, species, collections, minSetSize, maxSetSize };

/** The settings that each job reads. */
export const jobFields = {
  compare: { ...commonFields, ...pairFields, ...groupFields },
  cohort: { ...commonFields, ...pairFields, ...cohortFields },
  series: oneMethodFields,
  outliers: oneMethodFields,
  study: { ...commonFields, ...studyFields },
};

export type FieldKey = keyof typeof fields;

export function optionCodec({ choices, range }: OptionSpec): Codec<string | number> {
  const labels = Object.fromEntries(choices.map(({ value, label }) => [value, label]));
  if (!range) return choice(labels);
  return choices.length > 0 ? choiceOrNumber(labels, range) : number(range);
}
