/** Room for the longest number and its separator. */
export const numberRoom = 24;

const powersOfTen = Float64Array.from({ length: 309 }, (_, n) => Number(`1e${n}`));
/** The three characters of each of 000 to 999, first in the lowest byte. */
const triples = Uint32Array.from({ length: 1000 }, (_, n) =>
  [...String(n).padStart(3, "0")].reduceRight((packed, digit) => 256 * packed + digit.charCodeAt(0), 0),
);
const [minus, point, zero] = [45, 46, 48];
const bits = new DataView(new ArrayBuffer(8));

function putAscii(out: DataView, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) out.setUint8(at + i, text.charCodeAt(i));
  return at + text.length;
}

/** Writes nine digits, and returns the end of the last that is not zero. */
function putDigits(out: DataView, at: number, digits: number): number {
  const thousands = (digits / 1000) | 0;
  const millions = (digits / 1_000_000) | 0;
  out.setUint32(at, triples[millions], true);
  out.setUint32(at + 3, triples[thousands - 1000 * millions], true);
  out.setUint32(at + 6, triples[digits - 1000 * thousands], true);
  let end = at + 9;
  while (out.getUint8(end - 1) === zero) end--;
  return end;
}

/** The same, with a point after the first `whole` digits if any others remain. */
function putDecimal(out: DataView, at: number, digits: number, whole: number): number {
  const end = putDigits(out, at + 1, digits);
  for (let i = at; i < at + whole; i++) out.setUint8(i, out.getUint8(i + 1));
  out.setUint8(at + whole, point);
  return end > at + whole + 1 ? end : at + whole;
}

/**
 * The text of `Number(x.toPrecision(9))`, many times faster. Whole numbers are written in full. It takes an array and
 * a place, since a number that is passed to a function is first copied to the heap.
 */
export function putNumber(out: DataView, start: number, values: Float64Array, row: number): number {
  const x = values[row];
  if (x === 0) return putAscii(out, start, "0");
  if (!Number.isFinite(x)) return putAscii(out, start, Number.isNaN(x) ? "NA" : x > 0 ? "Inf" : "-Inf");
  const size = Math.abs(x);
  bits.setFloat64(0, size);
  // From the binary exponent, this is the decimal one or one less.
  let exponent = Math.floor(((bits.getUint16(0) >> 4) - 1023) * Math.LOG10E * Math.LN2) | 0;
  const isInRange = exponent < 8 && exponent > -300;
  if (isInRange && size * powersOfTen[8 - exponent] >= 1e9) exponent++;
  const scaled = isInRange ? size * powersOfTen[8 - exponent] : 0;
  const digits = Math.floor(scaled + 0.5) | 0;
  // Near a tie or a power of ten the product's own rounding could matter, so the exact routine decides.
  if (scaled < 1e8 || digits >= 1e9 || Math.abs(digits - scaled) > 0.49999) {
    return putAscii(out, start, String(Number.isSafeInteger(x) ? x : Number(x.toPrecision(9))));
  }
  out.setUint8(start, minus);
  const at = start + Number(x < 0);
  if (exponent >= 0) return putDecimal(out, at, digits, exponent + 1);
  if (exponent < -6) return putAscii(out, putAscii(out, putDecimal(out, at, digits, 1), "e"), String(exponent));
  out.setUint32(at, 0x302e3030); // "0.00"
  out.setUint32(at + 4, 0x30303030); // "0000"
  return putDigits(out, at + 1 - exponent, digits);
}
