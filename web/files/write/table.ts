import { numberRoom, putNumber } from "./number.ts";

/** Columns of equal length. */
export type Table = { name: string; values: ArrayLike<string | number> }[];
export type TableFormat = "tsv" | "csv";

const encoder = new TextEncoder();
const newline = 10;

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function protect(text: string, format: TableFormat): string {
  const isFormula = /^\s*[=+\-@]/.test(text) && !/^([+-]|[+-]?(\d+\.?\d*(e[+-]?\d+)?|Inf))$/i.test(text);
  const safe = isFormula ? `'${text}` : text;
  // A spreadsheet may split a CSV file at semicolons or tabs too.
  return (format === "csv" ? /[",;\t\r\n]/ : /["\t\r\n]/).test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const single = new Float64Array(1);

const asDoubles = (values: unknown) => (values instanceof Float64Array ? values : new Float64Array(values as number[]));

/** 1 for the characters that need no care anywhere in a cell, and 2 for those that are safe after the first. */
const plain = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /\w/.test(character) ? 1 : /[ .-]/.test(character) ? 2 : 0;
});

function putText(bytes: Uint8Array, at: number, text: string, format: TableFormat): number {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 127 || plain[code] === 0 || (i === 0 && plain[code] === 2)) {
      return at + encoder.encodeInto(protect(text, format), bytes.subarray(at)).written;
    }
    bytes[at + i] = code;
  }
  return at + text.length;
}

function cellsOf(table: Table, format: TableFormat): Uint8Array<ArrayBuffer> {
  const separator = (format === "csv" ? "," : "\t").charCodeAt(0);
  const rows = table[0]?.values.length ?? 0;
  const uneven = table.find(({ values }) => values.length !== rows);
  if (uneven) throw new Error(`Column ${uneven.name} has ${uneven.values.length} values, not ${rows}.`);
  // Reading columns of few kinds is much faster than reading any kind.
  const numbers = table.map(({ values }) => (ArrayBuffer.isView(values) ? asDoubles(values) : undefined));
  const others = table.map(({ values }, column) => (numbers[column] ? [] : values));
  let bytes = new Uint8Array((rows + 1) * table.length * 12);
  let out = new DataView(bytes.buffer);
  let at = 0;
  for (let row = -1; row < rows; row++) {
    for (let column = 0; column < table.length; column++) {
      const own = row < 0 ? undefined : numbers[column];
      const cell = own ? 0 : row < 0 ? table[column].name : others[column][row];
      const room = typeof cell === "number" ? numberRoom : 3 * cell.length + 4;
      if (at + room > bytes.length) {
        const written = bytes;
        bytes = new Uint8Array(2 * (at + room));
        bytes.set(written);
        out = new DataView(bytes.buffer);
      }
      if (own) at = putNumber(out, at, own, row);
      else if (typeof cell === "string") at = putText(bytes, at, cell, format);
      else {
        single[0] = cell;
        at = putNumber(out, at, single, 0);
      }
      bytes[at++] = column === table.length - 1 ? newline : separator;
    }
  }
  return bytes.subarray(0, at);
}

/** Excel reads a number smaller than this as text, which then sorts last. */
const leastInSpreadsheets = 2.3e-308;

const flushed = (value: number) => (Math.abs(value) < leastInSpreadsheets ? 0 : value);

const forSpreadsheets = (values: Table[0]["values"]) =>
  ArrayBuffer.isView(values)
    ? asDoubles(values).map(flushed)
    : Array.from(values, (cell) => (typeof cell === "number" ? flushed(cell) : cell));

/** UTF-8 bytes, with NA for NaN, Inf for infinity and nine significant digits. CSV is made to suit spreadsheets. */
export function writeTable(table: Table, format: TableFormat = "tsv"): Uint8Array<ArrayBuffer> {
  if (format === "tsv") return cellsOf(table, format);
  const bytes = cellsOf(
    table.map(({ name, values }) => ({ name, values: forSpreadsheets(values) })),
    format,
  );
  if (bytes.every((byte) => byte < 128)) return bytes;
  // Without a byte-order mark, Excel would garble accents and Greek letters.
  const marked = new Uint8Array(bytes.length + 3);
  marked.set([0xef, 0xbb, 0xbf]);
  marked.set(bytes, 3);
  return marked;
}
