import { looksLikeTranscript } from "../../model/features.ts";
import { limits, pastLimit } from "../../model/limits.ts";
import type { Entry } from "./bytes/entries.ts";
import type { ReadChoices } from "./choices.ts";
import { isSampleInDisguise } from "./counts/disguises.ts";
import { type Column, findLayout, type Layout } from "./counts/layout.ts";
import { findMatrix } from "./counts/matrices.ts";
import { areScoreHeadings } from "./gene-lists.ts";
import { isSetHeading } from "./gene-sets.ts";
import { isSeriesMatrix } from "./sheet/geo.ts";
import { isSheetHeading } from "./sheet/locate.ts";
import { areSignatureHeadings } from "./signatures.ts";
import type { Role } from "./source.ts";
import { type DelimiterName, delimiters, filledCells, guessDelimiter, type Row, sampleRows } from "./text/cells.ts";
import {
  isAnnotationHeading,
  isConditionHeading,
  isFoldHeading,
  isIdHeading,
  isResultHeading,
  isSampleHeading,
  isSubjectHeading,
  isSymbolHeading,
  isTranscriptHeading,
  namesGenes,
} from "./text/headings.ts";
import type { Text } from "./text/lines.ts";
import { isNumber } from "./text/numbers.ts";

/** A "list" has one column. "Other" is a table without counts, whose use may show when it is set beside them. */
export type Kind = Role | "results" | "list" | "other";

export interface Recognised {
  kind: Kind;
  delimiter: DelimiterName;
  /** Present wherever the file could be read as counts. */
  layout?: Layout;
}

/** Lines of very different lengths, with words or ids where a table of counts would have a header and zeros. */
function looksLikeGeneSets(rows: Row[]): boolean {
  const sets = rows.filter(({ cells }) => cells.length > 2);
  if (sets.length < 0.9 * rows.length || rows[0].cells.some((cell) => isSheetHeading(cell) || namesGenes(cell)))
    return false;
  if (sets.some(({ cells }) => isNumber(cells[1]) || cells.includes("0") || cells.slice(2).includes(""))) return false;
  return (
    new Set(sets.map(({ cells }) => cells.length)).size > Math.min(3, sets.length / 2 + 0.5) ||
    sets.every(({ cells }) => /^http/.test(cells[1]))
  );
}

function looksLikeSheet(rows: Row[], layout?: Layout): boolean {
  const header = rows.slice(0, 30).find((row) => filledCells(row) > 1 && row.cells.some(isSheetHeading));
  if (!header || !layout) return header !== undefined;
  const [first, ...others] = layout.columns;
  const isOverGenes = ({ heading }: Column) =>
    (isIdHeading(heading) && !/^id$/i.test(heading)) || isSymbolHeading(heading);
  if (layout.columns.slice(0, 2).some(isOverGenes)) return false;
  const words = others.filter(({ content }) => content === "text");
  if (rows.length > 40 && others.filter(({ content }) => content === "numbers").length > words.length) return false;
  if ([first, ...words].some(({ heading }) => isConditionHeading(heading) || isSubjectHeading(heading))) return true;
  if (
    isSampleHeading(first.heading) &&
    (words.length || others.some(({ heading }) => /^(group|condition)$/i.test(heading)))
  ) {
    return true;
  }
  // Samples across and factors down, one of which may be numbers.
  const hasFactorRow = rows.some(({ cells }) => isConditionHeading(cells[0]));
  return hasFactorRow && others.every(({ cells }) => cells.filter(isNumber).length <= 2);
}

function hasCounts({ columns }: Layout): boolean {
  const isSample = (column: Column) =>
    column.content === "numbers" &&
    !namesGenes(column.heading) &&
    (!isAnnotationHeading(column.heading) || isSampleInDisguise(column, columns));
  const areIdsLater = columns.slice(1).some(({ heading }) => namesGenes(heading));
  return columns.some((column) => isSample(column) && (column.index > 0 || (areIdsLater && column.heading !== "")));
}

