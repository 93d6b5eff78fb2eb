import { ambiguityWords, geneKey, indexGenes, type NamedFeatures } from "../../model/features.ts";
import { quoted } from "../../model/wording.ts";

export interface SearchRemark {
  remark: string;
  /** While it is, no row may be opened as the answer to the search. */
  isUnsettled: boolean;
}

/** What a search looks through: lists of names by row, or genes with all their names. */
export type Searched = string[][] | NamedFeatures;

/** The rows that a query names outright, and what to say if it is an alias of several genes. */
function namedRows(features: NamedFeatures, query: string): { rows: number[]; remark: string } {
  const index = indexGenes(features);
  const match = index.match([query.trim()]);
  const meant = match.ambiguous.flatMap(({ symbols }) => symbols.flatMap(index.rowsOf));
  return { rows: [...match.rows, ...meant], remark: ambiguityWords(match) };
}

/** Letter case, an id's version, and whether words are parted by spaces, hyphens or underscores do not matter. */
export function searchRows(order: Uint32Array, searched: Searched, query: string, exactFirst: boolean): Uint32Array {
  const words = geneKey(query).split(/[\s_-]+/);
  const pattern = words.map((word) => word.replace(/[^\w]/g, "\\$&")).join("[\\s_-]+");
  if (!pattern) return order;
  const isGenes = !Array.isArray(searched);
  const lists = isGenes ? [searched.genes, searched.symbols ?? []] : searched;
  const named = new Set(isGenes ? namedRows(searched, query).rows : []);
  const [anywhere, whole, atWord] = [pattern, `^${pattern}$`, `\\b${pattern}`].map((source) => new RegExp(source, "i"));
  const isIn = (expression: RegExp, row: number) => lists.some((list) => expression.test(list[row] ?? ""));
  const isDescribed = (row: number) => isGenes && named.size === 0 && atWord.test(searched.fullNames?.[row] ?? "");
  const found = order.filter((row) => named.has(row) || isIn(anywhere, row) || isDescribed(row));
  if (!exactFirst) return found;
  const isExact = (row: number) => named.has(row) || isIn(whole, row);
  const exact = found.filter(isExact);
  return exact.length > 0 ? new Uint32Array([...exact, ...found.filter((row) => !isExact(row))]) : found;
}

/** Says when a search is ambiguous, or does not show the gene that was asked for, and why. */
export function remarkOn(searched: Searched, query: string, order: Uint32Array, shown: Uint32Array): SearchRemark {
  if (Array.isArray(searched) || !query.trim()) return { remark: "", isUnsettled: false };
  const { rows, remark } = namedRows(searched, query);
  if (remark) return { remark: `${remark} Choose the one that you mean.`, isUnsettled: true };
  if (rows.length > 0 ? rows.some((row) => shown.includes(row)) : shown.length > 0)
    return { remark: "", isUnsettled: false };
  const meant =
    rows.length > 0 ? rows : [...searchRows(Uint32Array.from(searched.genes.keys()), searched, query, false)];
  const inTable = new Set(order);
  const why =
    meant.length === 0
      ? "is not among the genes of your file"
      : meant.some((row) => inTable.has(row))
        ? "is in your file, but the filter or the marked list hides it"
        : "is in your file, but does not qualify for this table";
  return { remark: `${quoted(query.trim())} ${why}.`, isUnsettled: true };
}
