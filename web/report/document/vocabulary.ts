// Our sentences are written for genes and reads. This puts them in the words of whatever was measured.
import type { Measure } from "../../model/assay.ts";

/** For our own words only: never a name from a file, or a gene's or pathway's. */
export type Say = (text: string) => string;

export const asWritten: Say = (text) => text;

/** Longer phrases first. "%" is what one value is called. */
const forValues: [phrase: string, replacement: string][] = [
  ["read counts were", "the values were"],
  ["reads counted", "the total %"],
  ["sample's reads", "sample's total"],
  ["with any reads", "with a value"],
  ["with reads", "with a value"],
  ["no reads", "not measured"],
  ["too few reads", "too few values"],
  ["very few reads", "very little signal"],
  ["few reads", "a faint signal"],
  ["library sizes", "total %"],
  ["poor library", "poor run"],
  ["count, scaled to one depth", "%, normalised"],
  ["mean normalised count is higher", "percentile of % is higher"],
  ["mean count", "mean %"],
  ["count in", "% in"],
  ["log counts", "log values"],
  ["own counts", "own values"],
  ["the counts", "the values"],
  ["were summed", "were averaged"],
  ["summed into", "averaged into"],
];

/** Alone, as on an axis, these can only be nouns. */
const labels = /^(Count|Reads)$/;

const likeCase = (model: string, text: string) => (/^[A-Z]/.test(model) ? text[0].toUpperCase() + text.slice(1) : text);

export function vocabularyOf({ kind, noun }: Measure): Say {
  if (kind === "counts") return asWritten;
  const value = noun ? "intensity" : "abundance";
  const phrases = new Map(forValues.map(([phrase, replacement]) => [phrase, replacement.replace("%", value)]));
  const anyPhrase = new RegExp(`\\b(${[...phrases.keys()].join("|")})\\b`, "gi");
  const genes = /(?<!(?:human|mouse|sex) )\b(gene)(s?)\b(?! (?:sets?|names|Ontology)\b|-)/gi;
  return (text) => {
    if (labels.test(text)) return likeCase(text, value);
    const valued = text.replace(anyPhrase, (found) => likeCase(found, phrases.get(found.toLowerCase()) as string));
    return noun ? valued.replace(genes, (_, word, plural) => likeCase(word, noun) + plural) : valued;
  };
}
