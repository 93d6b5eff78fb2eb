import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { gzipped, zipped } from "../../web/files/pack.ts";

const text = new TextEncoder().encode(Array.from({ length: 50_000 }, (_, i) => `G${i}\t${i * i}\n`).join(""));

test.each([[[]], [[text.subarray(0, 7), new Uint8Array(0), text.subarray(7)]]])(
  "zlib reads our gzip (%#)",
  (pieces) => {
    expect(gunzipSync(Buffer.concat(gzipped(pieces))).equals(Buffer.concat(pieces))).toBe(true);
  },
);

test.each([false, true])("another library reads our zip (stored: %s)", async (stored) => {
  const bytes = await zipped({ "Zoë/genes.tsv": text, "empty.txt": new Uint8Array(0) }, { stored });
  const files = unzipSync(bytes);
  expect(Object.keys(files)).toEqual(["Zoë/genes.tsv", "empty.txt"]);
  expect(Buffer.from(files["Zoë/genes.tsv"]).equals(text)).toBe(true);
  expect(bytes.length > text.length).toBe(stored);
});
