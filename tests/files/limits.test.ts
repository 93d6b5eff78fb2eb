import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { gzip, tar, xlsx, zip } from "./packing.ts";
import { open, refused } from "./support.ts";

const numbered = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join("");
const wide = (samples) => `gene${numbered(samples, (i) => `,s${i}`)}\n`;
const table = "gene,n,t / A,5,9";

test("genes", async () => {
  const genes = (count) => `gene,n\n${numbered(count, (i) => `G${i},1\n`)}`;
  expect((await open(genes(250_000))).genes).toHaveLength(250_000);
  expect(await refused(genes(250_001))).toMatch(/limit of 250,000 genes/);
});

test("samples, in one file or several", async () => {
  const samples = (count) => `${wide(count)}A${",1".repeat(count)}`;
  expect((await open(samples(5000))).samples).toHaveLength(5000);
  expect(await refused(samples(5001))).toMatch(/limit of 5,000 samples/);
  expect(await refused({ a: samples(3000), b: samples(3000) })).toMatch(/limit of 5,000 samples/);
});

test("characters in a cell", async () => {
  expect((await open(`${table} / ${"x".repeat(10_000)},1,1`)).genes).toHaveLength(2);
  expect(await refused(`${table} / ${"x".repeat(10_001)},1,1`)).toMatch(/line 3: past the limit of 10,000 characters/);
});

test("a zip that declares over 2 GB", async () => {
  const bytes = Buffer.from(zip({ "a.csv": table }));
  bytes.writeUInt32LE(3e9, bytes.indexOf("PK\x01\x02") + 24);
  expect(await refused({ "a.zip": bytes })).toMatch(/2 GB/);
});

test("a small workbook with a value in its farthest corner", async () => {
  const corner = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
  expect(await refused({ "a.xlsx": xlsx({ a: corner }) })).toMatch(/past the limit/);
  expect(await refused({ "a.xlsx": xlsx({ a: '<row r="1e999"></row>' }) })).toMatch(/cannot be read/);
});

test("an archive inside an archive, though a workbook may be there", async () => {
  const inner = { "a.csv": table };
  for (const outer of [
    zip({ "b.zip": zip(inner) }),
    zip({ "b.tgz": gzip(await tar(inner)) }),
    await tar({ "b.zip": zip(inner) }),
  ]) {
    expect(await refused({ outer })).toMatch(/archive inside an archive/);
  }
  const workbook = xlsx({
    a: [
      ["gene", "n"],
      ["A", 5],
    ],
  });
  expect((await open({ "a.zip": zip({ "a.xlsx": workbook }) })).rows).toEqual({ A: [5] });
});

test("a packed file that is cut short or altered is never read in part", async () => {
  const text = `gene,n,t\n${numbered(2000, (i) => `G${i},${i * i},7\n`)}`;
  for (const packed of [
    gzip(text),
    zip({ "a.csv": text }),
    gzip(await tar({ "a.csv": text })),
    await tar({ "a.csv": text }),
  ]) {
    expect(await refused({ file: packed.subarray(0, packed.length >> 1) })).toMatch(/damaged or incomplete/);
  }
  // Stopping at a damaged member must not pass for reaching the end.
  const members = Buffer.concat([gzip(text), Buffer.from("junk"), gzip("X,1,1"), gzip(Buffer.of())]);
  expect(await refused({ members })).toMatch(/damaged/);
  const altered = gzipSync(text, { level: 0 });
  altered[altered.indexOf(",7\n") + 1] = 56;
  expect(await refused({ altered })).toMatch(/damaged/);
});
