import type { FormName } from "./contrast.ts";
import type { Design } from "./design.ts";
import type { Match } from "./features.ts";
import type { SummedLibrary } from "./lanes.ts";

/** What to analyse, where it is not simply the design's two conditions. */
export interface Target {
  /** A condition, or sample names with commas between. */
  baseline?: string;
  case?: string;
  /** One subject's pair. */
  subject?: string;
}

/** One method on one contrast, without its numbers. The codes of its notes are the core's. */
export interface FitRecord<MethodNote> {
  method: string;
  options: { name: string; value: string }[];
  /** Why it could not be fitted; "" when it was. */
  failure: string;
  notes: MethodNote[];
}

export interface ContrastRecord<MethodNote> {
  name: string;
  /** What it was for. A study also makes pairs that are not the user's own; a cohort tests its patients together. */
  role: "main" | "own-noise" | "reference" | "bootstrap" | "null" | "shared" | "groups";
  form: FormName;
  baseline: string[];
  case: string[];
  /** The samples from which a method did learn the noise. */
  panel: string[];
  /** Unless it is two plain groups: over the baseline and then the case, the columns after the intercept, and the subjects. */
  design?: { columns: number[][]; subjects?: number[] };
  covariates?: { name: string; isNumber: boolean }[];
  fits: FitRecord<MethodNote>[];
  /** For groups, the method that made the list. */
  lead?: string;
  /** The methods that made each tier, where there was one. */
  confidentBy?: string;
  candidatesBy?: string;
}

export type FindingKind =
  | "identical"
  | "near-empty"
  | "duplicated"
  | "background"
  | "many-missing"
  | "outlier"
  | "different-sex"
  | "swapped-condition"
  | "swapped-subject";

export interface Finding {
  code: "finding";
  kind: FindingKind;
  samples: string[];
  /** How large the fault is, for the kinds that have a size. */
  value?: number;
}

/** What a job decided, left out or could not do. */
export type RunNote =
  | { code: "other-conditions"; samples: string[] }
  | { code: "no-partner"; samples: string[] }
  | { code: "panel-needs-pair"; samples: string[] }
  | { code: "panel-too-small"; subjects: string[] }
  | { code: "panel-not-taken" }
  | { code: "summed"; libraries: SummedLibrary[] }
  | { code: "lanes-kept"; libraries: SummedLibrary[] }
  | Finding
  | { code: "pooled"; people: { name: string; members: string[] }[] }
  | { code: "pairing-ignored"; subjects: number }
  | { code: "covariates-unused"; covariates: string[]; why: "pair" | "constant" }
  | { code: "design-not-taken"; methods: string[]; paired: boolean }
  | { code: "lead-failed"; method: string }
  | { code: "no-help"; fewest: number }
  | { code: "helped"; others: number }
  | { code: "subgroups"; subjects: string[][] }
  | { code: "no-group"; subjects: string[] }
  | { code: "no-tiers" }
  | { code: "no-form"; method: string; form: FormName }
  | { code: "no-set-tested"; min: number; max: number; match?: Match }
  | { code: "taken-for-reads" }
  | { code: "not-for-values"; methods: string[] }
  | { code: "one-sided"; baseline: number; case: number }
  | { code: "times"; column: string; times: string[] }
  | { code: "no-series"; subjects: string[] }
  | { code: "no-time"; samples: string[] }
  | { code: "lone-baseline"; subjects: string[] }
  | { code: "apart"; sample: string; spread: number }
  /** The references that do, and the widest spread among them. */
  | { code: "references-apart"; samples: string[]; spread: number }
  | { code: "not-references"; samples: string[] }
  | { code: "many-outliers"; samples: string[] }
  | { code: "related-references"; samples: number; subjects: number }
  | { code: "pairing-in-doubt" }
  | { code: "two-people"; subjects: string[] }
  | { code: "named"; species: string; given: number }
  | { code: "cell-mix"; types: { name: string; log2fc: number }[] }
  | { code: "private-not-sought"; fewest?: number }
  | { code: "different-subjects" }
  | { code: "refit-failed"; method: string; failed: number; regions: number; cause: string }
  | { code: "regions-too-small"; small: number; regions: number; fewest: number }
  | { code: "learned-restricts" }
  | { code: "target-missed"; target: number; byHand: boolean; best: number }
  | { code: "outside-scores"; method: string; pairs: string[] }
  | { code: "truth"; file: string; changed: number; unchanged?: number }
  | { code: "no-intervals" }
  | { code: "truth-not-for-pathways" }
  | { code: "self-judging" };

/** What was asked, decided and run. Every sentence about a run is worded from this. */
export interface RunRecord<MethodNote> {
  asked: { design: Design; target: Target };
  /** The design once the target had been applied. */
  design: Design;
  contrasts: ContrastRecord<MethodNote>[];
  notes: RunNote[];
  /** Time in each method. */
  seconds: Record<string, number>;
}
