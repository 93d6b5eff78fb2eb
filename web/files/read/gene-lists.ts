import type { OutsideScores } from "../../model/attachments.ts";
import { gather } from "../../model/contrast.ts";
import { splitGeneList } from "../../model/features.ts";
import { Refusal } from "../../model/refusal.ts";
import { quoted } from "../../model/wording.ts";
import { stemOf } from "./counts/sample-names.ts";
import type { Row } from "./text/cells.ts";
import { headingKey, isFdrHeading, isFoldHeading, isSubjectHeading, namesGenes } from "./text/headings.ts";
import { isMissing, plainNumber } from "./text/numbers.ts";

const isScoreHeading = (heading: string) => headingKey(heading) === "score";
const isMethodHeading = (heading: string) => headingKey(heading) === "method";

/** Whether these are the headings of outside scores and nothing more. */
export function areScoreHeadings(headings: string[]): boolean {
  const isValue = (heading: string) => isScoreHeading(heading) || isFdrHeading(heading);
  const tests = [isValue, isMethodHeading, isSubjectHeading, namesGenes];
  return headings.some(isValue) && headings.every((heading) => !heading || tests.some((test) => test(heading)));
}

/** The first row with a heading that passes the test, and the rows under it. */
function underHeader(all: Row[], test: (heading: string) => boolean) {
  const rows = all.filter(({ cells }) => !cells[0].startsWith("#") || namesGenes(cells[0]));
  const at = rows.slice(0, 20).findIndex(({ cells }) => cells.some(test));
  const body = rows.slice(at + 1);
  const written = rows[at]?.cells ?? [];
  const isShort = at >= 0 && !written.some(namesGenes) && body.some(({ cells }) => cells.length === written.length + 1);
  const headings = isShort ? ["", ...written] : written;
  return { headings, body, gene: Math.max(0, headings.findIndex(namesGenes)) };
}

function numberAt({ cells, line }: Row, column: number, heading: string, name: string): number {
  const cell = cells[column] ?? "";
  const value = plainNumber(cell);
  if (Number.isNaN(value) && !isMissing(cell)) {
    throw new Refusal(`${name}, line ${line}, column ${heading}: ${quoted(cell)} is not a number.`);
  }
  return value;
}

/** A column of two labels under a heading such as "truth". Unless they are yes and no, the rarer means changed. */
function changedByLabel(headings: string[], body: Row[]): ((row: Row) => boolean) | undefined {
  const column = headings.findIndex((heading) =>
    /^(truth|(is)?(changed|spiked(in)?|de)|species|organism)$/.test(headingKey(heading)),
  );
  const groups = gather(body, ({ cells }) => cells[column]).sort((a, b) => a.length - b.length);
  if (column < 0 || groups.length !== 2 || groups.some(([{ cells }]) => /^(up|down)$/i.test(cells[column])))
    return undefined;
  const labels = groups.map(([{ cells }]) => cells[column]);
  const changed = labels.find((label) => /^(yes|y|true|1|changed|de)$/i.test(label)) ?? labels[0];
  return ({ cells }) => cells[column] === changed;
}

/** Genes known to have changed: a list, a table's column of genes, those labelled so, or those whose true fold change is not 0. */
export function readTruth(rows: Row[], name: string): { genes: string[]; unchanged?: string[] } {
  const { headings, body, gene } = underHeader(rows, (heading) => namesGenes(heading) || isFoldHeading(heading));
  const fold = headings.findIndex(isFoldHeading);
  const isChanged = fold < 0 ? changedByLabel(headings, body) : undefined;
  const sizeOf = (row: Row) =>
    fold < 0 ? Number(isChanged?.(row) ?? 1) : Math.abs(numberAt(row, fold, headings[fold], name));
  const [changed, unchanged] = [body.filter((row) => sizeOf(row) > 0), body.filter((row) => sizeOf(row) === 0)];
  const isOneLine = !headings.length && body.length === 1;
  const genes = isOneLine ? splitGeneList(body[0].cells.join(" ")) : changed.map(({ cells }) => cells[gene]);
  const distinct = (ids: string[]) => [...new Set(ids.filter(Boolean))];
  return {
    genes: distinct(genes),
    ...(unchanged.length > 0 && { unchanged: distinct(unchanged.map(({ cells }) => cells[gene])) }),
  };
}

/** One list for each method and pair that the table names. An fdr is preferred, since it can also be cut into calls. */
export function readScores(rows: Row[], name: string): OutsideScores[] {
  const { headings, body, gene } = underHeader(rows, (heading) => isScoreHeading(heading) || isFdrHeading(heading));
  const kind = headings.some(isFdrHeading) ? "fdr" : "score";
  const column = headings.findIndex(kind === "fdr" ? isFdrHeading : isScoreHeading);
  if (column < 0 || column === gene || !body.length) {
    throw new Refusal(`${name} needs a column of genes and one headed score or fdr; it may also have pair and method.`);
  }
  const [methodColumn, subjectColumn] = [headings.findIndex(isMethodHeading), headings.findIndex(isSubjectHeading)];
  const fileMethod = stemOf(name) || "outside method";
  const lists = new Map<string, { method: string; subject: string; values: Map<string, number> }>();
  for (const row of body) {
    const { cells, line } = row;
    const value = numberAt(row, column, headings[column], name);
    if (Number.isNaN(value) || !cells[gene]) continue;
    if (kind === "fdr" && (value < 0 || value > 1)) {
      throw new Refusal(
        `${name}, line ${line}, column ${headings[column]}: ${quoted(cells[column])} is not between 0 and 1.`,
      );
    }
    const [method, subject] = [cells[methodColumn] || fileMethod, cells[subjectColumn] ?? ""];
    const list = lists.get(`${method}\n${subject}`) ?? { method, subject, values: new Map<string, number>() };
    if (list.values.has(cells[gene])) {
      throw new Refusal(
        `${name}, line ${line}: ${quoted(cells[gene])} has a second value. Add a pair or method column to tell them apart.`,
      );
    }
    list.values.set(cells[gene], value);
    lists.set(`${method}\n${subject}`, list);
  }
  return [...lists.values()].map(({ method, subject, values }) => ({
    method,
    subject,
    kind,
    genes: [...values.keys()],
    values: Float64Array.from(values.values()),
  }));
}
