import { grouped, listed, quoted, sentences } from "./wording.ts";

/** The rows of an assay. */
export interface Features {
  genes: string[];
  /** Beside each id, where the file has them; "" for a gene without one. */
  symbols?: string[];
}

/** With what the built-in tables know of each row; "" for a row that they lack. */
export interface NamedFeatures extends Features {
  fullNames?: string[];
  /** The official symbol, then the aliases and ids that mean this gene alone, with spaces between. */
  otherNames?: string[];
  /** The symbols that an alias, in capitals, may stand for, where there are several. */
  sharedAliases?: Map<string, string[]>;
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
  /** Those of the unmatched that are aliases of several genes. */
  ambiguous: { alias: string; symbols: string[] }[];
}

export function matchWords({ total, matched, examples: { given, gene, symbol } }: Match): string {
  if (matched || !total) return `${grouped(matched)} of ${grouped(total)} ids match a gene in the counts.`;
  return (
    `None of ${grouped(total)} ids matches a gene in the counts: they look like ${quoted(given)}, ` +
    `and the counts' ids look like ${quoted(gene)}${symbol && ` (${quoted(symbol)})`}.`
  );
}

export const ambiguityWords = ({ ambiguous }: Pick<GeneMatch, "ambiguous">): string =>
  ambiguous
    .slice(0, 5)
    .map(({ alias, symbols }) => `${alias} can mean ${symbols.join(" or ")}.`)
    .join(" ");

/** What became of a list of genes, naming those that were not found. */
export function listWords(match: GeneMatch): string {
  const absent = match.unmatched.filter((id) => !match.ambiguous.some(({ alias }) => alias === id));
  return sentences(
    matchWords(match),
    match.matched > 0 && absent.length > 0 && `Not found: ${listed(absent)}.`,
    match.ambiguous.length > 0 && `${ambiguityWords(match)} Give the symbol that you mean.`,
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

/** TCGA and RSEM write two names in one id: TP53|7157, ENSG00000141510_TP53. A protein group has several. */
export const namesInId = (id: string): string[] =>
  /[|;]/.test(id) ? id.split(/[|;]/) : (/^(ENS[A-Z]*\d[\d.]+)[_: ](?!PAR_Y)(.+)/.exec(id)?.slice(1) ?? [id]);

function rowsByName(rows: number, namesOf: (row: number) => string[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (let row = 0; row < rows; row++) {
    for (const key of namesOf(row).map(geneKey)) {
      const found = index.get(key);
      if (found) {
        if (found.at(-1) !== row) found.push(row);
      } else if (key) index.set(key, [row]);
    }
  }
  return index;
}

const indexes = new WeakMap<object, GeneIndex>();

/** Finds an assay's rows by id or symbol, and failing that by another name. Ensembl versions and letter case are ignored. */
export function indexGenes(features: NamedFeatures): GeneIndex {
  const key = features.otherNames ?? features;
  if (!indexes.has(key)) indexes.set(key, buildIndex(features));
  return indexes.get(key) as GeneIndex;
}

function buildIndex({ genes, symbols, otherNames, sharedAliases }: NamedFeatures): GeneIndex {
  const index = rowsByName(genes.length, (row) => [
    genes[row],
    ...namesInId(genes[row]),
    ...namesInId(symbols?.[row] ?? ""),
  ]);
  let others: Map<string, number[]> | undefined;

  function rowsOf(id: string): readonly number[] {
    const rows = index.get(geneKey(id));
    if (!rows) {
      others ??= rowsByName(otherNames?.length ?? 0, (row) => otherNames?.[row].split(" ") ?? []);
      return others.get(geneKey(id)) ?? [];
    }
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
    const ambiguous = unmatched
      .map((alias) => ({ alias, symbols: sharedAliases?.get(geneKey(alias)) ?? [] }))
      .filter(({ symbols }) => symbols.length > 0);
    return { rows: [...new Set(given.flatMap(rowsOf))], total: given.length, matched, unmatched, ambiguous, examples };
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
