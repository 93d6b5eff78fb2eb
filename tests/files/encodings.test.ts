import { expect, test } from "vitest";
import { addFiles } from "../../web/files/read/open.ts";
import { xlsx } from "./packing.ts";
import { lines, open, refusalOf, refused, sources } from "./support.ts";

/** One byte for each character. */
const bytes = (text) => Buffer.from(lines(text), "latin1");
const counts = "gene,s1,s2 / A,5,9 / B,7,3";

test.each([
  ["windows-1252", "t\xe9moin,trait\xe9\x961", ["témoin", "traité–1"]],
  ["macintosh", "t\x8emoin,trait\x8e", ["témoin", "traité"]],
  ["windows-1250", "pr\xf3ba_\xbf,pr\xf3ba_\xb3", ["próba_ż", "próba_ł"]],
  ["windows-1251", "\xed\xee\xf0\xec\xe0,\xf2\xf3\xec\xee\xf0", ["норма", "тумор"]],
])("names in %s are asked about, and then read", async (encoding, names, samples) => {
  const files = { "c.csv": bytes(`gene,${names} / A,5,9`) };
  const { message, question } = await refusalOf(open(files));
  expect(message).toContain(`--encoding ${encoding}`);
  expect(question.text).toMatch(/not saved as UTF-8/);
  expect((await open(files, { encoding })).samples).toEqual(samples);
});

test.each([
  ["a condition", { "c.csv": counts, "s.csv": bytes("sample,condition / s1,t\xe9moin / s2,ko") }],
  ["a subject", { "c.csv": counts, "s.csv": bytes("sample,condition,patient / s1,wt,M\xfcller / s2,ko,M\xf6ller") }],
  ["a gene", { "c.csv": bytes(`${counts} / \xb5G,1,2`) }],
  ["a gene set", { "c.csv": counts, "s.gmt": bytes("Sj\xf6gren→na→A→B") }],
  ["a number", { "c.csv": bytes("gene;s1;s2 / A;1\xa0046;9 / B;7;3") }],
])("an accent in %s is asked about", async (_, files) => {
  expect((await refusalOf(open(files))).question.key).toBe("encoding");
  expect((await open(files, { encoding: "windows-1252" })).notes).toContain("read as windows-1252");
});

test("accents in titles, descriptions and unused columns are no obstacle", async () => {
  const { rows, conditions } = await open({
    "c.csv": bytes("R\xe9sultats / gene,description,s1,s2 / A,prot\xe9ine kinase,5,9 / B,un r\xe9cepteur,7,3"),
    "s.csv": bytes("sample,condition,remark / s1,normal,d\xe9c\xe9d\xe9 / s2,tumour,5 \xb5g"),
  });
  expect([rows, conditions]).toEqual([{ A: [5, 9], B: [7, 3] }, ["normal", "tumour"]]);
});

test("a chosen encoding leaves marked text, workbooks and open data alone", async () => {
  const sheet = { "s.csv": bytes("sample,condition / t\xe9moin,wt / trait\xe9,ko") };
  const text = "gene,témoin,traité / A,5,9";
  const choices = { encoding: "windows-1252" };
  const workbook = xlsx({
    a: [
      ["gene", "témoin", "traité"],
      ["A", 5, 9],
    ],
  });
  for (const content of [`\ufeff${text}`, Buffer.from(`\ufeff${lines(text)}`, "utf16le"), workbook]) {
    const { samples, conditions } = await open({ counts: content, ...sheet }, choices);
    expect([...samples, ...conditions]).toEqual(["témoin", "traité", "wt", "ko"]);
  }
  const { dataset } = await addFiles((await open(text)).dataset, sources(sheet), choices);
  expect(dataset.design.baseline).toBe("wt");
});

test("a name that was kept as it is raises no question when files are added", async () => {
  const { dataset } = await open({ "c.csv": bytes(`${counts} / \xb5G,1,2`) }, { encoding: "utf-8" });
  const added = await addFiles(dataset, sources({ "s.gmt": "set→na→A→B" }));
  expect([added.dataset.assay.genes[2], added.dataset.attachments.length]).toEqual(["\ufffdG", 1]);
});

test("a character that is cut between two pieces of a large file survives", async () => {
  const genes = Array.from({ length: 20_000 }, (_, i) => `${"€".repeat(20)}${i}`);
  expect((await open(["gene,s1,s2", ...genes.map((gene) => `${gene},5,9`)].join(" / "))).genes).toEqual(genes);
});

test("UTF-16 with no mark is named", async () => {
  expect(await refused({ "c.csv": Buffer.from(lines(counts), "utf16le") })).toMatch(/UTF-16 with no byte-order mark/);
});
