import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openFiles } from "../../web/files/read/open.ts";
import { gzip, xlsx } from "./packing.ts";
import { open, refusalOf, refused, source, sources } from "./support.ts";

const clean = "gene,wt,ko\nA,1046,9\nB,7,30\nC,0,12\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const cells = [
  ["gene", "wt", "ko"],
  ["A", 1046, 9],
  ["B", 7, 30],
  ["C", 0, 12],
];

describe("the same table, saved another way", () => {
  const under = (header) => clean.replace("gene,wt,ko", header);
  test.each(
    Object.entries({
      "CR LF": clean.replaceAll("\n", "\r\n"),
      "CR alone": clean.replaceAll("\n", "\r"),
      "CR CR LF": clean.replaceAll("\n", "\r\r\n"),
      "no last line end": clean.trim(),
      "a byte-order mark": `\ufeff${clean}`,
      "UTF-16": utf16(`\ufeff${clean.replaceAll(",", "\t")}`),
      "UTF-16, big-endian": utf16(`\ufeff${clean}`).swap16(),
      "padding and an end-of-file mark": `${clean.replace("A", "A\0")}\x1a`,
      "title rows": `Counts of 2024, second run\nExported,2024,\n,,\n${clean}`,
      "Excel's sep line": `sep=;\n${clean.replaceAll(",", ";")}`,
      comments: `# made by "x, version 2\n${clean}# done\n`,
      "a commented header": `#${clean}`,
      "empty rows": clean.replaceAll("\n", "\n\n,,\n"),
      "an empty first column": clean.replace(/^(?=.)/gm, ","),
      "trailing separators": clean.replaceAll("\n", ",\n"),
      "trailing separators below the header": clean.replace(/(\d)\n/g, "$1,\n"),
      "totals and a footnote": `${clean}Total,1053,51\nSource: our lab\n`,
      "a column of totals": "gene,wt,ko,Total\nA,1046,9,1055\nB,7,30,37\nC,0,12,12",
      "the header again": clean.replace("B", "gene,wt,ko\nB"),
      "a row of groups above": `,control,treated\n${clean}`,
      "a row of groups below": under("gene,wt,ko\ncondition,control,treated"),
      "a row of numbered groups below": under("gene,wt,ko\ngroup,1,2"),
      "everything quoted": clean.replace(/\w+/g, '"$&"'),
      "Excel's text formulas": clean.replace(/^[A-C]/gm, '="$&"'),
      "a line break in a heading": under('"gene\nid",wt,ko'),
      "aligned with spaces": "gene    wt   ko\n A    1046    9\n B       7   30\n C       0   12 ",
      bars: clean.replaceAll(",", "|"),
      "spaces in thousands": clean.replaceAll(",", ";").replace("1046", "1\u202f046"),
      "apostrophes in thousands": clean.replace("1046", "1'046"),
      "points in thousands": clean.replaceAll(",", ";").replace("1046", "1.046").replace("30", "30,0"),
      "full-width digits": clean.replace("1046", '"１，０４６"'),
      "an exponent": clean.replace("1046", "1.046E+03"),
      "an exponent and a decimal comma": clean.replaceAll(",", ";").replace("1046", "1,046e3"),
      "R's row numbers": '"","gene","wt","ko"\n"1","A",1046,9\n"2","B",7,30\n"3","C",0,12',
      "R's row numbers with no heading": '"gene" "wt" "ko"\n"1" "A" 1046 9\n"2" "B" 7 30\n"3" "C" 0 12',
      "pandas' index": ",feature_name,wt,ko\n0,A,1046,9\n1,B,7,30\n2,C,0,12",
      "BioMart's numbers":
        "gene,Transcript count,NCBI gene (formerly Entrezgene) ID,wt,ko\nA,1,5,1046,9\nB,2,6,7,30\nC,1,7,0,12",
      "GCT 1.3": "#1.3\n3\t2\t1\t1\nid\trank\twt\tko\ndose\tna\t0\t5\nA\t1\t1046\t9\nB\t2\t7\t30\nC\t3\t0\t12",
      "ids last": "wt,ko,gene\n1046,9,A\n7,30,B\n0,12,C",
      "positions first": "chr,start,end,gene_id,wt,ko\n1,5,9,A,1046,9\n1,15,19,B,7,30\nX,5,9,C,0,12",
      "FPKM beside the counts": "gene,wt,ko,wt_fpkm,koFPKM\nA,1046,9,1.5,2\nB,7,30,0.1,3\nC,0,12,0,1",
      "a description with commas": 'gene,about,wt,ko\nA,"kinase, ""big""",1046,9\nB,5" end,7,30\nC,,0,12',
      gzip: gzip(Buffer.from(clean)),
      "gzip in two members": Buffer.concat(
        [clean.slice(0, 15), clean.slice(15)].map((part) => gzip(Buffer.from(part))),
      ),
      "gzip padded with zeros": Buffer.concat([gzip(Buffer.from(clean)), Buffer.alloc(10_000)]),
      "bgzip, which ends in an empty member": Buffer.concat([gzip(Buffer.from(clean)), gzip(Buffer.of())]),
      "gzip twice": gzip(gzip(Buffer.from(clean))),
      xlsx: xlsx({ Sheet1: cells }),
      "xlsx with a title, a margin and notes": xlsx({
        About: [
          ["Made in", 2024],
          ["by", "us"],
        ],
        Data: [[null, "Table S1"], [], ...cells.map((row) => [null, ...row])],
      }),
    }),
  )("%s", async (_, content) => {
    const { samples, rows } = await open({ counts: Buffer.from(content) });
    expect([samples, rows]).toEqual([["wt", "ko"], { A: [1046, 9], B: [7, 30], C: [0, 12] }]);
  });
});

