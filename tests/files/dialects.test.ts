import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { gzip, tar, xlsx, zip } from "./packing.ts";
import { open } from "./support.ts";

const names = (prefix, most) =>
  fc.uniqueArray(
    fc
      .string({ unit: fc.constantFrom(...'ab1-_.é ,;"'), maxLength: 5 })
      .map((text) => `${prefix}${text}9`.replace(/ +/g, " ")),
    { minLength: 2, maxLength: most },
  );
const count = fc.oneof(
  fc.nat(30),
  fc.nat(5_000_000),
  fc.nat(10_000_000).map((n) => n / 1000),
);

/** The first gene's counts make the decimal mark plain, and show that these are not logarithms. */
const tables = fc.tuple(names("G", 25), names("S", 6)).chain(([genes, samples]) => {
  const row = fc.array(count, { minLength: samples.length, maxLength: samples.length });
  return fc.array(row, { minLength: genes.length - 1, maxLength: genes.length - 1 }).map((rows) => ({
    genes,
    samples,
    rows: rows.toSpliced(
      rows.length >> 1,
      0,
      samples.map(() => 7_654_321.5),
    ),
  }));
});

const dialects = fc.record({
  delimiter: fc.constantFrom("\t", ",", ";", " ", "|"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  quotes: fc.boolean(),
  decimal: fc.constantFrom(".", ","),
  grouped: fc.boolean(),
  corner: fc.constantFrom(["gene"], ["Gene ID"], [""], []),
  title: fc.constantFrom("", "Counts", "# from our pipeline, version 2"),
  annotated: fc.boolean(),
  encoding: fc.constantFrom("utf8", "marked", "utf16le", "latin1"),
  packing: fc.constantFrom("none", "none", "gzip", "zip", "tar", "xlsx"),
});

async function written({ genes, samples, rows }, dialect) {
  const { decimal, grouped, corner, title, annotated, encoding, packing, newline } = dialect;
  const spelled = (value) => {
    const [whole, fraction] = String(value).split(".");
    const digits = grouped ? whole.replace(/\B(?=(\d{3})+$)/g, decimal === "." ? "," : ".") : whole;
    return fraction ? digits + decimal + fraction : digits;
  };
  const cells = [
    [...corner, ...(annotated ? ["Length"] : []), ...samples],
    ...genes.map((gene, i) => [
      gene,
      ...(annotated ? [100 + i] : []),
      ...rows[i].map((n) => (packing === "xlsx" ? n : spelled(n))),
    ]),
  ];
  if (packing === "xlsx") return xlsx({ Sheet1: [[title], ...cells] });
  const text =
    (title && title + newline) +
    Papa.unparse(cells[0].length ? [cells[0]] : [], dialect) +
    newline +
    Papa.unparse(cells.slice(1), dialect);
  const bytes = Buffer.from(/marked|16/.test(encoding) ? `\ufeff${text}` : text, encoding.replace("marked", "utf8"));
  if (packing === "tar") return gzip(await tar({ counts: bytes }));
  return packing === "gzip" ? gzip(bytes) : packing === "zip" ? zip({ counts: bytes }) : bytes;
}

test("random tables in every dialect are read back", async () => {
  await fc.assert(
    fc.asyncProperty(tables, dialects, async (table, dialect) => {
      const choices = dialect.encoding === "latin1" ? { encoding: "windows-1252" } : {};
      const { genes, samples, counts } = await open({ file: await written(table, dialect) }, choices);
      expect({ genes, samples, rows: genes.map((_, row) => counts.map((column) => column[row])) }).toEqual(table);
    }),
    { seed: 1, numRuns: 600 },
  );
});
