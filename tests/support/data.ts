import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

/** Public data is not ours to copy. Tests that need it are skipped unless it lies beside the checkout. */
export const shared = (path = "") => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
export const hasShared = existsSync(shared("data"));
export const fixture = (path) => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));

/** A plain or gzipped TSV, by column. */
export function readColumns(path) {
  const bytes = readFileSync(path);
  const text = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  const [header, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return Object.fromEntries(header.map((name, i) => [name, rows.map((row) => row[i])]));
}

export const numbers = (cells) => Float64Array.from(cells, (cell) => Number(cell.replace("Inf", "Infinity")));