test("a decimal mark found late applies to the numbers before it", async () => {
  const filler = Array.from({ length: 3000 }, (_, i) => `G${i};100;200`).join(" / ");
  const read = async (last) => (await open(`gene;n;t / A;1,046;1 / ${filler} / Z;${last};1`)).rows.A[0];
  expect([await read("2,5"), await read("1,234,567")]).toEqual([1.046, 1046]);
});

test("a workbook's own numbers are never taken for thousands", async () => {
  expect((await open({ "c.xlsx": xlsx({ a: [cells[0], ["A", 1.046, 980]] }) })).rows.A).toEqual([1.046, 980]);
});

test("a first row of numbers is asked about, unless a heading shows what it is", async () => {
  expect((await open("gene,101,102 / A,5,9")).samples).toEqual(["101", "102"]);
  expect((await open("101→102 / A→5→9 / B→1→2")).samples).toEqual(["101", "102"]);
  const table = "x,101,102 / A,5,9";
  expect(await refused(table)).toMatch(/line 1.*--header yes/);
  expect((await open(table, { header: "yes" })).samples).toEqual(["101", "102"]);
  expect((await open(table, { header: "no" })).genes).toEqual(["x", "A"]);
});

test.each(["gene,neg,pos", "gene,ctrl,Tx", ",control,treatment", "id,normal,patient", "sample,control,treatment"])(
  "%s names two samples",
  async (header) => {
    expect((await open(`${header} / A,5,9 / B,1,2`)).samples).toEqual(header.split(",").slice(1));
  },
);

test("sorted Entrez ids are not row numbers", async () => {
  const { genes, symbols } = await open(",symbol,n,t / 1,A1BG,5,9 / 2,A2M,1,2 / 9,NA,3,4");
  expect([genes, symbols]).toEqual([
    ["1", "2", "9"],
    ["A1BG", "A2M", ""],
  ]);
});

test("columns that share a name are numbered", async () => {
  const { samples, conditions } = await open("gene,ctrl,ctrl,drug,drug / A,1,2,3,4");
  expect([samples, conditions]).toEqual([
    ["ctrl_1", "ctrl_2", "drug_1", "drug_2"],
    ["ctrl", "ctrl", "drug", "drug"],
  ]);
});

test("of several worksheets, the counts are found or asked for", async () => {
  const other = [cells[0], ["A", 2, 3]];
  const sheet = [
    ["sample", "group"],
    ["wt", "before"],
    ["ko", "after"],
  ];
  const read = await open({ "c.xlsx": xlsx({ TPM: [cells[0], ["A", 2.5, 30.5]], Data: cells, Samples: sheet }) });
  expect([read.rows.A, read.conditions]).toEqual([
    [1046, 9],
    ["before", "after"],
  ]);
  const files = { "c.xlsx": xlsx({ Liver: cells, Brain: other }) };
  expect(await refused(files)).toMatch(/--worksheet Liver or --worksheet Brain/);
  expect((await open(files, { worksheet: "Brain" })).rows).toEqual({ A: [2, 3] });
});

