// Layouts from public bug reports, each with the answer that its author meant.
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { hasShared, shared } from "../support/data.ts";

const scratch = scratchFolders(afterAll);
const each = (key, values) => ({ samples: values.map((value) => ({ [key]: value })) });
const pairs = (one, two) => ({
  samples: ["P1", "P2", "P3"].flatMap((subject) => [one, two].map((condition) => ({ subject, condition }))),
});
const note = (pattern) => ({ notes: expect.arrayContaining([expect.stringMatching(pattern)]) });
const matched = (count) => note(`${count} of ${count} ids match`);

const answers = {
  "baseline-flag-column": { baseline: "TRUE" },
  "baseline-pre-prefix": { baseline: "" },
  "clc-per-sample": each("name", ["normal", "tumour"]),
  "condition-constant-in-patient": pairs("NT", "TP"),
  "condition-sra-housekeeping": each("condition", Array(3).fill(["classical", "nonclassical"]).flat()),
  "exon-count-column": each("subject", ["1", "1", "2", "2"]),
  "galaxy-summary": each("name", ["normal", "tumour"]),
  "gct13-row-numbers": matched(20),
  "gdc-annotations": each("subject", ["C1", "C1"]),
  "geo-series-matrix": pairs("normal", "tumour"),
  "gmt-quote": { sets: 4, ...matched(80) },
  "gmt-signed-weights": matched(80),
  gmx: { sets: 4, ...matched(80) },
  mirdeep2: each("name", ["N01", "T01"]),
  "names-illumina-suffix": pairs("N", "T"),
  "names-non-tumour": { baseline: "non-tumour", ...pairs("tumour", "non-tumour") },
  "nfcore-gene-lengths": /lengths.*gene_counts/,
  "pair-two-patients": note(/different subjects/),
  "pairs-invented-healthy": each("subject", Array(6).fill("")),
  "pairs-lanes": { ...each("subject", Array(4).fill("pair")), ...note(/lanes/) },
  "prepde-class-str": { genes: 40 },
  "recount3-coverage": { values: "abundance" },
  "rnk-placeholder-symbol": { named: 30 },
  "sample-named-like-unit": each("name", ["static_1", "static_2", "RPM_1", "RPM_2"]),
  "sdrf-headings": pairs("none", "LPS"),
  "sets-msigdb-json": { sets: 2 },
  "sets-two-columns": { sets: 4, ...matched(80) },
  "sheet-row-per-patient": pairs("normal", "tumour"),
  "stringtie-abundance": { values: "abundance", ...each("name", ["normal", "tumour"]) },
  "xlsx-dates": each("condition", ["2023-03-01", "2024-03-01", "2023-03-01", "2024-03-01"]),
};

/** As Windows' editors and spreadsheets save text. */
const savings = {
  "as it is": (text) => text,
  "with a byte-order mark and CR LF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "as UTF-16": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
};

describe.skipIf(!hasShared).each(Object.keys(savings))("%s", (saving) => {
  test.each(Object.keys(answers))("%s", (name) => {
    const cwd = scratch();
    cpSync(shared(`files/small/${name}`), cwd, { recursive: true });
    const args = /^nof1seq \w+ (.*?)\s*=>/s.exec(readFileSync(join(cwd, "expected.txt"), "utf8"))[1].split(" ");
    for (const path of readdirSync(cwd, { recursive: true }).map((file) => join(cwd, file))) {
      if (statSync(path).isFile() && !path.endsWith(".xlsx"))
        writeFileSync(path, savings[saving](readFileSync(path, "utf8")));
    }
    const { stdout, stderr } = nof1seq(["inspect", "--json", ...args], { cwd });
    if (answers[name] instanceof RegExp) return expect(stderr).toMatch(answers[name]);
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toMatchObject(answers[name]);
  });
});
