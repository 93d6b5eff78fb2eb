import type { Features } from "./features.ts";

/** Reads; amounts on a linear scale, such as TPM; or their logarithms. */
export type ValueKind = "counts" | "abundance" | "log";

/** Features by samples. Ids and names are unique, and counts are finite and not negative. */
export interface Assay extends Features {
  kind: ValueKind;
  samples: string[];
  /** Beside each sample, where each came from a file of its own: the path, by which a sheet may name it. */
  sampleFiles?: string[];
  /** One column per sample. NaN is a value that was not measured, which a count never is. */
  values: Float64Array[];
}