test.each([
  ["gene,n,t / A,5,-2 / B,1,1", /line 2, column t: "-2" is negative/],
  ["gene,n,t / A,x,y / B,1,1 / C,1,1", /line 2, column n: "x" is not a number/],
  ["gene,n,t / A,5,1e999", /line 2, column t.*too large/],
  ["gene,n,t / A,5,9 / B,1,046,2 / C,1,1", /line 3: 4 cells/],
  ["gene,n / A,5,9 / B,1,2", /column 3: this column of numbers has no name/],
  ["gene;n;t / A;5.5;90 / B;1,5;2", /line 3, column n: "1,5" cannot be read.*"5.5"/],
  ['gene,n,t / A,5,9 / "B / C,1,1', /line 3: a quotation mark/],
  ["gene,n,t,u / A,5,0,1 / B,1,0,1", /column t: the sample is empty.*--drop-columns t/],
  ["gene,n,t,u / A,5,,1 / B,1,,1", /column t: the sample is empty/],
  ["n,t / 0,5 / 12,7 / 0,1", /no gene ids/],
  ["gene,logFC,PValue,FDR / A,1.5,0.01,0.2", /table of results/],
  ["gene,sample,count / A,n,5 / A,n,9", /line 3: "A" has a second value for "n"/],
  ["gene,n,t", /header but no rows/],
  ["", /is empty/],
  ["@r1 / ACGTACGTACGTACGTACGTACGT / + / IIII", /sequences, not counts/],
])("%s is refused with its cause", async (table, cause) => {
  expect(await refused(table)).toMatch(cause);
});

test("every alternative of a decision or question can be taken", async () => {
  const table = "gene_id;symbol;Length;n;t / G1;A;100;5;9,5 / G1;A;100;1;2 / G2;B;50;NA;40 / __no_feature;;1;7;7";
  const { decisions } = await open(table);
  const controls = decisions.flatMap(({ control }) => control ?? []);
  expect(controls.map(({ key }) => key)).toEqual([
    "values",
    "delimiter",
    "idColumn",
    "keepColumns",
    "decimal",
    "keepSummaryRows",
    "duplicates",
    "missing",
  ]);
  for (const { value, alternatives } of controls) expect(alternatives.map((each) => each.value)).toContainEqual(value);
  expect((await open(table, { keepColumns: ["Length"] })).samples).toEqual(["Length", "n", "t"]);
  expect((await open(table, { idColumn: "symbol" })).genes).toEqual(["A"]);
  expect((await open(table, { keepSummaryRows: true })).genes).toEqual(["G1", "__no_feature"]);

  const empty = "gene,n,t,u / A,5,0,1";
  const { question } = structuredClone(await refusalOf(open(empty)));
  expect((await open(empty, { [question.key]: question.alternatives[0].value })).samples).toEqual(["n", "u"]);
});

test("progress rises to 1, and the result can be transferred", async () => {
  const rows = Array.from({ length: 200_000 }, (_, i) => `G${i},${i},1\n`).join("");
  const fractions = [];
  const opened = await openFiles([source("c.csv", `gene,n,t\n${rows}`)], {}, (fraction) => fractions.push(fraction));
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual([...fractions.slice(0, -1).sort((a, b) => a - b), 1]);
  const copy = structuredClone(opened, { transfer: opened.dataset.assay.values.map((column) => column.buffer) });
  expect(copy.dataset.assay.values[0].at(-1)).toBe(199_999);
});

test("inputs carry their checksums", async () => {
  const { inputs } = (await openFiles(sources("gene,n,t / A,5,9"))).dataset.reading;
  const { createHash } = await import("node:crypto");
  expect(inputs).toEqual([
    { name: "counts.txt", sha256: createHash("sha256").update("gene,n,t\nA,5,9\n").digest("hex") },
  ]);
});

test("a gzip member that ends exactly where a piece of the file does is not the last", async () => {
  const member = (text) => gzipSync(text, { level: 0 });
  const start = "gene,n,t\nA,5,9\n";
  const first = member(start + "\n".repeat(16_384 - member(start).length));
  expect(first).toHaveLength(16_384);
  const { dataset } = await openFiles([source("counts.csv.gz", Buffer.concat([first, member("B,7,3\n")]))]);
  expect(dataset.assay.genes).toEqual(["A", "B"]);
});

test("chromosomes are not taken for ids, nor a thousand unknown genes for samples", async () => {
  expect(await refused("chr,start,end,n,t / chr1,10,20,5,9 / chr1,30,40,7,3")).toMatch(/positions but no ids/);
  const row = (first, cell) => [first, ...Array.from({ length: 1000 }, (_, i) => cell(i))].join();
  const across = [row("", (i) => `orf${i}x`), row("normal", (i) => i), row("tumour", (i) => 2 * i)];
  expect((await open(across.join("\n"))).notes).toMatch(/genes across and samples down/);
});
