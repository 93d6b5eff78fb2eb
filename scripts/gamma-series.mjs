// Writes core/numerics/gamma_series.hpp: two power series that tie a gamma variate to its normal score.
// With shape s, e = 1/s, x = s λ = s exp(t) and P[X ≤ x] = Φ(w √s), equating the densities gives
//   w w'² - e w'' - (exp(t) - 1) w' = 0     for w(t), and
//   (1 - e - λ) λ'² + e λ λ'' + w λ λ' = 0  for λ(w).
// In each, the coefficient of e^k and the n-th power enters that term of the left side as ±(n + 1) times itself.
import { writeFileSync } from "node:fs";

/** @typedef {number[][]} Series  Coefficients by power of e, then by power of the variable. */
const [orders, degrees] = [9, 20];
const width = degrees + 2 * orders; // Each order in e uses up two degrees of the one before.

/** @param {(k: number, n: number) => number | undefined} term @returns {Series} */
const series = (term) =>
  Array.from({ length: orders }, (_, k) => Array.from({ length: width }, (_, n) => term(k, n) ?? 0));
/** @param {Series} a @param {number} k @param {number} n */
const at = (a, k, n) => a[k]?.[n] ?? 0;
/** @param {Series} a */
const slope = (a) => series((k, n) => (n + 1) * at(a, k, n + 1));
/** @param {Series} a @param {Series} b */
const times = (a, b) =>
  series((k, n) => {
    let sum = 0;
    for (let i = 0; i <= k; i++) for (let j = 0; j <= n; j++) sum += at(a, i, j) * at(b, k - i, n - j);
    return sum;
  });

/** @param {number} constant @param {(y: Series, k: number, n: number) => number} residual */
function solve(constant, residual) {
  const y = series((k, n) => (k === 0 ? [constant, 1][n] : 0));
  y.forEach((row, k) => {
    for (let n = k === 0 ? 2 : 0; n < width - 2 * k; n++) row[n] = residual(y, k, n) / (n + 1);
  });
  return y;
}

/** @param {number} n @returns {number} */
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
const expm1 = series((k, n) => (k === 0 && n > 0 ? 1 / factorial(n) : 0));

const score = solve(0, (w, k, n) => {
  const d = slope(w);
  return at(slope(d), k - 1, n) + at(times(expm1, d), k, n) - at(times(w, times(d, d)), k, n);
});
const quantile = solve(1, (y, k, n) => {
  const d = slope(y);
  const square = times(d, d);
  const first = at(square, k, n) - at(square, k - 1, n) - at(times(y, square), k, n);
  return first + at(times(y, slope(d)), k - 1, n) + at(times(y, d), k, n - 1);
});

/** @param {string} name @param {Series} table */
function declare(name, table) {
  const rows = table.map((row, k) => row.slice(0, degrees).map((c) => c.toPrecision(Math.max(15 - 2 * k, 6))));
  return `inline constexpr Table ${name}{{${rows.map((row) => `{${row.join(", ")}},`).join("\n")}}};`;
}

writeFileSync(
  new URL("../core/numerics/gamma_series.hpp", import.meta.url),
  `#pragma once

// Written by scripts/gamma-series.mjs, which explains the series, and then formatted by clang-format.

#include <array>

namespace nof1::gamma_series {

/// Coefficients by power of 1 / shape, then by power of the variable.
using Table = std::array<std::array<double, ${degrees}>, ${orders}>;

/// The normal score over √shape, in powers of ln(x / shape).
${declare("score", score)}

/// x / shape, in powers of the normal score over √shape.
${declare("quantile", quantile)}

}  // namespace nof1::gamma_series
`,
);
