import { grouped } from "../../../model/wording.ts";

export interface ValuesLook {
  /** Why the values are not counts; absent when they may be. */
  cause?: string;
  isFractional: boolean;
}

const logUnits = ["VST", "RLOG", "LOG2", "LOGCPM", "VOOM", "ZSCORE"];
const normalised = (unit: string, evidence: string) =>
  `the values are normalised${unit === "normalised" ? "" : ` (${unit})`}, not read counts: ${evidence}`;
export const logScale = (evidence: string): string => `the values are log-transformed, not read counts: ${evidence}`;

export function total(column: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < column.length; i++) sum += column[i] || 0;
  return sum;
}

function isWhole(column: Float64Array): boolean {
  for (let i = 0; i < column.length; i++) if (column[i] > Math.floor(column[i])) return false;
  return true;
}

/**
 * Tells estimated counts, which are fractional too, from TPM, FPKM and logarithms. Estimates keep many whole numbers
 * (genes whose reads are all their own) or else are large, and are seldom between 0 and 1.
 */
export function judgeValues(columns: Float64Array[], namedUnit?: string): ValuesLook {
  if (columns.every(isWhole)) return { isFractional: false };
  const stride = Math.ceil(columns.length / 6);
  const some = columns.filter((_, i) => i % stride === 0);
  let [count, whole, small, modest, largest] = [0, 0, 0, 0, 0];
  for (const column of some) {
    for (let i = 0; i < column.length; i++) {
      const value = column[i];
      if (!(value > 0)) continue;
      count++;
      if (Number.isInteger(value)) whole++;
      if (value < 1) small++;
      if (value < 50) modest++;
      if (value > largest) largest = value;
    }
  }
  const totals = some.map(total);
  const cause = (() => {
    if (totals.every((sum) => Math.abs(sum - 1e6) < 1e3)) {
      return normalised("TPM or CPM", `each column sums to ${grouped(1e6)}`);
    }
    if (whole >= count / 2) return undefined;
    if (namedUnit && logUnits.includes(namedUnit)) return logScale("its name or headings say so");
    if (namedUnit) return normalised(namedUnit, "its name or headings say so, and few are whole numbers");
    if (count >= 4 && largest <= 25) return logScale(`they are fractions, and none is above ${Math.ceil(largest)}`);
    if (totals.every((sum) => sum > 4e6)) return undefined;
    if (count >= 20 && whole < 0.08 * count && small > 0.15 * count) {
      return normalised("FPKM or TPM", "hardly any is a whole number, and many lie between 0 and 1");
    }
    if (count >= 200 && whole < 0.02 * count && modest > 0.6 * count) {
      return normalised("FPKM, TPM or CPM", "hardly any is a whole number, and most are small");
    }
    return undefined;
  })();
  return { cause, isFractional: true };
}
