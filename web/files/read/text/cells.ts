import Papa from "papaparse";
import { checkLimit, limits, pastLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import type { Text } from "./lines.ts";
import { isNumber } from "./numbers.ts";

export const delimiters = { tab: "\t", semicolon: ";", comma: ",", bar: "|", space: " " } as const;
export type DelimiterName = keyof typeof delimiters;

export interface Row {
  /** Counted from 1. */
  line: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
}

/** A cell's text, cut out of a line, would keep the whole line's batch in memory; a copy does not. */
export const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

const tidy = (cell: string) => (cell.includes("\u200b") ? cell.replaceAll("\u200b", "") : cell).trim();

/** Undefined when a quoted cell goes on in the next line. A quote anywhere but at a cell's start is an ordinary character. */
function splitQuoted(line: string, delimiter: string): string[] | undefined {
  // Outside quotes: stray spaces, and the = with which Excel is kept from turning a name into a date.
  const before = new RegExp(`(^|[${delimiter}]) *=?("(?:[^"]|"")*"?)`, "g");
  const plain = line.replace(before, "$1$2");
  const spaced = delimiter === " " ? plain.replace(/("[^"]*")| +/g, (_, quoted) => quoted ?? " ") : plain;
  const { data, errors } = Papa.parse<string[]>(spaced, { delimiter, newline: "\n" });
  // A cell such as "Core" genes only begins with a quotation, and the parser would run on to the end of the line.
  if (errors.some(({ code }) => code === "InvalidQuotes")) {
    return (
      spaced.match(new RegExp(`(?:^|[${delimiter}])(?:"(?:[^"]|"")*"(?=[${delimiter}]|$)|[^${delimiter}]*)`, "g")) ?? []
    )
      .map((cell, i) => (i > 0 ? cell.slice(1) : cell))
      .map((cell) => (/^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell));
  }
  return errors.some(({ code }) => code === "MissingQuotes") ? undefined : data[0];
}

function splitLine(line: string, delimiter: string): string[] | undefined {
  const text = delimiter === " " ? line.replaceAll("\t", " ").trim() : line;
  const parts = text.includes('"') ? splitQuoted(text, delimiter) : text.split(delimiter === " " ? / +/ : delimiter);
  const cells = parts?.map(tidy);
  while (cells?.at(-1) === "") cells.pop();
  return cells;
}

/** Cuts lines into rows, joining those that a quoted line break runs across. */
export class RowSplitter {
  private readonly name: string;
  private readonly delimiter: string;
  /** How many cells the last whole row had. */
  private width = 0;
  private open: { line: number; text: string; lines: number } | undefined;

  constructor(name: string, delimiter: string) {
    this.name = name;
    this.delimiter = delimiter;
  }

  get isInsideQuotes(): boolean {
    return this.open !== undefined;
  }

  /** Undefined for an empty row, and for one that is not yet complete. */
  push(text: string, line: number): Row | undefined {
    const row = this.open ? { ...this.open, text: `${this.open.text} ${text}` } : { line, text, lines: 0 };
    const cells = splitLine(row.text, this.delimiter) ?? (row.text.startsWith("#") ? [] : this.asWritten(row.text));
    // A line that is a whole row by itself does not go on from the one before, whose quotation mark must be a stray.
    if (
      this.open &&
      this.width > 2 &&
      text.split(this.delimiter).length >= this.width &&
      this.open.text.split(this.delimiter).length >= this.width
    ) {
      throw this.unclosed(row.line);
    }
    if (cells?.length) this.width = cells.length;
    this.open = cells ? undefined : { ...row, lines: row.lines + 1 };
    if (row.lines > 50) throw this.unclosed(row.line);
    if (row.text.length > limits.cellLength.most && cells?.some((cell) => cell.length > limits.cellLength.most)) {
      // featureCounts repeats its whole command in a comment, and lists a gene's exons in one cell, as RSEM its transcripts.
      const isLong = (cell: string) => cell.length > limits.cellLength.most && !/^([\w.+-]{1,40}[;,]){100}/.test(cell);
      if (row.text.startsWith("#")) return undefined;
      if (cells.some(isLong)) throw pastLimit("cellLength", `${this.name}, line ${row.line}`);
    }
    return cells?.length ? { line: row.line, cells } : undefined;
  }

  finish(): void {
    if (this.open) throw this.unclosed(this.open.line);
  }

  /** A quotation mark that is never closed is an ordinary character, if the row is whole without it. */
  private asWritten(text: string): string[] | undefined {
    const cells = text.split(this.delimiter).map(tidy);
    const opening = cells.findIndex((cell) => cell.startsWith('"'));
    const isWhole =
      !this.open && cells.length === this.width && opening < cells.length - 1 && isNumber(cells[cells.length - 1]);
    return isWhole && text.split('"').length === 2 ? cells : undefined;
  }

  private unclosed(line: number): Refusal {
    return new Refusal(`${this.name}, line ${line}: a quotation mark opens a cell and is never closed.`);
  }
}

interface Trial {
  name: DelimiterName;
  /** How many lines it cuts at all. */
  parted: number;
  cells: number;
  numbers: string[];
}

function isBetter(trial: Trial, best: Trial, lines: number): boolean {
  if (trial.name !== "space") {
    return (
      trial.parted > 1.5 * best.parted || (trial.parted >= best.parted && trial.numbers.length > best.numbers.length)
    );
  }
  // Names and titles hold spaces, so spaces win only where little else does, or where the commas are within numbers.
  const hasAllNumbers = best.numbers.length === 0 && trial.numbers.length > lines;
  if (best.parted < lines / 2 || hasAllNumbers) return trial.parted > best.parted;
  const isPurer = trial.numbers.length / trial.cells > best.numbers.length / best.cells;
  const hasCommas = trial.numbers.some((number) => number.includes(","));
  return (
    best.name === "comma" &&
    trial.parted >= best.parted &&
    (hasCommas ? isPurer || trial.parted > best.parted : isPurer && trial.numbers.length > lines)
  );
}

/** The delimiter that parts most lines and, among equals, leaves most numbers whole. */
export function guessDelimiter(head: string[]): DelimiterName {
  const lines = head.slice(0, 500).filter((line) => /[^\s,;"]/.test(line) && !/^"?[#!]/.test(line));
  const sample = [...lines.slice(0, 1), ...lines.slice(1, 60).slice(-12)].map((line) => line.slice(0, 3000));
  // What a quoted name holds says nothing of the delimiter.
  const masked = sample.map((line) =>
    line.replace(/"((?:[^"]|"")*)"/g, (cell, inside) => (isNumber(inside) ? cell : '"name"')),
  );
  if (sample.filter((line) => line.trim().includes("\t")).length > sample.length / 2) return "tab";
  let best: Trial = { name: "tab", parted: 0, cells: 0, numbers: [] };
  for (const name of Object.keys(delimiters) as DelimiterName[]) {
    if (!masked.some((line) => line.includes(delimiters[name]))) continue;
    const rows = masked.map((line) => splitLine(line, delimiters[name]) ?? ["", ""]);
    const cells = rows.flat();
    const parted = rows.filter((row) => row.length > 1).length;
    const trial = { name, parted, cells: cells.length, numbers: cells.filter(isNumber) };
    if (isBetter(trial, best, sample.length)) best = trial;
  }
  return best.name;
}

/** The first rows of a text, and a few from farther down its head. */
export function sampleRows({ name, head }: Text, delimiter: string): Row[] {
  const splitter = new RowSplitter(name, delimiter);
  const rows: Row[] = [];
  let at = 0;
  for (let plain = 0; at < head.length && plain < 40 && rows.length < 500; at++) {
    const row = splitter.push(head[at], at + 1);
    if (row) rows.push(row);
    if (row && !/^[#!]/.test(row.cells[0])) plain++;
  }
  for (const stride = Math.ceil(head.length / 20); at < head.length; at += stride) {
    const cells = splitLine(head[at], delimiter);
    if (cells?.length) rows.push({ line: at + 1, cells });
  }
  return rows;
}

/** For formats that have no quoting: a line is a row. A spreadsheet may still have put whole cells in quotation marks. */
function plainSplitter(delimiter: string): Pick<RowSplitter, "push" | "finish"> {
  const push = (text: string, line: number) => {
    const cells = text
      .split(delimiter)
      .map((cell) => tidy(cell).replace(/^"(.*)"$/, (_, inside) => inside.replaceAll('""', '"')));
    while (cells.at(-1) === "") cells.pop();
    return cells.length > 0 ? { line, cells } : undefined;
  };
  return { push, finish() {} };
}

/** Every row, for files that are small by nature. */
export async function allRows({ name, head, rest }: Text, delimiter: string, hasQuoting = true): Promise<Row[]> {
  const splitter = hasQuoting ? new RowSplitter(name, delimiter) : plainSplitter(delimiter);
  const rows: Row[] = [];
  let [line, cells] = [0, 0];
  const take = (lines: string[]) => {
    for (const text of lines) {
      const row = splitter.push(text, ++line);
      if (row) rows.push(row);
      cells += row?.cells.length ?? 0;
    }
    checkLimit("textCells", cells, name);
  };
  take(head);
  for await (const lines of rest) take(lines);
  splitter.finish();
  return rows;
}

export const filledCells = ({ cells }: Row): number => cells.filter(Boolean).length;

/** The commonest number of cells in a row; the larger in a tie. */
export function usualWidth(rows: Row[]): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
