import { limits } from "../../../model/limits.ts";
import type { Mark } from "../text/numbers.ts";
import type { Plan } from "./columns.ts";

const [skipped, idSlot, symbolSlot] = [-1, -2, -3];
const powersOfTen = Float64Array.from({ length: 16 }, (_, n) => Number(`1e${n}`));
const quote = 34;

/** Reads an ordinary row without cutting it into strings, several times faster than a general CSV parser. */
export class LineScanner {
  id = "";
  symbol = "";
  readonly values: Float64Array;
  /** For each column, the sample that it fills, or one of the slots above. */
  private readonly slots: Int32Array;
  private readonly delimiter: string;

  constructor({ id, symbol, samples }: Plan, width: number, delimiter: string) {
    this.values = new Float64Array(samples.length);
    this.delimiter = delimiter;
    this.slots = new Int32Array(width).fill(skipped);
    this.slots[id.index] = idSlot;
    if (symbol) this.slots[symbol.index] = symbolSlot;
    samples.forEach(({ index }, sample) => {
      this.slots[index] = sample;
    });
  }

  /** False for any line with something unusual in it, which is left to the careful reader. */
  scan(line: string, mark: Mark | undefined): boolean {
    const { slots, values, delimiter } = this;
    const separator = delimiter.charCodeAt(0);
    const decimal = mark === undefined ? -1 : mark === "point" ? 46 : separator === 44 ? -1 : 44;
    const length = line.length;
    let at = 0;
    for (let column = 0; column < slots.length; column++) {
      if (at > length) return false;
      const slot = slots[column];
      const isQuoted = line.charCodeAt(at) === quote;
      if (isQuoted) at++;
      const start = at;
      if (slot >= 0) {
        let value = 0;
        let point = -1;
        for (; at < length; at++) {
          const code = line.charCodeAt(at);
          if (code >= 48 && code <= 57) value = value * 10 + (code - 48);
          else if (code === (isQuoted ? quote : separator)) break;
          else if (code === decimal && point < 0 && at > start) point = at;
          else return false;
        }
        if (at === start || at - start > 30) return false;
        // Up to fifteen digits are exact, so one division rounds as a full parser would.
        if (at - start > 15) value = Number(line.slice(start, at).replace(",", "."));
        else if (point >= 0) value /= powersOfTen[at - point - 1];
        values[slot] = value;
      } else {
        const found = line.indexOf(isQuoted ? '"' : delimiter, at);
        at = found < 0 ? length : found;
        if (at - start > limits.cellLength.most || (separator === 32 && at === start)) return false;
        const text = line.slice(start, at);
        if (text.includes('"') || text.includes("\u200b") || (separator === 32 && text.includes("\t"))) return false;
        if (slot === idSlot) this.id = text.trim();
        else if (slot === symbolSlot) this.symbol = text.trim();
      }
      if (isQuoted && (++at > length || (at < length && line.charCodeAt(at) !== separator))) return false;
      at++;
    }
    while (at < length && line.charCodeAt(at) === separator) at++;
    return at >= length;
  }
}
