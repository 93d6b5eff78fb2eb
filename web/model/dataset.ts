/** Genes by samples, as read. Ids and names are unique, and every count is finite and not negative. */
export interface CountTable {
  genes: string[];
  /** Beside each id, where the file has them; "" for a gene without one. */
  symbols?: string[];
  samples: string[];
  /** Beside each sample, where each came from a file of its own: the path, by which a sheet may name it. */
  sampleFiles?: string[];
  /** One column per sample. */
  counts: Float64Array[];
}

/** What one sample stands for. */
export interface Assignment {
  sample: string;
  /** "" when it is not known. */
  condition: string;
  /** Joins a baseline sample and a case sample into a pair; "" when there is none. */
  subject: string;
  /** A study's side. With "auto" the split is drawn from the seed; "unused" leaves the sample out of every job. */
  set: "auto" | "reference" | "prediction" | "unused";
}

export interface Design {
  /** One per sample, in the table's order. */
  assignments: Assignment[];
  /** The conditions to compare; "" until recognised from the usual words or chosen, and never taken from the alphabet. */
  baseline: string;
  case: string;
  /** Other baseline samples, from which the adaptive method learns a pair's noise. */
  panel?: string[];
}

export interface GeneSet {
  name: string;
  description: string;
  members: string[];
}

export interface InputFile {
  name: string;
  sha256: string;
}

/** Everything that a job needs to know about the user's data. None of it belongs in settings or links. */
export interface Dataset {
  table: CountTable;
  design: Design;
  geneSets: GeneSet[];
  /** What was decided while reading, in plain words. */
  notes: string[];
  inputs: InputFile[];
  /** Genes known to have changed: a simulation's truth, or the user's validated list. */
  truth?: string[];
  /** Other methods' scores, brought by the user to be judged in a study. */
  outsideScores?: OutsideScores[];
}

/** One outside method's verdict on one subject's pair. */
export interface OutsideScores {
  method: string;
  /** "" when the file does not say, which suits a study with one prediction pair. */
  subject: string;
  /** An fdr can be cut into calls; a score (larger is stronger) only ranks. */
  kind: "fdr" | "score";
  genes: string[];
  values: Float64Array;
}
