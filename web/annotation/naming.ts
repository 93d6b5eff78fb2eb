// Finds each row's gene in a species' table.
import { type Features, type NamedFeatures, namesInId } from "../model/features.ts";
import type { Species } from "./collections.ts";
import { fromSteps, type GenePack, type Packs, unpackGenes } from "./packs.ts";
import { ensemblPrefixes, hasEntrezIds } from "./species.ts";

export interface Naming extends Required<Omit<NamedFeatures, "genes">> {
  species: Species;
  /** Each row's place among the human genes, its orthologue's for a mouse; -1 for none. */
  human: Int32Array;
}

function placesBy(column: string): Map<string, number> {
  const places = new Map<string, number>();
  column
    .toUpperCase()
    .split("|")
    .forEach((cell, place) => {
      if (cell.includes(" ")) for (const value of cell.split(" ")) places.set(value, place);
      else if (cell) places.set(cell, place);
    });
  return places;
}

function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const looksLikeId = /^(ENS[A-Z]*\d|\d+$)/i;

/** Each row's place in the table, or -1. A file's own symbol wins over its id; an alias counts if it means one gene. */
function placesOf(features: Features, species: Species, pack: GenePack): number[] {
  const [byEnsembl, byEntrez, bySymbol, byAlias] = [pack.ensembl, pack.entrez, pack.symbols, pack.aliases].map(
    (column) => lazily(() => placesBy(column)),
  );
  const takesEntrez = hasEntrezIds(features);
  const ensemblId = new RegExp(`^${ensemblPrefixes[species]}0*(\\d+)(\\.|$)`, "i");
  function placeOf(name: string): number {
    const number = ensemblId.exec(name)?.[1];
    if (number) return byEnsembl().get(number) ?? -1;
    if (looksLikeId.test(name)) return (takesEntrez ? byEntrez().get(name) : -1) ?? -1;
    return bySymbol().get(name.toUpperCase()) ?? -1;
  }
  return features.genes.map((id, row) => {
    const own = features.symbols?.[row];
    const names = own ? [...namesInId(own), ...namesInId(id)] : namesInId(id);
    for (const name of names) {
      const place = placeOf(name);
      if (place >= 0) return place;
    }
    const alias = names.find((name) => !looksLikeId.test(name));
    return alias === undefined ? -1 : (byAlias().get(alias.toUpperCase()) ?? -1);
  });
}

function namingOf(features: Features, places: number[], species: Species, pack: GenePack, packs: Packs): Naming {
  const [official, names, ensembl, entrez, aliases] = [
    pack.symbols,
    pack.names,
    pack.ensembl,
    pack.entrez,
    pack.aliases,
  ].map((column) => column.split("|"));
  const symbols = features.genes.map((id, row) => {
    const own = features.symbols?.[row] ?? "";
    if (places[row] < 0 || (own && /[\p{L}\d]/u.test(own) && !looksLikeId.test(own))) return own;
    return (!own && namesInId(id).find((name) => !looksLikeId.test(name))) || official[places[row]];
  });
  const orthologues = pack.orthologues && fromSteps(pack.orthologues);
  const human = Int32Array.from(orthologues ? places.map((place) => (place < 0 ? -1 : orthologues[place])) : places);
  const humanNames = orthologues ? unpackGenes(packs, "human").names.split("|") : names;
  const fullNames = places.map((place, row) =>
    place < 0 ? "" : names[place] === "=" ? humanNames[human[row]] : names[place],
  );
  const withPrefix = (number: string) => ensemblPrefixes[species] + number.padStart(11, "0");
  const otherNames = places.map((place) =>
    place < 0
      ? ""
      : `${official[place]} ${aliases[place]} ${entrez[place]} ${ensembl[place].replace(/\d+/g, withPrefix)}`,
  );
  return { species, symbols, human, fullNames, otherNames, sharedAliases: new Map(pack.sharedAliases) };
}

/** Tables also list pseudogenes and the like, so half of the rows, or of the coding genes, is enough. */
const isRecognised = (places: number[]) =>
  places.filter((place) => place >= 0).length >= Math.min(places.length, 20_000) / 2;

/** In the first of the species that knows enough of the rows; when `isSure`, in the first whatever it knows. */
export function nameGenes(features: Features, species: Species[], packs: Packs, isSure: boolean): Naming | undefined {
  for (const one of species) {
    const pack = unpackGenes(packs, one);
    const places = placesOf(features, one, pack);
    if (isSure || isRecognised(places)) return namingOf(features, places, one, pack, packs);
  }
  return undefined;
}
