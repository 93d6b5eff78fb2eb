import { beforeAll, describe, expect, test } from "vitest";
import { addFiles, chooseGroups, datasetOf, headline, runRecord, withLabel, withUse } from "../../web/index.ts";
import { methodsText } from "../../web/report/methods-text.ts";
import { sources } from "../files/support.ts";
import { notesOf, rowsOf, sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const textOf = (result) => methodsText(result).paragraphs.join("\n");
const withPanel = (dataset, panel) => ({ ...dataset, design: withUse(dataset.design, panel, "panel") });
const normals = (...numbers) => numbers.map((n) => `P${n}_normal`);

let patients, cultures;
beforeAll(async () => {
  patients = (await engine.simulate({ example: "cohort", genes: 1500, replicates: 6 })).dataset;
  cultures = (await engine.simulate({ example: "few-changes", genes: 1200, replicates: 6 })).dataset;
});

/** A data set of some of the patients' columns, under new names. */
const columns = (picked) =>
  datasetOf(
    patients.assay.genes,
    Object.fromEntries(Object.entries(picked).map(([name, i]) => [name, patients.assay.values[i] ?? i])),
  );

describe("notes", () => {
  test("name the baseline that was used", async () => {
    const dataset = columns({ healthy: 0, tumor: 6 });
    const { notes } = runRecord(await engine.compare(dataset, {}, { baseline: "tumor" }), dataset);
    expect(notes.filter((note) => note.startsWith("The baseline"))).toEqual(["The baseline is tumor, as chosen."]);
  });

  test("stop asking for conditions once they are given", async () => {
    const dataset = columns({ SRR1: 0, SRR2: 1, SRR3: 6, SRR4: 7 });
    const design = withLabel(
      withLabel(dataset.design, ["SRR1", "SRR2"], "condition", "a"),
      ["SRR3", "SRR4"],
      "condition",
      "b",
    );
    const edited = { ...dataset, design: chooseGroups(design, "a") };
    const notes = runRecord(await engine.compare(edited), edited).notes.join("\n");
    expect(notes).toContain("You set the conditions: a, b.");
    expect(notes).not.toMatch(/do not show|choose it/);
  });

  test("a panel that two groups cannot use is in neither", async () => {
    const result = await engine.compare(withPanel(cultures, ["control_4", "control_5", "control_6"]));
    expect(runRecord(result, cultures).design).toMatchObject({
      baseline: ["control_1", "control_2", "control_3"],
      panel: [],
    });
    expect(notesOf(result)[0]).toMatch(/take no part: control_4, control_5, control_6/);
  });

  test("a cohort does not call its panel left out, nor count private changes that it did not look for", async () => {
    const design = withUse(patients.design, ["P4_tumour", "P5_tumour", "P6_tumour"], "unused");
    const result = await engine.cohort(withPanel({ ...patients, design }, normals(4, 5, 6)));
    expect(notesOf(result).join()).not.toContain("Left out");
    expect(notesOf(result)).toContain(
      "On every pair: Noise was learnt from a panel of 3 samples, which are taken to be biological replicates of the baseline.",
    );
    expect(`${headline(result)} ${textOf(result)}`).not.toMatch(/private/i);
    expect(rowsOf(result, "subjects")[0].private).toBeNaN();
  });
});

describe("the methods text", () => {
  test("names the subject and the panel that served", async () => {
    const text = textOf(await engine.compare(withPanel(patients, normals(1, 2, 3, 4)), {}, { subject: "P1" }));
    expect(text).toContain("1 tumour sample (P1_tumour) against 1 normal sample (P1_normal), both from the subject P1");
    expect(text).toContain("a panel of 3 other baseline samples (P2_normal, P3_normal, P4_normal)");
  });

  test("counts a cohort's panel without each patient's own sample", async () => {
    const text = textOf(await engine.cohort(withPanel(patients, normals(1, 2, 3, 4, 5, 6))));
    expect(text).toContain("a panel of 5 other baseline samples");
    expect(text).not.toMatch(/DESeq|iDEG/);
  });

  test("leaves out a panel that was ignored", async () => {
    const thin = (i) => patients.assay.values[i].map((count) => Math.round(count / 2000));
    const dataset = columns({ normal_1: 0, tumour_1: 6, normal_2: thin(1), normal_3: thin(2), normal_4: thin(3) });
    const design = withLabel(dataset.design, ["normal_1", "normal_2", "normal_3", "normal_4"], "condition", "normal");
    const result = await engine.compare(withPanel({ ...dataset, design }, ["normal_2", "normal_3", "normal_4"]));
    expect(notesOf(result).join()).toContain("panel was ignored");
    expect(textOf(result)).not.toContain("panel");
  });

  test("does not credit a method that failed", async () => {
    const text = textOf(await engine.compare(cultures, {}, { baseline: "control_1,control_2", case: "treated_1" }));
    expect(text.match(/NOISeq.{0,2}/g)).toEqual(["NOISeq."]);
    expect(text).toContain("No result could be had from NOISeq.");
  });

  test("has no confident tier under the paper preset", async () => {
    const result = await engine.compare(patients, { preset: "paper" }, { subject: "P1" });
    expect(result.pathways.order.length).toBeGreaterThan(0);
    expect(`${textOf(result)} ${headline(result)}`).not.toMatch(/confident/i);
  });

  test("does not call a region chosen by hand the best", async () => {
    const result = await engine.study(cultures, { search: "manual", foldFrom: 1, target: 0.99 });
    expect(textOf(result)).toContain("chosen by hand (fold ≥ 1, expression > 30)");
    expect(`${textOf(result)} ${headline(result)} ${notesOf(result)}`).not.toContain("best");
  });

  test("tells of the user's own method and truth", async () => {
    const [pair] = (await engine.split(cultures)).pairs;
    const [a, b] = cultures.assay.genes;
    const files = { "mine.csv": `gene,pair,score / ${a},${pair.name},2`, "truth.txt": `${a} / ${b}` };
    const text = textOf(await engine.study((await addFiles(cultures, sources(files))).dataset));
    expect(text).toContain(`Scores from mine, computed elsewhere, were judged on ${pair.name}.`);
    expect(text).toContain("A known truth of 2 changed genes (truth.txt)");
  });
});

test("a tier goes the way that its method tested, even against the plain ratio", async () => {
  // The tumour has 400 reads of background in every gene, so a gene that has only 12 there is lower.
  const genes = Array.from({ length: 2000 }, (_, g) => `g${g}`);
  const normal = genes.map((_, g) => (g < 800 ? g % 2 : 5 * g));
  const tumour = normal.map((count, g) => (g < 60 ? 12 + g : 400 + count + (g % 7)));
  const result = await engine.compare(datasetOf(genes, { normal, tumour }));
  const row = rowsOf(result, "genes").find(({ gene }) => gene === "g0");
  expect(row.log2fc).toBeGreaterThan(0);
  expect(row).toMatchObject({ tier: "confident", direction: "lower in tumour" });
  expect(rowsOf(result, "ranking").at(-1)["#gene"]).toBe("g0");
});

test("gene sets are matched again when only the symbols change", async () => {
  const { genes } = patients.assay;
  const attachments = [
    { kind: "gene-sets", file: "sets", sets: [{ name: "S", description: "", members: genes.slice(0, 30) }] },
  ];
  const named = (symbols) =>
    engine.compare(
      { ...patients, attachments, assay: { ...patients.assay, genes: ids, symbols } },
      {},
      { subject: "P1" },
    );
  const ids = genes.map((_, g) => `id${g}`);
  expect((await named(undefined)).pathways.match.matched).toBe(0);
  expect((await named(genes)).pathways.match.matched).toBeGreaterThan(0);
});
