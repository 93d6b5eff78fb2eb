import type { CountTable } from "./dataset.ts";
import { grouped, quoted } from "./wording.ts";

export interface GeneMatch {
  /** The table's rows that were named, each once, in the order of the ids. */
  rows: number[];
  /** How many distinct ids were given, and how many of them were found. */
  total: number;
  matched: number;
  unmatched: string[];
  /** The same in a sentence, which shows an id from each side when nothing matched. */
  report: string;
}

export interface GeneIndex {
  /** The rows that an id or symbol names. A symbol may stand beside several ids. */
  rowsOf(id: string): readonly number[];
  match(ids: Iterable<string>): GeneMatch;
}

/** Only Ensembl and RefSeq ids lose their version: in AC009063.2 the number is part of the name. */
export function geneKey(id: string): string {
  const key = id.trim().toUpperCase();
  return key.includes(".") ? key.replace(/^(ENS[A-Z]*\d{6,}|[NX][MR]_\d+)\.\d+(_\d+)?$/, "$1") : key;
}

/** Finds a table's rows by id or symbol, ignoring Ensembl versions and letter case. */
export function indexGenes({ genes, symbols }: Pick<CountTable, "genes" | "symbols">): GeneIndex {
  const index = new Map<string, number[]>();
  const add = (name: string, row: number) => {
    const key = geneKey(name);
    const rows = index.get(key);
    if (rows) {
      if (rows.at(-1) !== row) rows.push(row);
    } else if (key) index.set(key, [row]);
  };
  genes.forEach((gene, row) => {
    add(gene, row);
    // TCGA and RSEM write both names in one id: TP53|7157, ENSG00000141510_TP53.
    const parts = gene.includes("|") ? gene.split("|") : /^(ENS[A-Z]*\d[\d.]+)[_: ](?!PAR_Y)(.+)/.exec(gene)?.slice(1);
    for (const part of parts ?? []) add(part, row);
    if (symbols) add(symbols[row], row);
  });

  function rowsOf(id: string): readonly number[] {
    const rows = index.get(geneKey(id)) ?? [];
    if (rows.length < 2) return rows;
    // Where case alone tells two genes apart, as in the fly, the exact spelling wins.
    const exact = rows.filter((row) => genes[row] === id || symbols?.[row] === id);
    return exact.length ? exact : rows;
  }

  function match(ids: Iterable<string>): GeneMatch {
    const given = [...new Set(ids)];
    const unmatched = given.filter((id) => rowsOf(id).length === 0);
    const matched = given.length - unmatched.length;
    const symbol = symbols?.[0] ? ` (${quoted(symbols[0])})` : "";
    const report =
      matched || !given.length
        ? `${grouped(matched)} of ${grouped(given.length)} ids match a gene in the counts.`
        : `None of ${grouped(given.length)} ids matches a gene in the counts: they look like ${quoted(given[0])}, ` +
          `and the counts' ids look like ${quoted(genes[0] ?? "")}${symbol}.`;
    return { rows: [...new Set(given.flatMap(rowsOf))], total: given.length, matched, unmatched, report };
  }
  return { rowsOf, match };
}

/** The ids in a pasted list, whether lines, commas, semicolons or spaces part them. */
export const splitGeneList = (text: string): string[] => text.split(/[\s,;"]+/).filter(Boolean);
