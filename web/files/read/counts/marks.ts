import { quoted } from "../../../model/wording.ts";
import { type Decision, pick } from "../choices.ts";
import { ask } from "../question.ts";
import { bare, type Mark, numberWith } from "../text/numbers.ts";

const labels = { point: "1,046.5: a decimal point", comma: "1.046,5: a decimal comma" };

/** What `read` gives for a number such as 1,046 while the decimal mark is unknown. */
export const inDoubt = Number.NEGATIVE_INFINITY;

/** Learns a file's decimal mark from its numbers, and holds back those that depend on it until it is known. */
export class MarkFinder {
  mark: Mark | undefined;
  private readonly given: boolean;
  /** The number that settled it or, failing that, the first in doubt. */
  private example = "";
  private examplePlace = "";
  private hasComma = false;
  /** Row, column and digits of each number in doubt; the digits are negative where the separator was a comma. */
  private readonly held: number[] = [];

  constructor(given?: Mark) {
    this.mark = given;
    this.given = given !== undefined;
  }

  /** NaN for what is not a number, or not one under the mark already found. */
  read(cell: string): number {
    this.hasComma ||= cell.includes(",");
    if (this.mark) return numberWith(this.mark, cell);
    const [point, comma] = [numberWith("point", cell), numberWith("comma", cell)];
    if (Object.is(point, comma) || point < 0) return point;
    if (!Number.isNaN(point) && !Number.isNaN(comma)) return inDoubt;
    this.mark = Number.isNaN(point) ? "comma" : "point";
    this.example = cell;
    return Number.isNaN(point) ? comma : point;
  }

  hold(written: string, row: number, column: number, place: () => string): void {
    const cell = bare(written);
    if (!this.example) [this.example, this.examplePlace] = [cell, place()];
    this.held.push(row, column, Number(cell.replace(/\D/g, "")) * (cell.includes(",") ? -1 : 1));
  }

  /** Why a number that would do under the other mark does not do here. */
  conflict(): string {
    return `the decimal mark is a ${this.mark}${this.given ? "" : `, going by ${quoted(this.example)}`}`;
  }

  /** With nothing but numbers such as 1,046 to go by, the rest of the file has to speak for one reading. */
  private infer(columns: Float64Array[], rows: number, delimiter: string): Mark | undefined {
    const digits = this.held.filter((_, i) => i % 3 === 2);
    const commas = digits.filter((value) => value < 0).length;
    if (commas && commas < digits.length) return undefined;
    const hasUngrouped = columns.some((column) => column.subarray(0, rows).some((value) => value >= 1000));
    const hasPlain = digits.length < rows * columns.length;
    // Among many decimals, some would be shorter or belong to a number above a thousand.
    const looksGrouped = hasPlain && !hasUngrouped && (digits.length >= 20 || digits.some((value) => value % 10 === 0));
    if (commas) return delimiter === "," || looksGrouped ? "point" : undefined;
    if (looksGrouped) return delimiter === ";" ? "comma" : undefined;
    const isEstimate = digits.some((value) => value % 1000 === 999);
    return hasUngrouped || isEstimate || (delimiter !== ";" && (delimiter === "," || !hasPlain)) ? "point" : undefined;
  }

  /** Adds the numbers that were held back to their columns. */
  settle(columns: Float64Array[], rows: number, delimiter: string): Decision[] {
    const isInferred = !this.mark && this.held.length > 0;
    if (isInferred) this.mark = this.infer(columns, rows, delimiter);
    if (isInferred && !this.mark) {
      const [whole, fraction] = this.example.split(/[.,]/);
      const doubt = `${quoted(this.example)} may be ${whole}${fraction} with a thousands separator, or a little over ${whole}`;
      throw ask(`${this.examplePlace}: ${doubt}. Which is this file's decimal mark?`, pick("decimal", labels));
    }
    for (let at = 0; at < this.held.length; at += 3) {
      const digits = this.held[at + 2];
      const isDecimal = digits < 0 === (this.mark === "comma");
      columns[this.held[at + 1]][this.held[at]] += Math.abs(digits) / (isDecimal ? 1000 : 1);
    }
    if (this.mark !== "comma" && !this.hasComma && !this.given && !isInferred) return [];
    return [{ code: "decimal-mark", isComma: this.mark === "comma", control: pick("decimal", labels, this.mark) }];
  }
}
