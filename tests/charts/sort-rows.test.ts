import fc from "fast-check";
import { expect, test } from "vitest";
import { sortRows } from "../../web/app/parts/use-rows.ts";

test("rows sort either way with ties in order and missing values last", () => {
  const numbers = fc.array(fc.constantFrom(-2, 0, 1e-300, 3, Number.POSITIVE_INFINITY, Number.NaN));
  const words = fc.array(fc.constantFrom("A", "AB", "B", ""));
  const property = fc.property(fc.oneof(numbers, words), fc.boolean(), (values, descending) => {
    const missing = (row) => Number(values[row] === "" || Number.isNaN(values[row]));
    const rising = (a, b) => Number(values[a] > values[b]) - Number(values[a] < values[b]);
    const expected = [...values.keys()].sort(
      (a, b) => missing(a) - missing(b) || (descending ? rising(b, a) : rising(a, b)),
    );
    expect([...sortRows(Uint32Array.from(values.keys()), { value: (row) => values[row] }, descending)]).toEqual(
      expected,
    );
  });
  fc.assert(property, { seed: 1 });
});
