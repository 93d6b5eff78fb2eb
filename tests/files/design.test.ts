import { expect, test } from "vitest";
import { recogniseBaseline } from "../../web/model/baseline.ts";
import { chooseGroups } from "../../web/model/choose-groups.ts";
import { assignmentsOf, proposeDesign } from "../../web/model/design.ts";
import { indexGenes, splitGeneList } from "../../web/model/features.ts";

const labels = (design, field) =>
  assignmentsOf(design)
    .map((a) => a[field])
    .join(" ")
    .trim();

test.each([
  ["WT1 WT2 KO1 KO2", "WT WT KO KO", ""],
  ["control_562 control_564 E2_574 E2_572", "control control E2 E2", ""],
  ["WT_rep01_MID39 WT_rep02_MID50 Snf2_rep01_MID96 Snf2_rep02_MID21", "WT WT Snf2 Snf2", ""],
  ["ctrl_1 ctrl_2 drug_1 drug_2", "ctrl ctrl drug drug", ""],
  ["ctrl_A ctrl_B drug_A drug_B", "ctrl ctrl drug drug", ""],
  ["a1 a2 a3 b1 b2 b3", "a a a b b b", ""],
  ["wt_mock_1 wt_mock_2 wt_IR_1 wt_IR_2 ko_IR_1 ko_IR_2", "wt_mock wt_mock wt_IR wt_IR ko_IR ko_IR", ""],
  ["P01_normal P01_tumour P02_normal P02_tumour", "normal tumour normal tumour", "P01 P01 P02 P02"],
  ["normal_1 normal_2 tumor_1 tumor_2", "normal normal tumor tumor", "1 2 1 2"],
  ["1-N 1-T 2-N 2-T", "N T N T", "1 1 2 2"],
  ["P1N P1T P2N P2T", "N T N T", "P1 P1 P2 P2"],
  ["ann.pre ann.post bob.pre bob.post", "pre post pre post", "ann ann bob bob"],
  ["TCGA-A1-0001-01A TCGA-A1-0001-11A", "tumour normal", "TCGA-A1-0001 TCGA-A1-0001"],
  ["healthy tumor", "healthy tumor", "pair pair"],
  ["SRR1 SRR2 SRR3 SRR4", "", ""],
])("%s", (names, conditions, subjects) => {
  const design = proposeDesign(names.split(" "));
  expect([labels(design, "condition"), labels(design, "subject")]).toEqual([conditions, subjects]);
});

test.each([
  ["treated,untreated", "untreated"],
  ["Primary Tumor,Solid Tissue Normal", "Solid Tissue Normal"],
  ["tumor,non-tumor", "non-tumor"],
  ["WT_drug,WT_DMSO", "WT_DMSO"],
  ["siMYC,siCtrl", "siCtrl"],
  ["day 7,day 0", "day 0"],
  ["P1_T,P1_N", "P1_N"],
  ["a,b", ""],
  ["abnormal,other", ""],
  ["WT_treated,KO_control", ""],
])("the baseline of %s is '%s'", (conditions, baseline) => {
  expect(recogniseBaseline(conditions.split(","))).toBe(baseline);
});

test("groups are chosen by condition or by sample", () => {
  const design = proposeDesign(["wt1", "wt2", "wt3", "ko1", "ko2", "ko3"]);
  expect(chooseGroups(design, "KO")).toMatchObject({ baseline: "ko", case: "wt" });
  expect(chooseGroups(design, undefined, "wt")).toMatchObject({ baseline: "ko", case: "wt" });
  expect(chooseGroups(design, "wt1,wt2,wt3", "ko")).toEqual(design);

  const pair = chooseGroups(design, "wt1", "wt2");
  expect([pair.baseline, pair.case, labels(pair, "subject")]).toEqual(["wt1", "wt2", "pair pair"]);
  expect(labels(pair, "condition")).toBe("wt1 wt2 wt ko ko ko");
  expect(chooseGroups(design, "wt1, wt2")).toMatchObject({ baseline: "wt1 + wt2", case: "ko" });

  expect(() => chooseGroups(design, "x")).toThrow(/"x" is neither a condition nor a sample.*wt, ko/);
  expect(() => chooseGroups(design, "wt", "wt2")).toThrow(/both/);
});

test("genes match by id or symbol, whatever the version or case", () => {
  const index = indexGenes({
    genes: ["ENSG00000141510.17", "AC009063.2", "MYC|4609", "g4", "g5"],
    symbols: ["TP53", "", "", "Dl", "dl"],
  });
  const ids = splitGeneList("ensg00000141510.3, tp53\nmyc;4609 AC009063.1\tdl DL");
  expect(ids.map((id) => index.rowsOf(id))).toEqual([[0], [0], [2], [2], [], [4], [3, 4]]);
  expect(index.match(ids)).toMatchObject({ rows: [0, 2, 4, 3], matched: 6, total: 7, unmatched: ["AC009063.1"] });
});
