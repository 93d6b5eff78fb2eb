import { tier } from "../../engine/runtime/core.ts";
import type { Table } from "../../files/write/table.ts";
import type { Conditions } from "../../model/design.ts";
import { fixed, readable } from "./numbers.ts";

type Cell = string | number;

/** A table with one row per item, and a column for each of `cells`. */
export function tableOf<Row>(rows: readonly Row[], cells: Record<string, (row: Row) => Cell>): Table {
  return Object.entries(cells).map(([name, cell]) => ({ name, values: rows.map(cell) }));
}

/** `values` in the given order; all missing when there are none, as for a method that failed. */
export function inOrder(values: ArrayLike<number>, order: Uint32Array): Float64Array {
  const picked = new Float64Array(order.length);
  if (values.length === 0) return picked.fill(Number.NaN);
  for (let i = 0; i < order.length; i++) picked[i] = values[order[i]];
  return picked;
}

export function wordsFor(order: Uint32Array, word: (row: number) => string): string[] {
  const words = new Array<string>(order.length);
  for (let i = 0; i < order.length; i++) words[i] = word(order[i]);
  return words;
}

export function geneColumns({ genes, symbols }: { genes: string[]; symbols?: string[] }, order: Uint32Array): Table {
  const ids = { name: "gene", values: wordsFor(order, (gene) => genes[gene]) };
  return symbols ? [ids, { name: "symbol", values: wordsFor(order, (gene) => symbols[gene]) }] : [ids];
}

/** A gene's symbol where it has one. */
export const geneName = ({ genes, symbols }: { genes: string[]; symbols?: string[] }, gene: number): string =>
  symbols?.[gene] || genes[gene];

const tierNames = Object.keys(tier);

export const tierName = (signed: number): string => tierNames[Math.abs(signed)];

/** Such as "4.2-fold", for a log2 change either way. */
export const foldWords = (log2fc: number): string =>
  `${readable(Number((2 ** Math.abs(log2fc)).toPrecision(2)))}-fold`.replace(/(\.\d)0-|\.0-/, "$1-");

export const intervalOf = (lower: number, upper: number): string =>
  Number.isNaN(lower) ? "–" : `${fixed(lower, 1)} to ${fixed(upper, 1)}`;

/** Puts the sign of a change into words, such as "higher in tumour". */
export function directionWords(conditions: Conditions): (change: number) => string {
  const [higher, lower] = [`higher in ${conditions.case}`, `lower in ${conditions.case}`];
  return (change) => (change > 0 ? higher : change < 0 ? lower : "none");
}
