import type { Features } from "./features.ts";

/** Reads; amounts on a linear scale, such as TPM; or their logarithms. */
export type ValueKind = "counts" | "abundance" | "log";

export const valueKindNames: Record<ValueKind, string> = {
  counts: "Read counts",
  abundance: "Abundances, such as TPM or intensities",
  log: "Log2 values",
};

export const featureNouns = ["protein", "metabolite"] as const;

/** What was measured, and how. */
export interface Measure {
  kind: ValueKind;
  /** What a row is; a gene when absent. */
  noun?: (typeof featureNouns)[number];
}

export const isValid = (kind: ValueKind, value: number): boolean =>
  Number.isNaN(value) ? kind !== "counts" : Number.isFinite(value) && (value >= 0 || kind === "log");

export const measureOf = ({ kind, noun }: Measure): Measure => ({ kind, ...(noun && { noun }) });

/** Features by samples. Ids and names are unique, and counts are finite and not negative. */
export interface Assay extends Features, Measure {
  samples: string[];
  /** Beside each sample, where each came from a file of its own: the path, by which a sheet may name it. */
  sampleFiles?: string[];
  /** One column per sample. NaN is a value that was not measured, which a count never is. */
  values: Float64Array[];
}
