import { type Features, namesInId } from "../model/features.ts";
import type { Species } from "./collections.ts";

export const ensemblPrefixes: Record<Species, string> = { human: "ENSG", mouse: "ENSMUSG" };

/** Evenly spread, since a table may be sorted. */
const someIn = (names: string[]): string[] => names.filter((_, i) => i % Math.ceil(names.length / 500) === 0);

const shareOf = (names: string[], pattern: RegExp): number =>
  names.filter((name) => pattern.test(name)).length / names.length;

/** Row numbers look like Entrez ids too, but those are sparse. */
export function hasEntrezIds({ genes }: Features): boolean {
  const ids = someIn(genes)
    .flatMap(namesInId)
    .filter((id) => /^\d+$/.test(id));
  return ids.length > someIn(genes).length / 2 && ids.some((id) => Number(id) > 5 * genes.length);
}

/** Whether the rows have only ids that mean nothing to a reader. */
export const hasBareIds = (features: Features): boolean =>
  !features.symbols && (shareOf(someIn(features.genes), /^ENS(MUS)?G\d/i) > 0.5 || hasEntrezIds(features));

/** The species that the look of the ids allows. Their tables decide among these. */
export function possibleSpecies(features: Features): Species[] {
  const ids = someIn(features.genes);
  if (shareOf(ids, /^ENS[A-Z]*\d/i) > 0.5) {
    return shareOf(ids, /^ENS[GT]\d/i) > 0.5 ? ["human"] : shareOf(ids, /^ENSMUS[GT]\d/i) > 0.5 ? ["mouse"] : [];
  }
  if (hasEntrezIds(features)) return ["human", "mouse"];
  const symbols = features.symbols ?? features.genes;
  // The rat spells its symbols as the mouse does, but for these families.
  if (symbols.filter((symbol) => /^(RGD\d|RT1-)/.test(symbol)).length > 5) return [];
  // Yeast's systematic names, numbered rows and simulated ones.
  if (shareOf(someIn(symbols), /^(Y[A-P][LR]\d{3}[CW]|\d+$|(gene|g)_?\d+$)/) > 0.5) return [];
  return [shareOf(someIn(symbols), /^[A-Z][a-z]/) > 0.5 ? "mouse" : "human"];
}
