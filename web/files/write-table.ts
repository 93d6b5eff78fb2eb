/** Columns of equal length. */
export type Table = { name: string; values: ArrayLike<string | number> }[];
export type TableFormat = "tsv" | "csv";

const encoder = new TextEncoder();
const powersOfTen = Float64Array.from({ length: 309 }, (_, n) => Number(`1e${n}`));
const [minus, point, zero, newline] = [45, 46, 48, 10];
/** Room for the longest number and its separator. */
const numberRoom = 24;

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function protect(text: string, format: TableFormat): string {
  const isFormula = /^\s*[=+\-@]/.test(text) && !/^([+-]|[+-]?(\d+\.?\d*(e[+-]?\d+)?|Inf))$/i.test(text);
  const safe = isFormula ? `'${text}` : text;
  // A spreadsheet may split a CSV file at semicolons or tabs too.
  return (format === "csv" ? /[",;\t\r\n]/ : /["\t\r\n]/).test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function putAscii(out: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) out[at + i] = text.charCodeAt(i);
  return at + text.length;
}

/** Writes `digits` in `length` places, with a point after the first `whole` of them if any remain. */
function putDigits(out: Uint8Array, at: number, digits: number, length: number, whole: number): number {
  const end = at + length + (whole < length ? 1 : 0);
  let rest = digits | 0;
  for (let i = end - 1; i >= at; i--) {
    if (i === at + whole) out[i] = point;
    else {
      const next = (rest / 10) | 0;
      out[i] = zero + rest - next * 10;
      rest = next;
    }
  }
  return end;
}

/** The text of `Number(x.toPrecision(9))`, several times faster. Whole numbers are written in full. */
function putNumber(out: Uint8Array, start: number, x: number): number {
  if (x === 0) return putAscii(out, start, "0");
  if (!Number.isFinite(x)) return putAscii(out, start, Number.isNaN(x) ? "NA" : x > 0 ? "Inf" : "-Inf");
  const size = Math.abs(x);
  let exponent = Math.floor(Math.log10(size));
  const scaled = exponent > 8 || exponent < -300 ? 0 : size * powersOfTen[8 - exponent];
  let digits = Math.floor(scaled + 0.5);
  // Near a tie or a power of ten the product's own rounding could matter, so the exact routine decides.
  if (scaled < 1e8 || digits >= 1e9 || Math.abs(digits - scaled) > 0.49999) {
    return putAscii(out, start, String(Number.isSafeInteger(x) ? x : Number(x.toPrecision(9))));
  }
  let at = start;
  if (x < 0) out[at++] = minus;
  let length = 9;
  digits |= 0;
  while (length > Math.max(1, exponent + 1) && digits % 10 === 0) {
    digits = (digits / 10) | 0;
    length--;
  }
  if (exponent >= 0) return putDigits(out, at, digits, length, exponent + 1);
  if (exponent >= -6) return putDigits(out, at, digits, length - exponent, 1);
  at = putAscii(out, putDigits(out, at, digits, length, 1), "e-");
  exponent = -exponent;
  return putDigits(out, at, exponent, exponent < 10 ? 1 : exponent < 100 ? 2 : 3, 3);
}

/** UTF-8 bytes, with NA for NaN, Inf for infinity and nine significant digits. */
export function writeTable(table: Table, format: TableFormat = "tsv"): Uint8Array<ArrayBuffer> {
  const separator = (format === "csv" ? "," : "\t").charCodeAt(0);
  const rows = table[0]?.values.length ?? 0;
  const uneven = table.find(({ values }) => values.length !== rows);
  if (uneven) throw new Error(`Column ${uneven.name} has ${uneven.values.length} values, not ${rows}.`);
  let out = new Uint8Array((rows + 1) * table.length * 12);
  let at = 0;
  for (let row = -1; row < rows; row++) {
    for (let column = 0; column < table.length; column++) {
      const value = row < 0 ? table[column].name : table[column].values[row];
      const room = typeof value === "number" ? numberRoom : 3 * value.length + 4;
      if (at + room > out.length) {
        const larger = new Uint8Array(2 * (at + room));
        larger.set(out);
        out = larger;
      }
      if (typeof value === "number") at = putNumber(out, at, value);
      else if (/^\w[\w.-]*$/.test(value)) at = putAscii(out, at, value);
      else at += encoder.encodeInto(protect(value, format), out.subarray(at)).written;
      out[at++] = column === table.length - 1 ? newline : separator;
    }
  }
  return out.slice(0, at);
}
