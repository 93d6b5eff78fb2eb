// Settles what kind of value the files hold, and what follows from that for gaps and repeated rows.
import { type Assay, type Measure, valueKindNames } from "../../../model/assay.ts";
import { Refusal } from "../../../model/refusal.ts";
import { type Decision, pick, type ReadChoices, toggle } from "../choices.ts";
import { ask } from "../question.ts";
import type { Part } from "./read.ts";

const kindWords = { counts: "read counts", abundance: "abundances", log: "log values" };

export function settleKind(parts: Part[], { values, acceptValues }: ReadChoices, decisions: Decision[]): Measure {
  const telling =
    parts.find(({ look }) => look.kind !== "counts" && !look.isInDoubt) ??
    parts.find(({ look }) => look.isInDoubt) ??
    parts[0];
  const { look, name, noun } = telling;
  const asked = values ?? (acceptValues ? "counts" : undefined);
  const unlike = parts.find((part) => part.look.kind !== look.kind && !part.look.isInDoubt);
  if (!asked && (look.isInDoubt || unlike)) {
    const doubt = unlike
      ? `${name} seems to hold ${kindWords[look.kind]} and ${unlike.name} ${kindWords[unlike.look.kind]}, which cannot be compared. If all are of one kind, say which.`
      : `${name} may not hold read counts: ${look.why}. What are its values?`;
    throw ask(doubt, pick("values", valueKindNames));
  }
  const kind = asked ?? look.kind;
  const negative = parts.find((part) => part.negative)?.negative;
  if (negative && kind !== "log") {
    throw new Refusal(`${negative}, and ${kind === "counts" ? "a count" : "an abundance"} cannot be.`);
  }
  if (kind === "counts" && look.kind !== "counts" && !look.isInDoubt) {
    const doubt = `the values look like ${kindWords[look.kind]}, since ${look.why}`;
    const control = values
      ? pick("values", valueKindNames, kind)
      : toggle("acceptValues", "Take them as they look", "Take them for counts", true);
    decisions.push({ code: "values-accepted", file: name, doubt, control });
  } else {
    const why = kind === look.kind && !look.isInDoubt ? look.why : "you said so";
    decisions.push({ code: "values", kind: kindWords[kind], why, control: pick("values", valueKindNames, kind) });
  }
  return { kind, ...(noun && kind !== "counts" && { noun }) };
}

/** Repeated rows were summed as they were read, which for logarithms has to be their mean. */
export function averageRepeats({ genes, counts, summed }: Part): void {
  if (summed.size === 0) return;
  genes.forEach((gene, row) => {
    for (const column of counts) column[row] /= summed.get(gene) ?? 1;
  });
}

/** A spectrometer's 0 means that nothing was picked up, which is not the same as little being there. */
export function markUnmeasured({ kind, noun, values }: Assay, { missing }: ReadChoices, decisions: Decision[]): void {
  const isLogOfIntensity = kind === "log" && values[0].every((value) => !(value < 5) || value === 0);
  const withZeros = noun !== undefined && (kind === "abundance" || isLogOfIntensity);
  let gaps = 0;
  for (const column of values) {
    for (let row = 0; row < column.length; row++) {
      if (!Number.isNaN(column[row]) && (column[row] !== 0 || !withZeros)) continue;
      column[row] = missing === "zero" ? 0 : Number.NaN;
      gaps++;
    }
  }
  const percent = Math.ceil((100 * gaps) / (values.length * values[0].length));
  if (gaps > 0)
    decisions.push(
      missing === "zero" ? { code: "gaps-as-zero", percent } : { code: "not-measured", percent, withZeros },
    );
}
