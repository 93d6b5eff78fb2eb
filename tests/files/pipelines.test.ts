import { expect, test } from "vitest";
import { addFiles } from "../../web/files/read/open.ts";
import { gzip, tar, zip } from "./packing.ts";
import { countsByGene, open, refused, sources } from "./support.ts";

const htseq = (a, b) => `A→${a} / B→${b} / __no_feature→99`;
const salmon = (...rows) =>
  `Name→Length→EffectiveLength→TPM→NumReads / ${rows.map(([id, n]) => `${id}→900→700.5→1.5→${n}`).join(" / ")}`;
const star = (forward, reverse) =>
  `N_unmapped→9→9→9 / N_noFeature→5→5→5 / A→${forward + reverse}→${forward}→${reverse}`;

test("per-sample files are joined by id, on the genes they share", async () => {
  const { rows, samples, notes } = await open({ "wt.txt": "A→1 / B→2 / C→3", "ko.txt": "C→30 / A→10 / D→40" });
  expect([samples, rows]).toEqual([["wt", "ko"], { A: [1, 10], C: [3, 30] }]);
  expect(notes).toMatch(/joined on the 2 that all share/);
  expect(await refused({ "a.txt": "A→1 / B→2 / C→3", "b.txt": "A→1 / X→2 / Y→3" })).toMatch(
    /share only 1 of 3.*under half/,
  );
  const versions = await open({ "a.txt": "ENSG00000000003.14→1", "b.txt": "ENSG00000000003.15→2" });
  expect(versions.rows).toEqual({ "ENSG00000000003.14": [1, 2] });
});

test("archives and folders give the same, whatever else is in them", async () => {
  const files = {
    "run/wt.counts.gz": gzip(htseq(1, 2)),
    "run/ko.counts": htseq(3, 4),
    "run/README.md": "Made in 2024",
    "run/ko.counts.summary": "Status→ko.bam / Assigned→7",
    "run/.DS_Store": "\0\0\0\x01",
    "__MACOSX/run/._ko.counts": "\0\x05",
  };
  const packed = await tar(files);
  for (const given of [files, { "a.zip": zip(files) }, { "a.tar": packed }, { "a.tgz": gzip(packed) }]) {
    const { samples, rows } = await open(given);
    expect([samples, rows]).toEqual([["wt", "ko"], { A: [1, 3], B: [2, 4] }]);
  }
});

test("a sample's file that failed is refused, not passed over", async () => {
  const good = { "a.txt": htseq(1, 2), "b.txt": htseq(1, 2), "c.txt": htseq(1, 2) };
  expect(await refused({ ...good, "d.txt": "" })).toBe("d.txt is empty.");
  expect(await refused({ ...good, "d.txt": "Error: out of memory" })).toMatch(/^d\.txt/);
});

test("htseq-count with names and several BAMs needs no header", async () => {
  const { rows, symbols } = await open("G1→A→1→2 / G2→B→3→4 / __no_feature→→9→9");
  expect([rows, symbols]).toEqual([{ G1: [1, 2], G2: [3, 4] }, ["A", "B"]]);
});

test("STAR's strand is the same for all samples", async () => {
  const run = (second, choices) =>
    open({ "a/ReadsPerGene.out.tab": star(95, 5), "b/ReadsPerGene.out.tab": second }, choices);
  expect(await run(star(90, 2))).toMatchObject({ samples: ["a", "b"], rows: { A: [95, 90] } });
  expect((await run(`gene→unstranded→forward→reverse / ${star(90, 2)}`)).rows.A).toEqual([95, 90]);
  expect((await run(star(50, 52))).rows.A).toEqual([100, 102]);
  expect((await run(star(90, 2), { strand: "reverse" })).rows.A).toEqual([5, 2]);
});

test("featureCounts run once per sample is named by its folders", async () => {
  const file = (n) =>
    `# Program:featureCounts / Geneid→Chr→Start→End→Strand→Length→Aligned.out.bam / A→1;1→1;9→5;12→+;+→9→${n}`;
  const { samples, rows } = await open({ "wt/counts.txt": file(1), "ko/counts.txt": file(2) });
  expect([samples, rows]).toEqual([["wt", "ko"], { A: [1, 2] }]);
});

test("featureCounts' long lists of exons and its long command are no fault", async () => {
  const starts = "1234567;".repeat(2000);
  const table = `# ${"x".repeat(20_000)} / Geneid→Start→Length→a.bam→b.bam / A→${starts}→9→1→2`;
  expect((await open(table)).rows).toEqual({ A: [1, 2] });
});

