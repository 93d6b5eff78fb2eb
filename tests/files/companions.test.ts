import { describe, expect, test } from "vitest";
import { addFiles, holdsCounts } from "../../web/files/read/open.ts";
import { geneSetsOf } from "../../web/model/attachments.ts";
import { inputsOf } from "../../web/model/dataset.ts";
import { assignmentsOf } from "../../web/model/design.ts";
import { withSide, withUse } from "../../web/model/edit-design.ts";
import { describeData } from "../../web/report/notes/data.ts";
import { xlsx } from "./packing.ts";
import { lines, open, refusalOf, refused, source, sources } from "./support.ts";

const counts = "gene,s-1,s-2,s-3,s-4 / A,1,2,3,4 / B,5,6,7,8";
const clean = "sample,condition,patient / s-4,drug,Q / s-1,control,P / s-3,control,Q / s-2,drug,P";
const withSheet = (sheet, choices?) => open({ "c.csv": counts, "s.csv": sheet }, choices);

describe("the same sheet, saved another way", () => {
  test.each(
    Object.entries({
      "as it is": clean,
      "UTF-16": Buffer.from(`\ufeff${lines(clean).replaceAll(",", "\t")}`, "utf16le"),
      "titles, gaps and a total": `Our samples, 2024 /  / ${clean.replace(" / s-3", " / ,, / s-3")} / Total,4,2 / Checked by us`,
      "capitals and spaces": clean
        .replace("sample,condition", " Sample ID ,CONDITION")
        .replace("s-3,control", "S-3 , Control."),
      "R's names": clean.replaceAll("s-", "s."),
      "BAM paths": clean.replace(/s-\d/g, "/data/$&_Aligned.sortedByCoord.out.bam"),
      "FASTQ names": clean.replace(/s-\d/g, "$&_L001_R1.fastq.gz"),
      "no separators in names": clean.replaceAll("s-", "S"),
      "a header one cell short": clean.replace("sample,", ""),
      "an empty first heading": clean.replace("sample", ""),
      "names in the last column": clean.replace(/([\w-]+),(\w+),(\w+)/g, "$3,$2,$1"),
      "a row per lane": `${clean} / s-1,control,P`,
      "numbers beside": clean.replace("patient", "patient,age,rin").replace(/,([PQ])/g, ",$1,54,8.5"),
      transposed: "id,s-4,s-1,s-3,s-2 / age,54,61,54,61 / condition,drug,control,control,drug / patient,Q,P,Q,P",
      xlsx: xlsx({ Sheet1: clean.split(" / ").map((line) => line.split(",")) }),
    }),
  )("%s", async (_, sheet) => {
    expect(await withSheet(sheet)).toMatchObject({
      conditions: ["control", "drug", "control", "drug"],
      subjects: ["P", "P", "Q", "Q"],
      baseline: "control",
    });
  });
});

test.each([
  ["s-1,a / s-2,b / s-3,a / s-4,b", "abab"],
  ["name,dose / s-1,0 / s-2,5 / s-3,0 / s-4,5", "0505"],
  [
    ",dex,length,change / s-1,untrt,126,-1 / s-2,trt,87,0 / s-3,untrt,120,0 / s-4,trt,98,2",
    ["untrt", "trt", "untrt", "trt"],
  ],
  ["sample,group / s-1,1 / s-2,2 / s-3,1 / s-4,2", "1212"],
  ["sample,batch,arm / s-1,x,a / s-2,x,b / s-3,y,a / s-4,y,b", "abab"],
  ["sample,s-1,s-2,s-3,s-4 / group,1,2,1,2", "1212"],
])("%s is a sheet", async (sheet, conditions) => {
  expect(await withSheet(sheet)).toMatchObject({ genes: ["A", "B"], conditions: [...conditions] });
});

test.each(['"group" / "s-1"', "x / y / z→s-1 / a / b / c"])("the ragged sheet %s is no crash", async (sheet) => {
  const { dataset } = await addFiles((await open(counts)).dataset, [source("s.txt", lines(sheet), "sheet")]);
  expect(assignmentsOf(dataset.design).map((a) => a.set)).toEqual(["auto", "unused", "unused", "unused"]);
});

test("the columns can be chosen", async () => {
  const read = await withSheet(clean, { conditionColumn: "Patient", subjectColumn: "none" });
  expect([read.conditions.join(""), read.subjects.join("")]).toEqual(["PPQQ", ""]);
  expect((await refusalOf(withSheet(clean, { conditionColumn: "x" }))).message).toMatch(/no column "x".*condition/);
});

test("sets are read, and samples that the sheet omits are left out", async () => {
  const { sets, notes } = await withSheet("sample,condition,set / s-1,a,Reference / s-2,b,prediction / s-3,a,spare");
  expect(sets).toEqual(["reference", "prediction", "unused", "unused"]);
  expect(notes).toMatch(/does not name: s-4/);
});

test("a sheet that contradicts itself or the counts is refused", async () => {
  const message = (sheet) => refused({ "c.csv": counts, "s.csv": sheet });
  expect(await message(`${clean} / s-1,drug,P`)).toMatch(/lines 3 and 6, column condition/);
  expect(await message("sample,condition / x,a / y,b")).toMatch(/none of the samples.*x, y.*s-1/);
  expect(await message(`${clean} / s-10,drug,R`)).toMatch(/line 6.*s-10.*--ignore-absent/);
  expect(await message("condition,patient,age / a,P,54 / b,P,54")).toMatch(/none of the samples/);
  expect(await message("")).toBe("s.csv is empty.");
  expect((await withSheet(`${clean} / s-10,drug,R`, { ignoreAbsent: true })).subjects).toEqual([..."PPQQ"]);
});

