import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { readProject } from "../../web/files/project/file.ts";
import { addFiles, openFiles } from "../../web/files/read/open.ts";
import { isValid } from "../../web/model/assay.ts";
import { assignmentsOf } from "../../web/model/design.ts";
import { describeData } from "../../web/report/notes/data.ts";
import { readLink, writeLink } from "../../web/settings/link.ts";
import { gzip, tar, xlsx, zip } from "../files/packing.ts";
import { lines, source } from "../files/support.ts";
import { fixture } from "../support/data.ts";

/** What every job relies on. */
function checkDataset(dataset) {
  const { genes, symbols = genes, samples, values: counts } = dataset.assay;
  const assignments = assignmentsOf(dataset.design);
  assert.ok(describeData(dataset).every((note) => typeof note === "string"));
  for (const names of [genes, samples]) {
    assert.equal(new Set(names).size, names.length);
    assert.ok(names.every((name) => typeof name === "string"));
  }
  assert.deepEqual([symbols.length, counts.length], [genes.length, samples.length]);
  assert.deepEqual(
    assignments.map((a) => a.sample),
    samples,
  );
  assert.ok(assignments.every((a) => typeof a.condition === "string" && typeof a.subject === "string"));
  for (const column of counts) {
    assert.equal(column.length, genes.length);
    assert.ok(column.every((value) => isValid(dataset.assay.kind, value)));
  }
}

const counts = "gene,n1,n2,t1,t2 / A,5,9,1046,0 / B,7,3,2,40 / C,0,1,2,3";
const tables = [
  counts,
  'Title / id;name;Length;a;b / G1;"x;y";10;1.046,5;2 / G2;B;20;NA;3,5 / Total;;;1;1',
  '"a.bam" "b.bam" / "1" 5 9 / "2" 70 1',
  "A→5 / B→7 / __no_feature→9",
  "N_unmapped→9→9→9 / A→10→1→9 / B→20→2→18",
  "Name→Length→EffectiveLength→TPM→NumReads / T1→900→700.5→1.5→12.250 / T2→90→7→0→0",
  "gene,sample,count / A,n,5 / A,t,9 / B,n,1",
  "sample,TP53,ACTB,GAPDH / n,5,9,1 / t,7,3,2",
  '"gene,n,t" / "A,5,9" / "B,7,3"',
  "Protein IDs→Majority protein IDs→LFQ intensity a→LFQ intensity b→Reverse / P1→P1→5000→0→ / R→R→9→9→+",
  "#1.2 / 2→2 / Name→Description→n→t / G1→A→1→2 / G2→B→3→4",
  "#1.3 / 2→2→1→1 / id→name→n→t / dose→na→0→5 / G1→A→1→2 / G2→B→3→4",
  "REF→s1→s1→s2→s2 / id→read_count→rpm→read_count→rpm / A→1→0.5→2→0.7",
].map(lines);
const sheets = [
  "sample,condition,pair,set / n1,normal,P,reference / t1,tumour,P,reference / n2,normal,Q,prediction / t2,tumour,Q,prediction",
  "patient,normal,tumour / P,n1,t1 / Q,n2,t2",
  '!Sample_title→"n1"→"t1" / !Sample_characteristics_ch1→"tissue: a"→"tissue: b"',
  "Design→n1→n2→t1→t2 / group→wt→wt→ko→ko / age→1→2→3→4",
  '"group" / "n1.bam";"a" / "n2.bam";"a" / "T1";"b"',
].map(lines);
const lists = [
  "gene→log2fc / A→0 / B→1.5",
  "gene,pair,method,fdr / A,P,m,0.1 / B,P,m,NA",
  "A / B",
  "gene,direction,signature / A,up,S / B,,T",
  "tx,gene,symbol / A,G1,x / B,G1,x / C,G2,y",
].map(lines);

const { dataset: open } = await openFiles([source("counts.csv", lines(counts))]);
const opening = async (...files) => checkDataset((await openFiles(files)).dataset);
/** With each role in turn, by the input's length, and with none. */
const adding =
  (name, ...roles) =>
  async (bytes) => {
    const role = roles[bytes.length % (roles.length + 1)];
    checkDataset((await addFiles(open, [source(name, bytes, role)])).dataset);
  };
const members = { "x/a.txt": "A→5 / B→7", "x/b.txt.gz": gzip("A→1 / B→2") };
const projects = [1, 2].map((format) => readFileSync(fixture(`version-${format}.nof1seq`)));
const worksheet =
  '<row r="1"><c r="A1" t="inlineStr"><is><t>gene</t></is></c><c r="B1" t="str"><v>n</v></c></row><row r="2"><c r="A2"><v>7157</v></c><c r="B2"><v>5</v></c></row>';

/** Each has valid `seeds` (text or bytes) to mutate, and `read(bytes)`, which may return or throw a `Refusal`. */
export const targets = {
  tables: { seeds: tables, read: (bytes) => opening(source("a.txt", bytes)) },
  joins: {
    seeds: tables,
    read: (bytes) => opening(source("a.txt", bytes), source("b.dat", tables[bytes.length % 2 ? 3 : 4])),
  },
  archives: {
    seeds: [gzip(counts), zip(members), await tar(members), gzip(await tar(members)), xlsx({ a: worksheet })],
    read: (bytes) => opening(source("a", bytes)),
  },
  workbooks: { seeds: [worksheet], read: (bytes) => opening(source("a.xlsx", xlsx({ a: bytes.toString() }))) },
  sheets: { seeds: sheets, read: adding("a.csv", "sheet") },
  "gene-sets": {
    seeds: [
      "S1→http://x→A→B / S2→→C→D→E / S1→x→A",
      "S→T / na→na / A→B",
      "term,gene / S,A / T,B",
      '{"S":{"geneSymbols":["A"]}}',
    ].map(lines),
    read: adding("a.txt", "gene-sets"),
  },
  lists: { seeds: lists, read: adding("a.txt", "truth", "scores", "transcript-map", "signatures") },
  links: {
    seeds: JSON.parse(readFileSync(fixture("links.json"), "utf8")).map(({ link }) => link),
    read(bytes) {
      const written = writeLink(readLink(bytes.toString()));
      assert.equal(writeLink(readLink(written)), written);
    },
  },
  projects: { seeds: projects, read: (bytes) => checkDataset(readProject(bytes).dataset) },
  // Packed after mutating, so that the checksum does not stop it at the door.
  ...Object.fromEntries(
    projects.map((project, i) => [
      `project-${i + 1}-contents`,
      {
        seeds: [gunzipSync(project.subarray(18))],
        read: (bytes) => checkDataset(readProject(Buffer.concat([project.subarray(0, 18), gzipSync(bytes)])).dataset),
      },
    ]),
  ),
};
