import type { Species } from "../../annotation/collections.ts";
import { loadPacks } from "../../annotation/load.ts";
import { possibleSpecies } from "../../annotation/species.ts";
import { type Features, geneOfRow, type NamedFeatures } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import type { Run } from "../runtime/run.ts";

export interface Named {
  features: NamedFeatures;
  /** Absent unless built-in names apply. */
  species?: Species;
  /** Each row's place among the built-in human genes, or -1. */
  human?: Int32Array;
  /** How many rows have a symbol, and how many of those the file did not give. */
  named: number;
  given: number;
  geneOfRow: Uint32Array;
}

export function nameFeatures(run: Run, { genes, symbols: own }: Features): Promise<Named> {
  const { species: asked } = run.settings;
  return run.cache.latest("names", [run.idsOf([genes, own ?? genes]), asked], async () => {
    const bare = { genes, symbols: own };
    const possible = asked === "auto" ? possibleSpecies(bare) : asked === "none" ? [] : [asked];
    const packs =
      possible.length > 0 && genes.length > 0 && (await loadPacks([...new Set([...possible, "human" as const])]));
    const naming = packs ? await run.call("nameGenes", bare, possible, packs, asked !== "auto") : undefined;
    const { species, human, symbols = own, fullNames, otherNames, sharedAliases } = naming ?? {};
    const features = { genes, symbols, fullNames, otherNames, sharedAliases };
    const given =
      symbols?.filter((symbol, row) => symbol && symbol !== own?.[row] && !genes[row].includes(symbol)).length ?? 0;
    return {
      features,
      species,
      human,
      named: symbols?.filter(Boolean).length ?? 0,
      given,
      geneOfRow: geneOfRow(features),
    };
  });
}

export const namingNotes = ({ species, given }: Named): RunNote[] =>
  species && given > 0 ? [{ code: "named", species, given }] : [];
