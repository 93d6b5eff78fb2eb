import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { filesUnder, nof1seq, scratchFolders } from "../support/cli.ts";

const cwd = scratchFolders(afterAll)();
let runs = 0;

/** Runs a command into a new folder, and returns what it wrote and said. */
function run(line) {
  const out = `out${runs++}`;
  const { status, stdout, stderr } = nof1seq([...line.split(" "), "--tables-only", "--out", out], { cwd });
  expect(status, stderr).toBe(0);
  const { "run.json": json, ...tables } = filesUnder(join(cwd, out));
  return { tables, stdout, record: JSON.parse(json), settings: `--settings ${out}/run.json` };
}

beforeAll(() => {
  for (const seed of [1, 2]) {
    nof1seq(`simulate --example cohort --genes 600 --replicates 6 --seed ${seed} --out sim${seed}`.split(" "), { cwd });
  }
  const sheet = readFileSync(join(cwd, "sim1/samples.tsv"), "utf8").trim().split("\n");
  writeFileSync(join(cwd, "sheet.tsv"), sheet.map((row, i) => `${row}\t${i ? "ab"[i % 2] : "arm"}`).join("\n"));
});

const panel = "--panel P2_normal,P3_normal,P4_normal";

test.each([
  "compare sim1/counts.tsv|--baseline tumour --case normal",
  `compare sim1/counts.tsv|--subject P1 ${panel}`,
  "compare sim1/counts.tsv|--baseline P1_normal,P2_normal --case P3_tumour,P4_tumour",
  "compare sim1/counts.tsv|--drop-columns P1_normal,P2_tumour",
  "compare sim1/counts.tsv --samples sheet.tsv|--condition-column arm --baseline b",
  `cohort sim1/counts.tsv|${panel} --methods adaptive`,
  "study sim1/counts.tsv|--baseline tumour --methods edger,degseq --pair 2",
])("run.json repeats %s", (line) => {
  const [command, flags] = line.split("|");
  const first = run(`${command} ${flags}`);
  const again = run(`${command} ${first.settings}`);
  expect(again.tables).toEqual(first.tables);
  expect({ ...again.record, seconds: 0 }).toEqual({ ...first.record, seconds: 0 });
});

test("a flag overrides it", () => {
  const flipped = run("compare sim1/counts.tsv --baseline tumour --case normal");
  expect(run(`compare sim1/counts.tsv ${flipped.settings} --baseline normal`).record.case).toBe("tumour");
  const { settings } = run(`compare sim1/counts.tsv --subject P1 ${panel}`);
  expect(run(`compare sim1/counts.tsv ${settings} --subject P5`).record.design).toEqual({
    baseline: ["P5_normal"],
    case: ["P5_tumour"],
    subject: "P5",
    panel: ["P2_normal", "P3_normal", "P4_normal"],
    covariates: [],
    paired: true,
  });
});

test("on other counts it gives the settings alone, and says so", () => {
  const { settings } = run("compare sim1/counts.tsv --subject P1 --cut 0.2");
  const { record, stdout } = run(`compare sim2/counts.tsv ${settings}`);
  expect([record.settings.cut, record.design.subject]).toEqual([0.2, null]);
  expect(stdout).toContain("only its settings were used");
});
