import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openFiles } from "../../web/files/read/open.ts";
import { assignmentsOf } from "../../web/model/design.ts";
import { describeData } from "../../web/report/notes/data.ts";
import { nof1seq } from "../support/cli.ts";
import { hasShared, readColumns, shared } from "../support/data.ts";
import { onDisk } from "./support.ts";

const cases = hasShared ? JSON.parse(readFileSync(shared("files/expected.json"), "utf8")) : [];
const openShared = async (paths, choices = {}) =>
  (
    await openFiles(
      paths.map((path) => onDisk(shared(path))),
      choices,
    )
  ).dataset;
const causes = {
  "results-table": /table of results \(fold changes, p-values\)/,
  "gdc-sample-sheet": /sample sheet, with no counts in it/,
  "web-page": /web page \(HTML\)/,
};

describe.skipIf(!hasShared)("public files", () => {
  for (const { name, files, sheet, refuse, values, genes, samples, totals, groups, sets = 0 } of cases) {
    test(name, () => {
      const args = ["inspect", "--json", ...files, ...(sheet ? ["--samples", sheet] : [])];
      const { status, stdout, stderr } = nof1seq(args, { cwd: shared("files") });
      if (values) return expect(JSON.parse(stdout).values).toBe(values);
      if (refuse) return expect([status, stderr]).toEqual([2, expect.stringMatching(causes[name])]);
      const read = JSON.parse(stdout);
      expect([read.genes, read.sets]).toEqual([genes, sets]);
      expect(read.samples.map((sample, i) => samples[i] && sample.name)).toEqual(samples);
      expect(read.samples.map((sample) => sample.total)).toEqual(totals.map((total) => expect.closeTo(total, 3)));
      if (groups) expect(read.samples.map((sample) => sample.condition)).toEqual(groups.values);
    });
  }

  test.each([
    ["mcf7", "control", "E2"],
    ["yeast", "WT", "snf2"],
  ])("%s keeps its sheet's pairs and split", async (name, baseline, other) => {
    const { design } = await openShared([`data/${name}.tsv`, `data/${name}.samples.tsv`]);
    const { sample, condition, pair, set } = readColumns(shared(`data/${name}.samples.tsv`));
    const assignments = sample.map((id, i) => ({ sample: id, condition: condition[i], subject: pair[i], set: set[i] }));
    expect([assignmentsOf(design), design.baseline, design.case]).toEqual([assignments, baseline, other]);
  });

  test("one patient's fractional counts are a pair", async () => {
    const { assay, design } = await openShared(["data/tnbc.tsv"]);
    expect([assay.genes.length, assay.values[1][0]]).toEqual([20_501, 91.9553]);
    expect([design.baseline, design.case]).toEqual(["healthy", "tumor"]);
  });

  test("the yeast archives alone give two conditions and no subjects", async () => {
    const { design } = await openShared(["WT", "Snf2"].map((name) => `files/yeast-htseq/${name}_countdata.tar.gz`));
    expect([design.baseline, design.case]).toEqual(["WT", "Snf2"]);
    expect(assignmentsOf(design).filter((a) => a.condition === "WT")).toHaveLength(48);
    expect(assignmentsOf(design).filter((a) => a.subject)).toEqual([]);
  });

  test("gene sets in other ids say that nothing matches", async () => {
    const notes = describeData(await openShared(["data/yeast.tsv", "files/gmt/wikipathways_yeast_entrez.gmt"]));
    expect(notes.join()).toMatch(/None of 879 ids.*"853994".*"15S_rRNA"/);
  });
});
