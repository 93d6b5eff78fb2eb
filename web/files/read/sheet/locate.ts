import type { Assay } from "../../../model/assay.ts";
import { filledCells, type Row, usualWidth } from "../text/cells.ts";
import { isConditionHeading, isSampleHeading, isSubjectHeading } from "../text/headings.ts";
import { isMissing } from "../text/numbers.ts";
import { type NameMatch, nameMatcher } from "./match-names.ts";

/** A sample sheet with one row per sample, whichever way round it was written. */
export interface Sheet {
  headings: string[];
  rows: Row[];
  /** The column that names the samples. */
  key: number;
  match: NameMatch;
  isTransposed: boolean;
  isBySubject?: boolean;
}

export const isSheetHeading = (heading: string): boolean =>
  isSampleHeading(heading) || isConditionHeading(heading) || isSubjectHeading(heading);

function transposed(rows: Row[], from: number): Row[] {
  const kept = rows.slice(from, from + 200);
  return kept[0].cells.map((_, column) => ({ line: kept[0].line, cells: kept.map((row) => row.cells[column] ?? "") }));
}

function withHeadings(all: Row[], key: number, match: NameMatch, isTransposed: boolean): Sheet {
  const firstMatch = all.findIndex((row) => match.samples.has(row.cells[key]));
  const width = Math.max(key + 1, usualWidth(all.slice(firstMatch)));
  const above = all.slice(0, firstMatch);
  const wide = above.filter((row) => row.cells.length >= width - 1);
  const telling = (row: Row) => row.cells.filter(isSheetHeading).length;
  const mostTelling = Math.max(1, ...above.slice(-100).map(telling));
  const header =
    above.findLast((row) => telling(row) === mostTelling && row.cells.length >= Math.min(2, width - 1)) ??
    wide.find((row) => filledCells(row) >= Math.max(2, width - 1)) ??
    wide.at(-1);
  const cells = header?.cells.map((cell) => cell.replace(/^#\s*/, "")) ?? [];
  const rows = all.slice(header ? all.indexOf(header) + 1 : 0).filter((row) => !row.cells[0].startsWith("#"));
  // R writes no heading over its row names.
  const isShort =
    cells.length === width - 1 &&
    Boolean(cells[0]) &&
    (key > 0 || !isSampleHeading(cells[0]) || rows.every((row) => row.cells[0] === row.cells[1]));
  const shifted = isShort ? ["", ...cells] : cells;
  const headings = Array.from({ length: Math.max(width, shifted.length) }, (_, i) => shifted[i] || `column ${i + 1}`);
  // A line of one cell among wider rows, or of totals, is a remark, unless it names a sample.
  const isEntry = (row: Row) =>
    match.samples.has(row.cells[key]) || (filledCells(row) > 1 && !/^(|totals?:?|sum)$/i.test(row.cells[key] ?? ""));
  return {
    headings,
    rows: rows.filter((row) => isEntry(row) && row.cells[key] !== shifted[key]),
    key,
    match,
    isTransposed,
  };
}

/** A sheet with a row for each subject and a column of sample names for each condition, turned into one row a sample. */
function bySubject([header, ...body]: Row[], matchNames: ReturnType<typeof nameMatcher>): Row[] | undefined {
  if (!header || header.cells.length > 50) return undefined;
  const matches = header.cells.map((_, column) => matchNames(body.map(({ cells }) => cells[column] ?? "")));
  const naming = [...matches.keys()].filter((column) => matches[column].samples.size >= Math.max(1, body.length / 2));
  const named = naming.flatMap((column) => [...matches[column].samples.values()]);
  // Two columns that name the same samples are a name and a file, and not two conditions.
  if (naming.length < 2 || new Set(named).size < named.length || matchNames(header.cells).samples.size > 0)
    return undefined;
  const rest = [...header.cells.keys()].filter((column) => !naming.includes(column));
  const hasSubject = rest.some((column) => isSubjectHeading(header.cells[column]));
  const conditionOf = (heading: string) =>
    heading.replace(/^samples?[\s_.-]+|([\s_.-]+(samples?|id|name|file))+$/gi, "");
  const rowOf = (first: string[], own: string, { line, cells }: Row) => ({
    line,
    cells: [...first, ...(hasSubject ? [] : [own]), ...rest.map((column) => cells[column] ?? "")],
  });
  const samples = body.flatMap((row, i) =>
    naming
      .filter((column) => !isMissing(row.cells[column] ?? ""))
      .map((column) => rowOf([row.cells[column], conditionOf(header.cells[column])], `pair ${i + 1}`, row)),
  );
  return [rowOf(["sample", "condition"], "subject", header), ...samples];
}

/** Finds the column, or else the row, that names most samples. Undefined if none names any. */
export function locateSheet(given: Row[], assay: Assay): Sheet | undefined {
  const matchNames = nameMatcher(assay);
  const melted = bySubject(given, matchNames);
  const rows = melted ?? given;
  let best: { rows: Row[]; key: number; match: NameMatch; isTransposed: boolean } | undefined;
  const isPerfect = () => best?.match.samples.size === assay.samples.length && best.match.looseness === 0;
  const consider = (candidate: Row[], key: number, isTransposed: boolean) => {
    const match = matchNames(candidate.map((row) => row.cells[key] ?? ""));
    const gain = match.samples.size - (best?.match.samples.size ?? 0);
    if (gain > 0 || (gain === 0 && best && match.looseness < best.match.looseness)) {
      best = { rows: candidate, key, match, isTransposed };
    }
  };
  const width = Math.min(100, Math.max(0, ...rows.slice(0, 100).map((row) => row.cells.length)));
  for (let key = 0; key < width && !isPerfect(); key++) consider(rows, key, false);
  for (let from = 0; from < Math.min(8, rows.length) && !isPerfect(); from++) {
    if (filledCells(rows[from]) > 1) consider(transposed(rows, from), 0, true);
  }
  return (
    best && { ...withHeadings(best.rows, best.key, best.match, best.isTransposed), isBySubject: melted !== undefined }
  );
}
