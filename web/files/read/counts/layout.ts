import { filledCells, type Row, usualWidth } from "../text/cells.ts";
import { isConditionHeading, isCountHeading, isSubjectHeading, namesGenes } from "../text/headings.ts";
import { isMissing, isNumber } from "../text/numbers.ts";

export interface Column {
  index: number;
  /** "" where the header is silent, or there is none. */
  heading: string;
  /** Under a two-row header, what the second row says that the column holds. */
  measure?: string;
  content: "numbers" | "text" | "nothing";
  /** Some of its cells, without the missing ones. */
  cells: string[];
}

/** Where a table's header is, and what its columns hold. */
export interface Layout {
  header?: Row;
  /** The first line that may hold a gene. */
  firstLine: number;
  /** Rows above the table, other than comments. */
  titles: Row[];
  /** R writes no heading over its row names. */
  isHeaderShort: boolean;
  columns: Column[];
}

/** A row of labels under the header, such as each sample's condition. */
export const isLabelRow = (first: string): boolean => isConditionHeading(first) || isSubjectHeading(first);

const isComment = ({ cells }: Row) => /^[#!]/.test(cells[0]);

function columnsOf(body: Row[], width: number): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const all = body.map((row) => row.cells[index] ?? "");
    // A few plain counts settle it, which saves time on wide tables.
    const isPlain = all.length > 8 && all.slice(-8).every((cell) => /^\d+$/.test(cell));
    const cells = isPlain && index > 2 ? all.slice(-8) : all.filter((cell) => !isMissing(cell));
    // A column that is partly numbers is a sample with bad cells, to be pointed at and not passed over.
    const content = !cells.length
      ? "nothing"
      : cells.filter(isNumber).length >= 0.3 * cells.length
        ? "numbers"
        : "text";
    return { index, heading: "", content, cells };
  });
}

function findHeader(rows: Row[], body: Row[], forced?: "yes" | "no"): { header?: Row; firstData: Row } {
  const columns = columnsOf(body, usualWidth(body));
  const first = Math.max(
    0,
    columns.findIndex((column) => column.content !== "nothing"),
  );
  const numeric = columns.filter((column) => column.content === "numbers" && column.index > first);
  const values = (row: Row) => numeric.map(({ index }) => row.cells[index] ?? "");
  const isData = (row: Row) =>
    !isComment(row) &&
    Boolean(row.cells[first]) &&
    !namesGenes(row.cells[first]) &&
    !isLabelRow(row.cells[first]) &&
    row.cells.length > (numeric.at(-1)?.index ?? 0) &&
    values(row).some(isNumber) &&
    values(row).every((cell) => isNumber(cell) || isMissing(cell));
  const firstData = rows.find(isData) ?? body.findLast((row) => !isComment(row)) ?? body[0];

  const used = columns.filter((column) => column.content !== "nothing").length;
  const candidates = rows.filter((row) => {
    if (row.line >= firstData.line || isLabelRow(row.cells[first] ?? "")) return false;
    if (isComment(row) && !namesGenes(row.cells[0]) && (used < 3 || row.cells.length !== columns.length)) return false;
    return filledCells(row) >= Math.max(row.cells[first] ? 2 : 1, 0.5 * (used - 1));
  });
  const isAllText = (row: Row) => !row.cells.some(isNumber) && !values(row).every(isMissing);
  const isWhole = (row: Row) => filledCells(row) >= used - 1;
  const named = candidates.filter((row) => row.cells.slice(first, first + 2).some(namesGenes));
  const header =
    named.findLast(isWhole) ??
    candidates.findLast((row) => !row.cells[first] && isWhole(row)) ??
    named.at(-1) ??
    candidates.findLast((row) => isAllText(row) && !isComment(row)) ??
    candidates.find((row) => !isComment(row) && used > 2 && isWhole(row)) ??
    candidates.findLast(isAllText);
  return { header: header ?? (forced === "yes" ? firstData : undefined), firstData };
}

/** Gives each column its heading, from one row or from a row of samples above a row of measures. */
function applyHeadings(columns: Column[], headings: string[], above?: Row): void {
  const counts = headings.filter(isCountHeading);
  const isTwoRows = above && counts.length > 1 && new Set(counts).size < counts.length;
  let sample = "";
  for (const column of columns) {
    const heading = headings[column.index] ?? "";
    // A merged cell is saved in its first column alone.
    if (column.index > 0) sample = above?.cells[column.index] || sample;
    Object.assign(column, isTwoRows && sample ? { heading: sample, measure: heading } : { heading });
  }
}

/** GCT 1.3 declares on its second line how many columns and rows of annotation come before the counts. */
function gctLayout([, sizes, header, ...rest]: Row[]): Layout | undefined {
  const [columnsBefore, rowsBefore] = [2, 3].map((i) => Number(sizes?.cells[i] ?? 0));
  const body = rest.slice(rowsBefore);
  if (!body.length) return undefined;
  const columns = columnsOf(body, header.cells.length);
  applyHeadings(columns, header.cells);
  for (const column of columns.slice(1, 1 + columnsBefore)) column.content = "text";
  return { header, firstLine: body[0].line, titles: [], isHeaderShort: false, columns };
}

/** Undefined for a table of words. */
export function findLayout(rows: Row[], forcedHeader?: "yes" | "no"): Layout | undefined {
  if (rows[0]?.cells[0] === "#1.3") return gctLayout(rows);
  const filled = rows.filter((row) => !isComment(row) && filledCells(row) > 1 && !row.cells.slice(1).every(isMissing));
  const withNumbers = filled.filter((row) => row.cells.some(isNumber));
  // A year in a title, or a total at the foot, does not make a table of words one of numbers.
  const telling = withNumbers.filter((row) => !/^total/i.test(row.cells[0]));
  if (!telling.length || 3 * telling.length < filled.length - filled.indexOf(telling[0])) return undefined;
  const { header, firstData } = findHeader(rows, withNumbers, forcedHeader);
  const firstLine = header ? header.line + 1 : firstData.line;
  const body = rows.filter((row) => row.line >= firstLine && !isComment(row) && filledCells(row) > 1);
  const titles = rows.filter((row) => row.line < (header ?? firstData).line && !isComment(row));

  const headings = header?.cells.map((cell, i) => (i ? cell : cell.replace(/^#+\s*/, ""))) ?? [];
  const width = usualWidth(body);
  const columns = columnsOf(
    body.filter((row) => !isLabelRow(row.cells[0])),
    Math.max(width, headings.length),
  );
  const isLonger = body.filter((row) => row.cells.length === headings.length + 1).length > body.length / 2;
  const isHeaderShort =
    header !== undefined &&
    isLonger &&
    headings[0] !== "" &&
    (!namesGenes(headings[0]) || columns[1].content === "text");
  applyHeadings(columns, isHeaderShort ? ["", ...headings] : headings, titles.at(-1));
  return { header, firstLine, titles, isHeaderShort, columns };
}
