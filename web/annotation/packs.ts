// The built-in data is gzipped JSON in base64. It stays packed until a worker is handed the part that it needs.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { ungzip } from "pako";
import type { CollectionId, Species } from "./collections.ts";

export type Packs = Partial<Record<Species | CollectionId, string>>;

/** Each text has one cell for each gene, with bars between; a cell's several values have spaces between. */
export interface GenePack {
  symbols: string;
  /** For a mouse gene, "=" is its human orthologue's name. */
  names: string;
  ensembl: string;
  entrez: string;
  /** Those that mean one gene. The others stand apart, in capitals, with their genes' symbols. */
  aliases: string;
  sharedAliases: [string, string[]][];
  /** For mouse: each one's place among the human genes, or -1, as steps from the one before. */
  orthologues?: number[];
}

interface SetPack {
  names: string[];
  descriptions: string[];
  /** Each character's code is the step to the next member's place among the human genes. */
  members: string[];
}

const unpack = <T>(text = ""): T => JSON.parse(new TextDecoder().decode(ungzip(fromBase64(text))));

export const unpackGenes = (packs: Packs, species: Species): GenePack => unpack(packs[species]);

export const unpackSets = (packs: Packs, id: CollectionId): SetPack => unpack(packs[id]);

export function fromSteps(steps: ArrayLike<number>): Int32Array {
  const places = Int32Array.from(steps);
  for (let i = 1; i < places.length; i++) places[i] += places[i - 1];
  return places;
}

export const membersIn = (text: string): Int32Array =>
  fromSteps(new Int32Array(text.length).map((_, i) => text.charCodeAt(i)));