test("a Salmon folder gives its gene counts, and nothing from aux_info", async () => {
  const sample = (name, n) => ({
    [`${name}/quant.sf`]: salmon(["T1", 1]),
    [`${name}/quant.genes.sf`]: salmon(["G1", n]),
    [`${name}/aux_info/ambig_info.tsv`]: "UniqueCount→AmbigCount / 0→0",
    [`${name}/cmd_info.json`]: "{}",
  });
  const { samples, rows } = await open({ ...sample("wt", "5.000"), ...sample("ko", "7.250") });
  expect([samples, rows]).toEqual([["wt", "ko"], { G1: [5, 7.25] }]);
});

test("an nf-core folder gives its gene counts", async () => {
  const table = (a) => `gene_id→gene_name→n→t / G1→A→${a}→90.5`;
  const { rows } = await open({
    "salmon.merged.gene_counts_length_scaled.tsv": table(1.5),
    "salmon.merged.gene_counts.tsv": table(2),
    "salmon.merged.gene_lengths.tsv": table(900),
    "salmon.merged.gene_tpm.tsv": table(3.5),
    "salmon.merged.transcript_counts.tsv": "tx→gene_id→n→t / T1→G1→4→4",
    "n/quant.sf": salmon(["T1", 4]),
    "tx2gene.tsv": "transcript_id→gene_id→gene_name / T1→G1→A",
  });
  expect(rows).toEqual({ G1: [2, 90.5] });
});

test("one table per patient keeps the patients apart", async () => {
  const table = "gene,normal,tumour / A,1,2";
  const { conditions, subjects } = await open({ "P1.csv": table, "P2.csv": table });
  expect([conditions, subjects]).toEqual([
    ["normal", "tumour", "normal", "tumour"],
    ["P1", "P1", "P2", "P2"],
  ]);
});

test("a GDC download is labelled by the portal's sheet", async () => {
  const suffix = ".rna_seq.augmented_star_gene_counts.tsv";
  const counts = (n) =>
    `# gene-model: GENCODE v36 / gene_id→gene_name→gene_type→unstranded→stranded_first→stranded_second→tpm_unstranded / N_unmapped→→→9→9→9→ / G1→A→lncRNA→${n}→1→2→0.5`;
  const files = {
    "gdc.tar.gz": gzip(
      await tar({
        "MANIFEST.txt": "id→size / x→5",
        [`d1/aa-11${suffix}`]: counts(5),
        [`d2/bb-22${suffix}`]: counts(8),
      }),
    ),
    "gdc_sample_sheet.tsv": `File ID→File Name→Data Type→Case ID→Sample ID→Sample Type / d2→bb-22${suffix}→Expression→C1, C1→C1-11A→Solid Tissue Normal / d1→aa-11${suffix}→Expression→C1→C1-01A→Primary Tumor`,
  };
  expect(await open(files)).toMatchObject({
    rows: { G1: [5, 8] },
    conditions: ["Primary Tumor", "Solid Tissue Normal"],
    subjects: ["C1", "C1"],
    baseline: "Solid Tissue Normal",
  });
  expect((await open(files, { strand: "reverse" })).rows.G1).toEqual([2, 2]);
});

const transcripts = {
  "wt/quant.sf": salmon(
    ["ENST00000000001.2", 1.5],
    ["ENST00000000002.1", 2],
    ["ENST00000000003.1", 4],
    ["ENST00000000009.1", 8],
  ),
};
test.each([
  "ENST00000000001,G1 / ENST00000000002,G1 / ENST00000000003,G2",
  "TXNAME,GENEID / ENST00000000001.2,G1 / ENST00000000002.1,G1 / ENST00000000003.1,G2",
  "Gene stable ID→Transcript stable ID→Gene name / G1→ENST00000000001→A / G1→ENST00000000002→A / G2→ENST00000000003→B",
  '"","tx_id","gene_id" / "1","ENST00000000001","G1" / "2","ENST00000000002","G1" / "3","ENST00000000003","G2"',
])("transcripts are summed to genes by %s", async (map) => {
  const together = await open({ ...transcripts, "map.csv": map });
  expect(together.rows).toEqual({ G1: [3.5], G2: [4] });
  expect(together.notes).toMatch(/Left out 1 transcript/);
  const later = await addFiles((await open(transcripts)).dataset, sources({ "map.csv": map }));
  expect(countsByGene(later.dataset.assay)).toEqual(together.rows);
});

test("a transcript table with Entrez genes is no table of counts", async () => {
  const map = "TXNAME,GENEID / ENST00000000001,7157 / ENST00000000002,7157 / ENST00000000003,1";
  expect((await open({ ...transcripts, "map.csv": map })).rows).toEqual({ 7157: [3.5], 1: [4] });
});

test("a transcript table from another annotation is refused", async () => {
  expect(await refused({ ...transcripts, "tx2gene.csv": "NM_000001,A" })).toMatch(/under half.*NM_000001.*ENST/);
});
