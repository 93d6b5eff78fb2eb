import { numberRoom, putAscii, putNumber } from "./number.ts";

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

function putCell(out: DataView, at: number, value: string | number, format: TableFormat): number {
  if (typeof value === "number") return putNumber(out, at, single.fill(value), 0);
  if (/^(\w[\w .-]*)?$/.test(value)) return putAscii(out, at, value);
  return at + encoder.encodeInto(protect(value, format), new Uint8Array(out.buffer, at)).written;
}

function enlarged(out: DataView, size: number): DataView<ArrayBuffer> {
  const larger = new Uint8Array(size);
  larger.set(new Uint8Array(out.buffer));
  return new DataView(larger.buffer);
}

/** UTF-8 bytes, with NA for NaN, Inf for infinity and nine significant digits. */
export function writeTable(table: Table, format: TableFormat = "tsv"): Uint8Array<ArrayBuffer> {
  const separator = (format === "csv" ? "," : "\t").charCodeAt(0);
  const rows = table[0]?.values.length ?? 0;
  const uneven = table.find(({ values }) => values.length !== rows);
  if (uneven) throw new Error(`Column ${uneven.name} has ${uneven.values.length} values, not ${rows}.`);
  // Reading columns of one kind is much faster than reading any kind.
  const numbers = table.map(({ values }) => (values instanceof Float64Array ? values : undefined));
  let out = new DataView(new ArrayBuffer((rows + 1) * table.length * 12));
  let size = out.byteLength;
  let at = 0;
  for (let row = -1; row < rows; row++) {
    for (let column = 0; column < table.length; column++) {
      const own = row < 0 ? undefined : numbers[column];
      const cell = own ? 0 : row < 0 ? table[column].name : table[column].values[row];
      const room = typeof cell === "number" ? numberRoom : 3 * cell.length + 4;
      if (at + room > size) {
        size = 2 * (at + room);
        out = enlarged(out, size);
      }
      at = own ? putNumber(out, at, own, row) : putCell(out, at, cell, format);
      out.setUint8(at++, column === table.length - 1 ? newline : separator);
    }
  }
  return new Uint8Array(out.buffer, 0, at);
}
