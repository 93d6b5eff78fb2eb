import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { readable } from "../../report/document/numbers.ts";
import { remarkOn, type Searched, type SearchRemark, searchRows } from "./search.ts";

/** A row is a number: a gene, a pathway or a patient. */
export interface Column {
  title: string;
  /** In rem. The first column also takes any room that is left. */
  width: number;
  isNumber?: boolean;
  /** What it is sorted by. */
  value(row: number): number | string;
  cell(row: number): ComponentChildren;
  /** Whether the first click puts the largest first. */
  descending?: boolean;
}

export const textColumn = (title: string, width: number, value: (row: number) => string): Column => ({
  title,
  width,
  value,
  cell: value,
});

export const numberColumn = (
  title: string,
  width: number,
  value: (row: number) => number,
  write = readable,
): Column => ({
  title,
  width,
  value,
  cell: (row) => write(value(row)),
  isNumber: true,
  descending: true,
});

export interface Sort {
  title: string;
  descending: boolean;
}

/** How many of `sorted` lie below `value`. */
function countBelow<T>(sorted: ArrayLike<T>, value: T): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Ties keep their order, and missing values go last either way. Only the values are sorted, with no comparison
 * function, which is several times quicker; each row then finds its place among them.
 */
export function sortRows(order: Uint32Array, { value }: Column, descending: boolean): Uint32Array {
  const size = order.length;
  const isText = size > 0 && typeof value(order[0]) === "string";
  const keys = isText ? new Array<string>(size) : new Float64Array(size);
  let present = 0;
  for (let i = 0; i < size; i++) {
    const key = value(order[i]);
    // Both of the marks of a missing value sort last.
    keys[i] = typeof key === "string" ? key.toUpperCase() || "\uffff" : key;
    if (key !== "" && !Number.isNaN(key)) present++;
  }
  const sorted = keys.slice().sort();
  const places = new Uint32Array(size);
  const starts = new Uint32Array(present + 2);
  for (let i = 0; i < size; i++) {
    const below = Number.isNaN(keys[i]) ? present : countBelow<number | string>(sorted, keys[i]);
    places[i] = descending && below < present ? present - 1 - below : below;
    starts[places[i] + 1]++;
  }
  for (let place = 0; place <= present; place++) starts[place + 1] += starts[place];
  const rows = new Uint32Array(size);
  for (let i = 0; i < size; i++) rows[starts[places[i]]++] = order[i];
  return rows;
}

export interface Rows extends SearchRemark {
  columns: Column[];
  /** Those that are left, as sorted. */
  rows: Uint32Array;
  total: number;
  sort?: Sort;
  /** One way, then the other, then back to the first order. */
  sortBy(column: Column): void;
  query: string;
  setQuery(query: string): void;
}

/** The row to show beside the table: the chosen one while it is listed, or else the best answer to the search. */
export const currentRow = ({ rows, isUnsettled }: Rows, chosen?: number): number | undefined =>
  chosen !== undefined && rows.includes(chosen) ? chosen : isUnsettled ? undefined : rows.at(0);

export const newTablePlace = () => ({ sort: signal<Sort | undefined>(), query: signal("") });

/** A table's order and search, for one that is to be found again as it was left. */
export type TablePlace = ReturnType<typeof newTablePlace>;

/** A long table's sorting, filter and search. Keep `order`, `columns`, a gene table's `searched` and `keep` with `useMemo`. */
export function useRows(
  order: Uint32Array,
  columns: Column[],
  searched: Searched,
  keep?: (row: number) => boolean,
  place?: TablePlace,
): Rows {
  const own = useMemo(newTablePlace, []);
  const state = place ?? own;
  const [sort, query] = [state.sort.value, state.query.value];
  const setSort = (next?: Sort) => {
    state.sort.value = next;
  };
  const setQuery = (next: string) => {
    state.query.value = next;
  };
  const sorted = useMemo(() => {
    const column = columns.find(({ title }) => title === sort?.title);
    return sort && column ? sortRows(order, column, sort.descending) : order;
  }, [order, columns, sort]);
  const found = useMemo(() => {
    const rows = searchRows(keep ? sorted.filter(keep) : sorted, searched, query, !sort);
    return { rows, ...remarkOn(searched, query, order, rows) };
  }, [sorted, keep, Array.isArray(searched) ? searched[0] : searched, query]);
  const sortBy = ({ title, descending = false }: Column) => {
    if (sort?.title !== title) setSort({ title, descending });
    else setSort(sort.descending === descending ? { title, descending: !descending } : undefined);
  };
  return { columns, ...found, total: order.length, sort, sortBy, query, setQuery };
}
