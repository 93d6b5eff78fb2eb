import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeTable } from "../../web/files/write/table.ts";

const text = (table, format?) => new TextDecoder().decode(writeTable(table, format));
const cells = (values) =>
  text([{ name: "x", values }])
    .split("\n")
    .slice(1, -1);

test("numbers have nine significant digits, and names for what is not finite", () => {
  const values = [0, -0, 1200, 1 / 3, -2e-7, 1.5e-5, 9.9999999996, 2 ** 40, Number.NaN, Infinity, -Infinity, 5e-324];
  expect(cells(values).join(" ")).toBe("0 0 1200 0.333333333 -2e-7 0.000015 10 1099511627776 NA Inf -Inf 5e-324");
});

test("the fast formatter agrees with toPrecision", () => {
  const decimals = fc.tuple(fc.integer({ min: -2e9, max: 2e9 }), fc.integer({ min: -20, max: 2 }));
  const numbers = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    decimals.map(([digits, exponent]) => Number(`${digits}e${exponent}`)),
  );
  const values = fc.sample(numbers, { seed: 1, numRuns: 50_000 });
  expect(cells(values)).toEqual(values.map((x) => String(Number.isSafeInteger(x) ? x : Number(x.toPrecision(9)))));
});

test("formulas stay text, while ids and numbers are untouched", () => {
  expect(cells(["=1+1", "+A1", "-2+3", "@x", " =1"])).toEqual(["'=1+1", "'+A1", "'-2+3", "'@x", "' =1"]);
  const ordinary = ["HLA-A", "1-Mar", "-1.5", "-", "TP53|7157", "é"];
  expect(cells(ordinary)).toEqual(ordinary);
});

test("CSV suits Excel: it is marked as UTF-8 where that matters, and holds no number too small to be read", () => {
  const csv = (values) => Buffer.from(writeTable([{ name: "x", values }], "csv")).toString();
  expect(csv(["TNF-α"])).toBe("\ufeffx\nTNF-α\n");
  expect(csv(Float64Array.of(1e-300, 1e-310, -5e-324))).toBe("x\n1e-300\n0\n0\n");
});

test("any text comes back through another parser", () => {
  const any = fc.string({ unit: fc.constantFrom(...'aé,;"\t\n\r 😀') });
  fc.assert(
    fc.property(fc.array(any), fc.constantFrom("tsv", "csv"), (values, format) => {
      const written = text(
        [
          { name: "a,b", values },
          { name: "n", values: values.map(() => 1) },
        ],
        format,
      );
      const { data } = Papa.parse(written.slice(0, -1), { delimiter: format === "csv" ? "," : "\t", newline: "\n" });
      expect(data).toEqual([["a,b", "n"], ...values.map((value) => [value, "1"])]);
    }),
    { seed: 1 },
  );
});
