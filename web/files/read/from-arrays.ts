import { isValid, type ValueKind } from "../../model/assay.ts";
import type { Dataset } from "../../model/dataset.ts";
import { proposeDesign } from "../../model/design.ts";
import { checkLimit } from "../../model/limits.ts";
import { Refusal } from "../../model/refusal.ts";
import { quoted } from "../../model/wording.ts";

/** A data set from counts that a program already holds, by sample name. Conditions and pairs are proposed from the names. */
export function datasetOf(
  genes: readonly string[],
  columns: Record<string, ArrayLike<number>>,
  kind: ValueKind = "counts",
): Dataset {
  const samples = Object.keys(columns);
  checkLimit("genes", genes.length, "The counts");
  checkLimit("samples", samples.length, "The counts");
  checkLimit("cells", genes.length * samples.length, "The counts");
  if (new Set(genes).size < genes.length) throw new Refusal("Each gene may be named only once.");
  const values = samples.map((sample) => {
    const column = Array.from(columns[sample]);
    if (column.length !== genes.length) {
      throw new Refusal(`${quoted(sample)} has ${column.length} counts for ${genes.length} genes.`);
    }
    const bad = column.findIndex((value) => !isValid(kind, value));
    if (bad >= 0)
      throw new Refusal(
        `${quoted(sample)} has ${column[bad]} for ${quoted(genes[bad])}, which is not ${kind === "counts" ? "a count" : "a possible value"}.`,
      );
    return Float64Array.from(column);
  });
  return {
    assay: { kind, genes: [...genes], samples, values },
    reading: { inputs: [], choices: {}, notes: [] },
    design: proposeDesign(samples),
    attachments: [],
  };
}
