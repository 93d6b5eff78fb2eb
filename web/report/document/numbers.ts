import { grouped } from "../../model/wording.ts";

/** For reading, not for reuse: three significant digits, and a dash for a missing value. */
export function readable(value: number): string {
  if (Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  const sign = value < 0 ? "−" : "";
  if (size === Number.POSITIVE_INFINITY) return `${sign}∞`;
  if (Number.isInteger(size) || size >= 100) return sign + grouped(Math.round(size));
  return sign + (size < 0.001 ? size.toExponential(1) : size.toPrecision(3));
}

export const fixed = (value: number, decimals = 2): string =>
  Number.isFinite(value) ? value.toFixed(decimals).replace("-", "−") : readable(value);

export function percent(share: number): string {
  return Number.isNaN(share) ? "–" : `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}
