// One species' genes, merged from the sources.
import { exported, fromIdeogram } from "./sources.mjs";

/** @typedef {{ symbol: string, name: string, ensembl: Set<number>, entrez: Set<number>, aliases: Set<string> }} Gene */

const organisms = { human: "homo-sapiens", mouse: "mus-musculus" };

/** In order of symbol, which packs best. @param {"human" | "mouse"} species @returns {Gene[]} */
export function genesOf(species) {
  /** @type {Map<string, Gene>} */
  const bySymbol = new Map();
  /** @type {Map<number, Gene>} */
  const byEnsembl = new Map();
  /** @type {Map<number, Gene>} */
  const byEntrez = new Map();
  /** @param {string} symbol */
  function called(symbol) {
    const gene = bySymbol.get(symbol) ?? {
      symbol,
      name: "",
      ensembl: new Set(),
      entrez: new Set(),
      aliases: new Set(),
    };
    bySymbol.set(symbol, gene);
    return gene;
  }

  for (const [, , , id, symbol, name = ""] of fromIdeogram("genes", organisms[species])) {
    // The mouse's many predicted genes have numbers for names, which say no more than their ids.
    if (!symbol || name.startsWith("predicted gene")) continue;
    const gene = called(symbol);
    gene.name ||= name.replace(/%[\dA-F]{2}/g, decodeURIComponent);
    byEnsembl.set(Number(id), gene);
  }
  // These tables are older, so a gene that has since been renamed is found by its id and keeps the old name as an alias.
  for (const [symbol, entrez, ensembl] of exported(species)) {
    if (!symbol) continue;
    const id = Number(ensembl.replace(/^\D+/, ""));
    const gene = bySymbol.get(symbol) ?? byEnsembl.get(id) ?? byEntrez.get(Number(entrez)) ?? called(symbol);
    gene.aliases.add(symbol);
    if (id && !byEnsembl.has(id)) byEnsembl.set(id, gene);
    if (entrez && !byEntrez.has(Number(entrez))) byEntrez.set(Number(entrez), gene);
  }
  for (const [id, gene] of byEnsembl) gene.ensembl.add(id);
  for (const [id, gene] of byEntrez) gene.entrez.add(id);
  for (const [symbol, ...aliases] of fromIdeogram("synonyms", organisms[species])) {
    for (const alias of aliases) bySymbol.get(symbol)?.aliases.add(alias);
  }

  // HGF is an alias of IL6, but must never mean anything but the gene HGF. Clones' names are not worth their bytes.
  const symbols = new Set([...bySymbol.keys()].map((symbol) => symbol.toUpperCase()));
  const clone =
    /^(FLJ|MGC|DKFZ|OTT|LOC|ENS|IMAGE|GA_|MOR\d|mKIAA|Gm\d|[A-Z]{1,2}\d{5}|RP\d+-|[bd][AJK]\d)|Rik$|[\s,|]|^\d*$/;
  for (const gene of bySymbol.values()) {
    gene.aliases = new Set(
      [...gene.aliases].filter((one) => !symbols.has(one.toUpperCase()) && !clone.test(one)).sort(),
    );
  }
  return [...bySymbol.values()].sort((a, b) => (a.symbol < b.symbol ? -1 : 1));
}

/** Each Entrez id's place among the genes. @param {Gene[]} genes */
export const placesByEntrez = (genes) =>
  new Map(genes.flatMap(({ entrez }, place) => [...entrez].map((id) => [id, place])));

/** For each mouse gene, the best-supported human orthologue's place, or -1. @param {Gene[]} mouse @param {Gene[]} human */
export function orthologues(mouse, human) {
  const [ofMouse, ofHuman] = [placesByEntrez(mouse), placesByEntrez(human)];
  const places = mouse.map(() => -1);
  // Three databases must agree, as in babelgene's own default.
  const pairs = exported("mouse").filter((row) => Number(row[4]) >= 3);
  for (const [, entrez, , other] of pairs.sort((a, b) => Number(a[4]) - Number(b[4]))) {
    const place = ofMouse.get(Number(entrez));
    if (place !== undefined) places[place] = ofHuman.get(Number(other)) ?? places[place];
  }
  return places;
}
