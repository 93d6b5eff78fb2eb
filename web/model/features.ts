import { grouped, quoted } from "./wording.ts";

/** The rows of an assay. */
export interface Features {
  genes: string[];
  /** Beside each id, where the file has them; "" for a gene without one. */
  symbols?: string[];
}

/** How well a list of ids fits an assay. */
export interface Match {
  /** How many distinct ids were given, and how many of them were found. */
  total: number;
  matched: number;
  /** A name from each side, to show what kind of id it uses. */
  examples: { given: string; gene: string; symbol: string };
}

export interface GeneMatch extends Match {
  /** The assay's rows that were named, each once, in the order of the ids. */
  rows: number[];
  unmatched: string[];
}

export function matchWords({ total, matched, examples: { given, gene, symbol } }: Match): string {
  if (matched || !total) return `${grouped(matched)} of ${grouped(total)} ids match a gene in the counts.`;
  return (
    `None of ${grouped(total)} ids matches a gene in the counts: they look like ${quoted(given)}, ` +
    `and the counts' ids look like ${quoted(gene)}${symbol && ` (${quoted(symbol)})`}.`
  );
}

/** Without its long lists, for keeping in a record. */
export const briefMatch = ({ total, matched, examples }: Match): Match => ({ total, matched, examples });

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

/** Finds an assay's rows by id or symbol, ignoring Ensembl versions and letter case. */
export function indexGenes({ genes, symbols }: Features): GeneIndex {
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
    const examples = { given: given[0] ?? "", gene: genes[0] ?? "", symbol: symbols?.[0] ?? "" };
    return { rows: [...new Set(given.flatMap(rowsOf))], total: given.length, matched, unmatched, examples };
  }
  return { rowsOf, match };
}

/** For each row, the first row of its gene: transcripts share a symbol. */
export function geneOfRow({ genes, symbols }: Features): Uint32Array {
  const firstRows = new Map<string, number>();
  return Uint32Array.from(genes, (_, row) => {
    const symbol = symbols?.[row];
    if (!symbol || !/[\p{L}\d]/u.test(symbol)) return row;
    if (!firstRows.has(symbol)) firstRows.set(symbol, row);
    return firstRows.get(symbol) as number;
  });
}

/** The ids in a pasted list, whether lines, commas, semicolons or spaces part them. */
export const splitGeneList = (text: string): string[] => text.split(/[\s,;"]+/).filter(Boolean);

export const looksLikeTranscript = (id: string): boolean => /^(ENS[A-Z]*T\d{6,}|[NX][MR]_\d+|FBtr\d+)/.test(id);