const { dataset } = await open(counts);

describe("adding to open data", () => {
  const add = async (path, text, role?) => (await addFiles(dataset, [source(path, lines(text), role)])).dataset;

  test("a sheet replaces the design and the notes on it, and changes nothing that was open", async () => {
    const before = structuredClone(dataset);
    const added = await add("s.csv", clean);
    expect(added.design.baseline).toBe("control");
    expect(describeData(added)).toEqual(describeData((await withSheet(clean)).dataset));
    expect(inputsOf(added).map(({ name }) => name)).toEqual(["counts.txt", "s.csv"]);
    expect(dataset).toEqual(before);
  });

  test("gene sets are known by content, and not doubled", async () => {
    const text = "S1→→A→B→A / S2→about→b→C,1.0 / S3→x→A→B→C→D";
    const once = await add("sets.txt", text);
    expect(geneSetsOf(once.attachments).map(({ members }) => members.join(""))).toEqual(["AB", "bC", "ABCD"]);
    const twice = (await addFiles(once, sources({ "again.gmt": text }))).dataset;
    expect(geneSetsOf(twice.attachments)).toEqual(geneSetsOf(once.attachments));
  });

  test("a truth is a list, a column, or the genes whose fold change is not 0", async () => {
    expect((await add("x.txt", "A / B")).attachments[0].genes).toEqual(["A", "B"]);
    expect((await add("x.txt", "A, B", "truth")).attachments[0].genes).toEqual(["A", "B"]);
    expect((await add("x.csv", "assay,gene / qPCR,B", "truth")).attachments[0].genes).toEqual(["B"]);
    expect((await add("x.tsv", "gene→log2fc / A→0 / B→-1.5")).attachments[0].genes).toEqual(["B"]);
    expect((await refusalOf(add("x.txt", "X / Y", "truth"))).message).toMatch(/None of 2 ids/);
  });

  test("scores are split by method and pair", async () => {
    const { attachments } = await add("x.csv", "gene,pair,method,score / A,P,m,2 / B,P,m,NA / A,Q,m,-1");
    expect(attachments[0].lists).toEqual([
      { method: "m", subject: "P", kind: "score", genes: ["A"], values: Float64Array.of(2) },
      { method: "m", subject: "Q", kind: "score", genes: ["A"], values: Float64Array.of(-1) },
    ]);
    const limma = await add("limma.tsv", "logFC→adj.P.Val / A→1→1e-3", "scores");
    expect(limma.attachments[0].lists).toMatchObject([
      { method: "limma", subject: "", kind: "fdr", values: Float64Array.of(0.001) },
    ]);
    expect((await refusalOf(add("x.csv", "gene,fdr / A,2"))).message).toMatch(/line 2, column fdr.*between 0 and 1/);
  });

  test("a sheet keeps every column", async () => {
    const { sheet } = (await add("s.csv", clean.replace("patient", "patient,age").replace(/,([PQ])/g, ",$1,54"))).design
      .table;
    expect(sheet.columns.map(({ name, values }) => `${name} ${values}`)).toEqual([
      "condition control,drug,control,drug",
      "patient P,P,Q,Q",
      "age 54,54,54,54",
    ]);
    expect(sheet.roles).toEqual({ condition: "condition", subject: "patient" });
  });

  test("a sheet leaves the user's baseline, panel and left-out samples as they were", async () => {
    const first = await add("s.csv", clean);
    const design = withUse(withUse(withSide(first.design, "baseline", "drug"), ["s-1"], "unused"), ["s-2"], "panel");
    const again = (await addFiles({ ...first, design }, sources({ "t.csv": clean.replace("patient", "donor") })))
      .dataset;
    expect(again.design).toMatchObject({ baseline: "drug", case: "control", panel: ["s-2"] });
    expect(assignmentsOf(again.design).map(({ set }) => set)).toEqual(["unused", "auto", "auto", "auto"]);
    expect(inputsOf(again).map(({ name }) => name)).toEqual(["counts.txt", "t.csv"]);
  });

  test("mended scores take the place of the earlier ones", async () => {
    const faulty = await add("x.csv", "gene,score / A,2");
    const mended = (await addFiles(faulty, sources({ "x.csv": "gene,pair,score / A,P,2" }))).dataset;
    expect(mended.attachments.flatMap(({ lists }) => lists.map(({ subject }) => subject))).toEqual(["P"]);
  });

  test("a note on unmatched ids goes when the rows are summed to genes", async () => {
    const before = await open({ "c.csv": "id,n,t / ENST00000000001,1,2 / ENST00000000002,3,4", "s.gmt": "S→x→A→B" });
    expect(before.notes).toMatch(/rows are transcripts.*None of 2 ids/s);
    const map = sources({ "tx2gene.csv": "transcript,gene / ENST00000000001,A / ENST00000000002,B" });
    const after = describeData((await addFiles(before.dataset, map)).dataset).join();
    expect(after).toContain("2 of 2 ids match");
    expect(after).not.toMatch(/None of|rows are transcripts/);
  });

  test("counts are told from the rest", async () => {
    const others = { "s.csv": clean, "g.gmt": "S→x→1→2", "t.tsv": "gene→log2fc / A→1", "m.csv": "gene,score / A,1" };
    expect(await holdsCounts(sources(others))).toBe(false);
    expect(await holdsCounts(sources("name,dose / s-1,0 / s-2,5"), dataset.assay.samples)).toBe(false);
    expect(await holdsCounts(sources({ ...others, "c.csv": counts }))).toBe(true);
    expect((await refusalOf(add("c.csv", counts))).message).toMatch(/holds counts/);
  });
});
