// What the pathway views of every job share.
import { collectionName, ownCollection } from "../../annotation/collections.ts";
import type { MatchedSets } from "../../engine/steps/pathways.ts";
import type { Table } from "../../files/write/table.ts";
import { matchWords } from "../../model/features.ts";
import { wordsFor } from "./columns.ts";

export type FoldedSets = MatchedSets & { under: Int32Array; measured: Uint8Array };

export interface Collection {
  id: string;
  name: string;
  /** Its tested sets, best first. */
  order: Uint32Array;
  /** Those of them that are not folded under another. */
  heads: Uint32Array;
  /** Keeps apart the files of two collections. The first has none. */
  suffix: string;
}

/** Those with a tested set. */
export function collectionsIn({ collections, collection, under }: FoldedSets, all: Uint32Array): Collection[] {
  return collections
    .map((id, place) => ({ id, name: collectionName(id), order: all.filter((set) => collection[set] === place) }))
    .filter(({ order }) => order.length > 0)
    .map((one, i) => ({ ...one, heads: one.order.filter((set) => under[set] < 0), suffix: i > 0 ? `-${one.id}` : "" }));
}

export const byCollection = (sets: FoldedSets, order: Uint32Array): Uint32Array =>
  Uint32Array.from(collectionsIn(sets, order).flatMap((one) => [...one.order]));

/** How the user's own sets fit the counts; nothing for a built-in collection. */
export const fitWords = ({ match }: MatchedSets, { id }: Pick<Collection, "id">): string =>
  id === ownCollection && match ? `Gene sets: ${matchWords(match)}` : "";

export const foldedUnder = ({ under }: FoldedSets, { order }: Collection, head: number): Uint32Array =>
  order.filter((set) => under[set] === head);

/** The rows, then the sets that are folded under them, so that a download lacks none. */
export function withFolded({ under }: FoldedSets, { order }: Collection, rows: Uint32Array): Uint32Array {
  const shown = new Set(rows);
  return Uint32Array.of(...rows, ...order.filter((set) => !shown.has(set) && shown.has(under[set])));
}

/** The last columns of a table of pathways. */
export const collectionColumns = (
  { collections, collection, titles, names, under }: FoldedSets,
  order: Uint32Array,
): Table => [
  { name: "collection", values: wordsFor(order, (set) => collections[collection[set]]) },
  { name: "title", values: wordsFor(order, (set) => titles[set]) },
  { name: "similar_to", values: wordsFor(order, (set) => names[under[set]] ?? "") },
];

/** A set's counted genes, the largest change in the set's own direction first. */
export function membersOf({ rows, measured }: FoldedSets, set: number, log2fc: Float64Array): Uint32Array {
  const members = rows[set].filter((gene) => measured[gene]);
  const way = members.reduce((sum, gene) => sum + log2fc[gene], 0) < 0 ? -1 : 1;
  return members.sort((a, b) => way * (log2fc[b] - log2fc[a]));
}
