import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { isProjectFile, readProject, writeProject } from "../../web/files/project.ts";
import { fixture } from "../support/data.ts";
import { source } from "./support.ts";

const saved = readFileSync(fixture("version-1.nof1seq"));
const project = {
  link: "v=1",
  dataset: {
    table: {
      genes: ["G1", "G2", "G3"],
      symbols: ["A", "", "é\n"],
      samples: ["normal", "tumour"],
      sampleFiles: ["normal.txt", "tumour.txt"],
      counts: [Float64Array.of(0, 0.1 + 0.2, 2 ** 53), Float64Array.of(5e-324, 740.999, 12)],
    },
    design: {
      assignments: ["normal", "tumour"].map((sample) => ({ sample, condition: sample, subject: "P1", set: "auto" })),
      baseline: "normal",
      case: "tumour",
    },
    geneSets: [{ name: "S", description: "A set", members: ["A", "G2"] }],
    notes: ["A note."],
    inputs: [{ name: "normal.txt", sha256: "00" }],
    truth: ["G3"],
    outsideScores: [
      { method: "m", subject: "", kind: "score", genes: ["G1", "G2"], values: Float64Array.of(-Infinity, -0) },
    ],
  },
};

/** The saved file with its description changed. */
function edited(from, to) {
  const content = gunzipSync(saved.subarray(18)).toString("latin1").replace(from, to);
  return Buffer.concat([saved.subarray(0, 18), gzipSync(Buffer.from(content, "latin1"))]);
}

test("a project comes back exactly", () => {
  expect(readProject(writeProject(project))).toStrictEqual(project);
});

test("a column longer than one piece of the stream comes back", () => {
  const genes = Array.from({ length: 30_000 }, (_, i) => `G${i}`);
  const counts = [1, 2].map((n) => Float64Array.from(genes, (_, i) => Math.sqrt(i * n)));
  const dataset = { ...project.dataset, table: { genes, samples: project.dataset.table.samples, counts } };
  expect(readProject(writeProject({ dataset, link: "" })).dataset).toEqual(dataset);
});

test("a file of format 1 still opens", () => {
  expect(readProject(saved)).toStrictEqual(project);
});

test("a project is known by its name or its content", async () => {
  const files = [source("a.NOF1SEQ", ""), source("renamed", saved), source("a.csv", "gene,n,t")];
  expect(await Promise.all(files.map(isProjectFile))).toEqual([true, true, false]);
});

test("other, newer, damaged and oversized files are refused", () => {
  expect(() => readProject(Buffer.from("gene,n,t"))).toThrow(/not a nof1seq project/);
  expect(() => readProject(Buffer.from("nof1seq project 2\n"))).toThrow(/format 2, from a newer/);
  for (let length = 18; length < saved.length; length++) {
    expect(() => readProject(saved.subarray(0, length))).toThrow(/damaged/);
  }
  expect(() => readProject(edited('"auto"', '"other"'))).toThrow(/design\.assignments\.0\.set is not valid/);
  expect(() => readProject(edited('"samples":["normal"', '"samples":["x"'))).toThrow(/assignments do not match/);
  const many = Array.from({ length: 5001 }, (_, i) => `"s${i}"`).join();
  expect(() => readProject(edited('"samples":["normal"', `"samples":[${many}`))).toThrow(/limit of 5,000 samples/);
});
