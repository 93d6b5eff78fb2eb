// Each kind of layout whose meaning can be misread.
import { expect, test } from "vitest";
import { geneSetsOf } from "../../web/model/attachments.ts";
import { recogniseBaseline } from "../../web/model/baseline.ts";
import { labelsFromNames } from "../../web/model/name-patterns.ts";
import { wellFormed } from "../../web/report/document/figure.ts";
import { open, refused } from "./support.ts";

test.each([
  [["Pre-eclampsia", "Normotensive"], "", ""],
  [["pre-diabetes", "diabetes mellitus"], "", ""],
  [["Normal-tension glaucoma", "cataract"], "", ""],
  [["poor control", "remission"], "", ""],
  [["pre-op", "day 3"], "", "pre-op"],
  [["normal lung", "adenocarcinoma"], "", "normal lung"],
  [["yes", "no"], "Control", "yes"],
  [["0", "1"], "isBaseline", "1"],
  [["TRUE", "FALSE"], "is_tumour", "FALSE"],
  [["0", "1"], "group", ""],
])("the baseline of %j under %j is %j", (conditions, heading, baseline) => {
  expect(recogniseBaseline(conditions, heading)).toBe(baseline);
});

test.each([
  ["GSM11_P1_N GSM12_P1_T GSM13_P2_N GSM14_P2_T", "P1 P1 P2 P2"],
  ["P1_Normal p1_tumour P2_normal P2_Tumour", "P1 P1 P2 P2"],
  ["P1_healthy P1_disease P2_healthy P2_disease", "P1 P1 P2 P2"],
  ["Healthy_1 Disease_1 Healthy_2 Disease_2", "   "],
  ["P1_normal P2_tumour", "P1 P2"],
])("%s are of the subjects %j", (names, subjects) => {
  expect(
    labelsFromNames(names.split(" "))
      .map(({ subject }) => subject)
      .join(" "),
  ).toBe(subjects);
});

const four = "gene,S1,S2,S3,S4 / A,5,9,7,3 / B,70,30,20,90";

test("when two columns could hold the conditions, neither is taken", async () => {
  const files = { "c.csv": four, "s.csv": "sample,diet,site / S1,fat,x / S2,fat,y / S3,lean,x / S4,lean,y" };
  expect((await open(files)).notes).toMatch(/More than one column could hold the conditions: diet, site/);
  expect((await open(files, { conditionColumn: "diet" })).conditions).toEqual(["fat", "fat", "lean", "lean"]);
});

test("a sheet's names may lack a prefix or suffix that all the samples have", async () => {
  const files = { "c.csv": "gene,Lib1x,Lib2x,Lib10x / A,5,9,7", "s.csv": "sample,condition / 10,c / 1,a / 2,b" };
  expect((await open(files)).conditions).toEqual(["a", "b", "c"]);
});

test.each([
  ["gene,SD,GC,Total,End / A,5,900,3,7 / B,70,30,20,90", ["SD", "GC", "Total", "End"]],
  ["gene,Start,End / A,50,9 / B,7,30", ["Start", "End"]],
  ["gene,a,b,Total,GC,Start,End / A,5,9,14,41,100,900 / B,70,30,100,55,2000,2500", ["a", "b"]],
  ["gene,a,b,a_RPM,b_RPM / A,5,9,14,41 / B,70,30,100,55", ["a", "b"]],
  [",abundance.a,abundance.b,counts.a,counts.b,length.a,length.b / A,1.5,2.5,5,9,900.5,901.5", ["a", "b"]],
])("the samples of %s are %j", async (table, samples) => {
  expect((await open(table)).samples).toEqual(samples);
});

test.each([
  "gene,sample,count / TP53,n,5 / TP53,t,9 / ACTB,n,70 / ACTB,t,30",
  "Counts of 2024 / ,, / gene,sample,count / TP53,n,5 / TP53,t,9 / ACTB,n,70 / ACTB,t,30",
  "sep=, / sample,TP53,ACTB / n,5,70 / t,9,30",
  "sample,condition,TP53,ACTB / n,normal,5,70 / t,tumour,9,30",
  '"gene,n,t" / "TP53,5,9" / "ACTB,70,30"',
  '"gene,""n"",""t""" / """TP53"",5,9" / """ACTB"",70,30"',
  'gene,note,n,t / TP53,"Core" gene,5,9 / ACTB,"5 prime,70,30',
])("%s is read as the plain table", async (table) => {
  const { rows, samples } = await open(table);
  expect([samples, rows]).toEqual([["n", "t"], { TP53: [5, 9], ACTB: [70, 30] }]);
});

test("a stray quotation mark never swallows a row", async () => {
  expect(await refused('gene,n,t,note / A,5,9,"so / B,7,3,on" / C,1,2,x')).toMatch(/line 2: a quotation mark/);
});

test.each([
  ["s.gmt", 'S→"Core genes→A,-1.5e-3→B / T→x"→C'],
  ["s.gmx", "S→T / na→na / A→C / B→"],
  ["s.csv", "gs_name,gene_symbol / S,A / T,C / S,B"],
  ["s.txt", '{ / "S": {"geneSymbols": ["A", "B"]}, / "T": {"geneSymbols": ["C"]}}'],
])("gene sets are read from %s", async (path, text) => {
  const { dataset } = await open({ "c.csv": four, [path]: text });
  expect(geneSetsOf(dataset.attachments).map(({ name, members }) => [name, members])).toEqual([
    ["S", ["A", "B"]],
    ["T", ["C"]],
  ]);
});

test("a picture is called one, and a control character cannot spoil an SVG", async () => {
  expect(await refused({ "table.png": Buffer.from("\x89PNG\r\n\x1a\n", "latin1") })).toMatch(/is a picture/);
  expect(wellFormed("a\x01b\n😀")).toBe("a\ufffdb\n😀");
});
