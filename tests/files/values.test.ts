import { describe, expect, test } from "vitest";
import { describeData, openFiles, readProject, writeProject } from "../../web/index.ts";
import { seededRandom } from "../support/random.ts";

const open = async (path, rows, choices) =>
  (await openFiles([{ path, blob: new Blob([rows.map((row) => row.join("\t")).join("\n")]) }], choices)).dataset;
const tsv = (text) => text.split(" / ").map((line) => line.split("|"));

/** Two samples of 3,000 lognormal amounts, a fifth of them nothing, as `write` gives them. */
function table(write) {
  const random = seededRandom(1);
  const amounts = Array.from({ length: 3000 }, () =>
    random() < 0.2 ? 0 : Math.exp(5 * (random() + random() + random() - 1.1)),
  );
  return [
    ["gene", "normal", "tumour"],
    ...amounts.map((amount, i) => [`g${i}`, write(amount * (1 + random())), write(amount * (1 + random()))]),
  ];
}

test.each([
  ["counts", (x) => Math.round(x)],
  ["abundance", (x) => (x / 10).toFixed(1)],
  ["abundance", (x) => (x / 10).toFixed(4)],
  ["abundance", (x) => Math.round(x * 1e6)],
  ["log", (x) => Math.log2(x + 1).toFixed(3)],
  ["log", (x) => Math.log2(x + 0.01).toFixed(3)],
])("%s are told by their numbers: %s", async (kind, write) => {
  const dataset = await open("table.tsv", table(write));
  expect(dataset.assay.kind).toBe(kind);
  expect(describeData(dataset).join()).toMatch(/The values were taken as .*, since /);
  expect(readProject(writeProject({ dataset, link: "" })).dataset).toEqual(dataset);
});

test("whole numbers that may be coverage are asked about, and the answer is followed", async () => {
  const coverage = table((x) => Math.round(x) * 100 + (x > 0.5 ? 7 : 0));
  await expect(open("table.tsv", coverage)).rejects.toThrow(/may not hold read counts.*--values/s);
  expect((await open("table.tsv", coverage, { values: "abundance" })).assay.kind).toBe("abundance");
  expect((await open("sra.gene_sums.SRP1.G026", coverage)).assay.kind).toBe("abundance");
});

test("values are taken for counts only on insistence, which is recorded", async () => {
  const dataset = await open(
    "tpm.tsv",
    table((x) => x.toFixed(3)),
    { acceptValues: true },
  );
  expect([dataset.assay.kind, dataset.reading.notes.some(({ code }) => code === "values-accepted")]).toEqual([
    "counts",
    true,
  ]);
});

test("repeated rows of logs are averaged", async () => {
  const { assay } = await open("vst.tsv", tsv("gene|a|b / X|6.25|7.5 / X|8.5|9.25 / Y|6.1|6.2"));
  expect([...assay.values[0]]).toEqual([7.375, 6.1]);
});

describe("tools' tables", () => {
  const proteome = {
    kind: "abundance",
    noun: "protein",
    genes: ["P04637", "P00533"],
    symbols: ["TP53", "EGFR"],
    samples: ["a", "b"],
  };
  test.each([
    [
      "proteinGroups.txt",
      "Protein IDs|Majority protein IDs|Gene names|Peptides|Q-value|Intensity a|Intensity b|LFQ intensity a|LFQ intensity b|Reverse|Potential contaminant|id / P04637|P04637|TP53|4|0|1|1|5000|0|||0 / REV__P1|REV__P1||1|0|1|1|9|9|+||1 / P00533|P00533|EGFR|9|0|1|1|7000|8000|||2 / CON__P2|CON__P2||1|0|1|1|9|9||+|3",
    ],
    [
      "report.pg_matrix.tsv",
      "Protein.Group|Protein.Names|Genes|First.Protein.Description|N.Sequences|D:\\raw\\a.raw|/data/b.mzML / P04637|P53_HUMAN|TP53|p53|4|5000| / P00533|EGFR_HUMAN|EGFR|egfr|9|7000|8000",
    ],
    [
      "combined_protein.tsv",
      "Protein|Protein ID|Gene|Protein Probability|a Spectral Count|b Spectral Count|a Intensity|b Intensity|a MaxLFQ Intensity|b MaxLFQ Intensity / sp1|P04637|TP53|1|3|0|1|1|5000|0.0 / contam_sp|P9|ALB|1|3|3|1|1|9|9 / sp2|P00533|EGFR|1|3|3|1|1|7000|8000",
    ],
  ])("%s", async (path, text) => {
    const { assay } = await open(path, tsv(text));
    expect(assay).toMatchObject(proteome);
    expect(assay.values.map((column) => [...column])).toEqual([
      [5000, 7000],
      [Number.NaN, 8000],
    ]);
  });

  test.each([
    [
      "Gene ID|Gene Name|Reference|Strand|Start|End|Coverage|FPKM|TPM / G1|TP53|1|+|1|90|3.5|2.5|0 / G2|EGFR|1|+|100|190|3.5|2.5|7.5",
    ],
    [
      "tracking_id|class_code|gene_id|gene_short_name|length|coverage|FPKM|FPKM_conf_lo|FPKM_status / G1|-|G1|TP53|-|-|0|0|OK / G2|-|G2|EGFR|-|-|7.5|1|OK",
    ],
  ])("one sample's abundances keep their zeros", async (text) => {
    const { assay } = await open("liver.tsv", tsv(text));
    expect([assay.kind, assay.samples, assay.symbols, [...assay.values[0]]]).toEqual([
      "abundance",
      ["liver"],
      ["TP53", "EGFR"],
      [0, 7.5],
    ]);
  });
});