function kindOf(rows: Row[], fileName: string, layout?: Layout): Kind {
  const top = rows.find((row) => filledCells(row) > 1)?.cells;
  if (!top) return "list";
  const headings = layout?.header ? layout.columns.map(({ heading }) => heading) : top;
  const isNamedTruth = /truth|validated/i.test(fileName);
  if (/tx2gene|(?<![a-z])t2g|trans(cripts?)?.?(to|2).?genes?/i.test(fileName) && top.length < 10)
    return "transcript-map";
  if (layout && findMatrix(layout.columns)) return "counts";
  if (
    top.length <= 3 &&
    top.some(isSetHeading) &&
    top.some(namesGenes) &&
    !rows.slice(1).some(({ cells }) => isNumber(cells[top.findIndex(isSetHeading)] ?? ""))
  )
    return "gene-sets";
  if (areSignatureHeadings(top)) return "signatures";
  if (areScoreHeadings(headings)) return "scores";
  if (headings.some(isFoldHeading) && (isNamedTruth || headings.length === 2)) return "truth";
  if (layout && headings.some(isResultHeading)) return "results";
  if (!layout && isNamedTruth) return "truth";
  if (looksLikeGeneSets(rows)) return "gene-sets";
  if (looksLikeSheet(rows, layout)) return "sheet";
  if (layout && hasCounts(layout)) return "counts";
  if (top.some(isTranscriptHeading) || rows.at(-1)?.cells.some(looksLikeTranscript)) return "transcript-map";
  if (/sample|design|coldata|pheno|targets?\./i.test(fileName)) return "sheet";
  return isNamedTruth ? "truth" : "other";
}

/** The first lines of what pipelines and portals leave beside their counts, under names that do not give it away. */
const byProducts = [
  /^Status\t.*\nAssigned\t/,
  /^id\tsubmitter_id\tentity_type/,
  /^(PrimaryGene\tSecondaryGenes|junction_?id\t|#?chrom\S*\tintron_start)/i,
];

export const isByProduct = ({ role }: Entry, { head }: Text): boolean =>
  (!role || role === "counts") && byProducts.some((start) => start.test(head.slice(0, 2).join("\n")));

export const areGeneSets = ({ path, role, worksheet }: Entry, { head }: Text): boolean =>
  role === "gene-sets" ||
  /\.gm[tx](\.txt)?(\.gz)?$/i.test(worksheet ?? path) ||
  (!role && /^\{.*"geneSymbols"/s.test(head.slice(0, 30).join("").slice(0, 5000)));

/** What a file is, from its role or else from its first lines. */
export function recognise(entry: Entry, text: Text, choices: ReadChoices): Recognised {
  const { path, role, worksheet } = entry;
  const fileName = worksheet ?? path.slice(path.lastIndexOf("/") + 1);
  const hasTabs = text.head.some((line) => line.includes("\t"));
  const guessed = worksheet ? "tab" : guessDelimiter(text.head);
  if (areGeneSets(entry, text))
    return { kind: "gene-sets", delimiter: hasTabs || text.head[0].startsWith("{") ? "tab" : guessed };
  // A series matrix has values too when it is of microarrays, and is then read for those unless it is said to be the sheet.
  const table = text.head.findIndex((line) => /^"?ID_REF/.test(line));
  const hasTable = table >= 0 && text.head.length > table + 3;
  if (isSeriesMatrix(text.head) && (role === "sheet" || !hasTable)) return { kind: "sheet", delimiter: "tab" };
  if (role && role !== "counts") return { kind: role, delimiter: guessed };

  const under = (delimiter: DelimiterName): Recognised => {
    const rows = sampleRows(text, delimiters[delimiter]);
    // Annotation and normalised columns may outnumber the samples, but not by this much.
    if (rows.some(({ cells }) => cells.length > 10 * limits.samples.most)) {
      throw pastLimit("samples", text.name);
    }
    const layout = findLayout(rows, choices.header);
    return { kind: kindOf(rows, fileName, layout), delimiter, layout };
  };
  // The choice of delimiter is about the counts; a sheet beside them keeps its own.
  const forced = choices.delimiter && !worksheet ? under(choices.delimiter) : undefined;
  const found = forced?.kind === "counts" ? forced : under(guessed);
  if (forced && forced !== found && found.kind === "counts") return forced;
  return found.kind === "results" && choices.acceptValues ? { ...found, kind: "counts" } : found;
}
