import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { annotationVersion } from "../../web/annotation/collections.ts";
import { projectIn, readProject, writeProject } from "../../web/files/project/file.ts";
import { assignmentsOf } from "../../web/model/design.ts";
import { fixture } from "../support/data.ts";
import { source } from "./support.ts";

const [first, saved] = [1, 2].map((format) => readFileSync(fixture(`version-${format}.nof1seq`)));

const samples = ["normal", "tumour"];
const assay = {
  kind: "counts",
  genes: ["G1", "G2", "G3"],
  symbols: ["A", "", "é\n"],
  samples,
  sampleFiles: ["normal.txt", "tumour.txt"],
  values: [Float64Array.of(0, 0.1 + 0.2, 2 ** 53), Float64Array.of(5e-324, 740.999, 12)],
};
const own = { condition: { name: "condition", values: samples }, subject: { name: "subject", values: ["P1", "P1"] } };
const inputs = [{ name: "normal.txt", sha256: "00" }];
const attachments = [
  { kind: "gene-sets", sets: [{ name: "S", description: "A set", members: ["A", "G2"] }] },
  { kind: "truth", genes: ["G3"] },
  {
    kind: "scores",
    lists: [{ method: "m", subject: "", kind: "score", genes: ["G1", "G2"], values: Float64Array.of(-Infinity, -0) }],
  },
];

/** What the file of format 2 holds: every field that there is. */
const project = {
  link: "v=1",
  dataset: {
    assay,
    reading: {
      inputs,
      choices: { strand: "reverse", dropColumns: ["x"], acceptValues: true },
      notes: [
        {
          code: "repeated-ids",
          only: { first: ["normal.txt"], count: 1 },
          ids: { first: ["G1"], count: 1 },
          summed: true,
        },
      ],
    },
    design: {
      table: {
        samples,
        own,
        source: "names",
        sheet: {
          file: "sheet.csv",
          input: { name: "sheet.csv", sha256: "01" },
          columns: [
            { name: "tissue", values: samples, asRead: ["normal", ""] },
            { name: "age", values: ["54", "54"] },
          ],
          roles: { condition: "tissue", subject: "" },
          unlisted: ["tumour"],
          notes: [{ code: "transposed-sheet" }],
        },
      },
      baseline: "normal",
      case: "tumour",
      picked: [{ sample: "tumour", set: "auto" }],
      panel: [],
    },
    attachments: attachments.map((one) => ({ file: `${one.kind}.txt`, ...one })),
  },
};

/** A saved file with its description changed. */
function edited(from, to, file = saved) {
  const content = gunzipSync(file.subarray(18)).toString("latin1").replace(from, to);
  return Buffer.concat([file.subarray(0, 18), gzipSync(Buffer.from(content, "latin1"))]);
}

test("a project comes back exactly", () => {
  expect(readProject(writeProject(project))).toStrictEqual({ ...project, annotation: annotationVersion });
});

test("a column longer than one piece of the stream comes back", () => {
  const genes = Array.from({ length: 30_000 }, (_, i) => `G${i}`);
  const counts = [1, 2].map((n) => Float64Array.from(genes, (_, i) => Math.sqrt(i * n)));
  const dataset = { ...project.dataset, assay: { kind: "counts", genes, samples, values: counts } };
  expect(readProject(writeProject({ dataset, link: "" })).dataset).toEqual(dataset);
});

test("a field that the format lacks is an error on saving, not a loss on opening", () => {
  const dataset = { ...project.dataset, design: { ...project.dataset.design, colour: "red" } };
  expect(() => writeProject({ dataset, link: "" })).toThrow(/colour/);
});

test("a file of format 2 opens", () => {
  expect(readProject(saved)).toStrictEqual(project);
});

test("a file of format 1 opens whole", () => {
  expect(readProject(first)).toStrictEqual({
    link: "v=1",
    dataset: {
      assay,
      reading: { inputs, choices: {}, notes: [{ code: "sentence", text: "A note." }] },
      design: { table: { samples, own, source: "project" }, baseline: "normal", case: "tumour", picked: [] },
      attachments: attachments.map((one) => ({ file: "The project", ...one })),
    },
  });
});

test("format 1 keeps its sets and panel, and sheds the sentences that an edit had made untrue", () => {
  const stale = edited(
    '"A note."',
    '"The baseline is tumour, going by its name."',
    edited('"auto"', '"unused"', first),
  );
  const { dataset } = readProject(edited('"case":"tumour"', '"case":"tumour","panel":["tumour"]', stale));
  expect(assignmentsOf(dataset.design).map(({ set }) => set)).toEqual(["unused", "auto"]);
  expect([dataset.design.panel, dataset.reading.notes]).toEqual([["tumour"], []]);
});

test("a project is known by its name or its content", async () => {
  const files = [source("a.NOF1SEQ", ""), source("renamed", saved), source("a.csv", "gene,n,t")];
  expect((await Promise.all(files.map(projectIn))).map(Boolean)).toEqual([true, true, false]);
});

test("other, newer, damaged and oversized files are refused", () => {
  expect(() => readProject(Buffer.from("gene,n,t"))).toThrow(/not a nof1seq project/);
  expect(() => readProject(Buffer.from("nof1seq project 3\n"))).toThrow(/format 3, from a newer/);
  for (let length = 18; length < saved.length; length++) {
    expect(() => readProject(saved.subarray(0, length))).toThrow(/damaged/);
  }
  expect(() => readProject(edited('"auto"', '"other"'))).toThrow(/design\.picked\.0\.set is not valid/);
  expect(() => readProject(edited('"samples":["normal"', '"samples":["x"'))).toThrow(/assignments do not match/);
  const many = Array.from({ length: 5001 }, (_, i) => `"s${i}"`).join();
  expect(() => readProject(edited('"samples":["normal"', `"samples":[${many}`))).toThrow(/limit of 5,000 samples/);
  expect(() => readProject(edited('"doubles":3', '"doubles":4e9'))).toThrow(/limit of 100,000,000 cells/);
});
