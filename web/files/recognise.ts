import type { Entry } from "./bytes/entries.ts";
import type { ReadChoices } from "./choices.ts";
import { findLayout, type Layout } from "./counts/layout.ts";
import { areScoreHeadings } from "./gene-lists.ts";
import { isSheetHeading } from "./sheet/locate.ts";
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
import { looksLikeTranscript } from "./transcripts.ts";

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
  if (!header) return false;
  if (!layout) return true;
  const headings = layout.columns.map(({ heading }) => heading);
  if (headings.slice(0, 2).some((h) => (isIdHeading(h) && !/^id$/i.test(h)) || isSymbolHeading(h))) return false;
  const words = layout.columns.slice(1).filter(({ content }) => content === "text");
  const namesFactor = header.cells.slice(1).some((cell) => isConditionHeading(cell) || isSubjectHeading(cell));
  const hasFactorRow =
    rows.length < 12 && rows.some(({ cells }) => isConditionHeading(cells[0]) && !cells.some(isNumber));
  return (
    (namesFactor && (words.length > 0 || header.cells.some(isSampleHeading))) ||
    (isSampleHeading(header.cells[0]) && words.length > 0) ||
    (hasFactorRow && !layout.columns.some((c) => c.cells.filter(isNumber).length > 2))
  );
}

function kindOf(rows: Row[], fileName: string, layout?: Layout): Kind {
  if (rows.every((row) => filledCells(row) < 2)) return "list";
  const top = rows.find((row) => filledCells(row) > 1)?.cells ?? [];
  const headings = layout?.header ? layout.columns.map(({ heading }) => heading) : top;
  const rest = layout?.columns.filter(({ heading }) => !namesGenes(heading) && !isAnnotationHeading(heading));
  const hasCounts = rest?.some(({ content, index }) => content === "numbers" && index > 0) ?? false;
  if (/tx2gene|(?<![a-z])t2g|tr?ans?(cripts?)?.?(to|2).?genes?/i.test(fileName) && top.length < 10)
    return "transcript-map";
  if (areScoreHeadings(headings)) return "scores";
  if (/truth|validated/i.test(fileName) && (!hasCounts || headings.some(isFoldHeading))) return "truth";
  if (headings.length === 2 && isFoldHeading(headings[1])) return "truth";
  if (layout && headings.some(isResultHeading)) return "results";
  if (looksLikeGeneSets(rows)) return "gene-sets";
  if (looksLikeSheet(rows, layout)) return "sheet";
  if (
    hasCounts ||
    (layout && headings.slice(1).some(namesGenes) && rest?.some((c) => c.heading && c.content === "numbers"))
  )
    return "counts";
  return top.some(isTranscriptHeading) || rows.at(-1)?.cells.some(looksLikeTranscript) ? "transcript-map" : "other";
}

/** What a file is, from its role or else from its first lines. */
export function recognise({ path, role, worksheet }: Entry, text: Text, choices: ReadChoices): Recognised {
  const fileName = worksheet ?? path.slice(path.lastIndexOf("/") + 1);
  const hasTabs = text.head.some((line) => line.includes("\t"));
  const guessed = worksheet ? "tab" : guessDelimiter(text.head);
  if (role === "gene-sets" || /\.gmt(\.txt)?(\.gz)?$/i.test(fileName)) {
    return { kind: "gene-sets", delimiter: hasTabs ? "tab" : guessed };
  }
  if (role && role !== "counts") return { kind: role, delimiter: guessed };

  const under = (delimiter: DelimiterName): Recognised => {
    const rows = sampleRows(text, delimiters[delimiter]);
    const layout = findLayout(rows, choices.header);
    return { kind: kindOf(rows, fileName, layout), delimiter, layout };
  };
  // The choice of delimiter is about the counts; a sheet beside them keeps its own.
  const forced = choices.delimiter && !worksheet ? under(choices.delimiter) : undefined;
  const found = forced?.kind === "counts" ? forced : under(guessed);
  if (forced && forced !== found && found.kind === "counts") return forced;
  return found.kind === "results" && choices.acceptValues ? { ...found, kind: "counts" } : found;
}
