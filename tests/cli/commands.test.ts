import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { cliPath, filesUnder, nof1seq, scratchFolders } from "../support/cli.ts";
import { fixture } from "../support/data.ts";

const scratch = scratchFolders(afterAll);
let cwd;
const run = (line, ...more) => nof1seq([...line.split(" "), ...more], { cwd });
const results = (name) => filesUnder(join(cwd, name));
const headerOf = (text) => text.slice(0, text.indexOf("\n")).split("\t");
const withoutRecord = ({ "run.json": _, ...rest }) => rest;

beforeAll(() => {
  cwd = scratch();
  expect(run("simulate --genes 1000 --replicates 4 --out sim").status).toBe(0);
});

test("--help has examples, and --version the package's", () => {
  for (const line of ["--help", "study --help", "simulate --help"])
    expect(run(line).stdout).toMatch(/Examples:\n {2}nof1seq/);
  expect(run("--version").stdout.trim()).toBe(version);
});

test("inspect says what was read", () => {
  const { genes, samples, notes } = JSON.parse(run("inspect sim/counts.tsv --samples sim/samples.tsv --json").stdout);
  expect([genes, samples.length, samples[4].name, samples[4].condition]).toEqual([1000, 8, "treated_1", "treated"]);
  expect(notes.join()).toContain("The baseline is control");
  expect(run("inspect sim/counts.tsv").stdout).toContain("1,000 genes, 8 samples");
});

test("compare writes its tables, charts, report and record", () => {
  expect(
    run("compare sim/counts.tsv --baseline control_1 --case treated_2 --gene-sets sim/gene-sets.gmt --out pair").status,
  ).toBe(0);
  const files = results("pair");
  expect(headerOf(files["genes.tsv"])).toEqual(
    expect.arrayContaining(["gene", "tier", "edger.log2fc", "adaptive.p", "ensemble.fdr"]),
  );
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["pathways.tsv", "ranking.rnk", "report.html", "methods.txt", "repeat.R"]),
  );
  expect(Object.keys(files).filter((name) => name.endsWith(".svg")).length).toBeGreaterThan(2);
  expect(JSON.parse(files["run.json"])).toMatchObject({
    version,
    settings: { preset: "recommended", options: { "edger.pair.bcv": "own" } },
    inputs: [{ name: "sim/counts.tsv", sha256: expect.stringMatching(/^[0-9a-f]{64}$/) }, {}],
    seconds: { edger: expect.any(Number) },
  });
});

test("a study's record repeats it byte for byte, on another number of workers", () => {
  expect(
    run(
      "study sim/counts.tsv --truth sim/truth.tsv --seed 7 --cut 0.1 --vote 2 --option edger.pair.bcv=0.2 --workers 1 --out first",
    ).status,
  ).toBe(0);
  const first = results("first");
  expect(headerOf(first["accuracy.tsv"])).toEqual([
    "pair",
    "method",
    "reference",
    "roc_auc",
    "pr_auc",
    "calls",
    "precision",
    "recall",
  ]);
  expect(headerOf(first["concordance.tsv"])).toEqual([
    "fold_from",
    "fold_to",
    "cutoff",
    "genes",
    "method_a",
    "method_b",
    "jaccard",
  ]);
  for (const settings of ["first/run.json", `https://example.org/${JSON.parse(first["run.json"]).link}`]) {
    expect(run("study sim/counts.tsv --truth sim/truth.tsv --workers 3 --out again --settings", settings).status).toBe(
      0,
    );
    expect(withoutRecord(results("again"))).toEqual(withoutRecord(first));
  }
});

test("a cohort writes each patient inside its own folder, whatever the patient is called", () => {
  const subjects = ["../up", "A/1", "a:1", "run.json"];
  const rows = subjects.flatMap((subject, i) =>
    ["control", "treated"].map((condition) => `${condition}_${i + 1},${condition},${subject}`),
  );
  writeFileSync(join(cwd, "pairs.csv"), ["sample,condition,pair", ...rows].join("\n"));
  expect(run("cohort sim/counts.tsv --samples pairs.csv --tables-only --out cohort").status).toBe(0);
  const names = Object.keys(results("cohort"));
  expect(names.filter((name) => name.endsWith("/genes.tsv"))).toEqual([
    "A_1/genes.tsv",
    "_up/genes.tsv",
    "a_1-2/genes.tsv",
    "run_json/genes.tsv",
  ]);
  expect(names).toContain("recurrence.tsv");
  expect(names.filter((name) => /svg|html/.test(name))).toEqual([]);
});

test("a link's patient is the one compared, and a study draws the curves that are asked for", () => {
  const patient = "example=cohort&genes=500&patient=3&v=1";
  expect(run("compare --tables-only --out third --settings", patient).status).toBe(0);
  expect(results("third")["sample-checks.tsv"]).toMatch(/P03_normal.*P03_tumour/s);

  expect(run("study --example few-changes --genes 500 --pair 2 --standard deseq2 --out curves").status).toBe(0);
  const { "split.tsv": split } = results("curves");
  const pairs = [...new Set(split.match(/control_\d+ \+ treated_\d+/g))];
  expect(
    Object.values(results("curves/figure-data")).filter((text) => text.includes(`\n${pairs[1]}\tdeseq2\tedger\t`)),
  ).toHaveLength(2);
});

test("a project file runs as it is", () => {
  expect(run("compare --tables-only --out project", fixture("version-1.nof1seq")).status).toBe(0);
  expect(headerOf(results("project")["genes.tsv"])[0]).toBe("gene");
});

describe("refusals", () => {
  test.each([
    ["gene,normal,tumour\nA,5,9\nB,-7,3\n", "compare bad.csv", /bad\.csv.*line 3.*normal/s],
    ["gene,normal,tumour\nA,5,9\nB,7,3}\n", "compare bad.csv", /bad\.csv.*line 3.*tumour/s],
    ["gene,normal,tumour\nA,5,0\nB,7,0\n", "compare bad.csv", /tumour/],
    ["gene,apple,pear\nA,5,9\nB,7,3\n", "compare bad.csv", /Choose the baseline.*apple, pear/],
    ["gene,normal,tumour\nA,5,9\nB,7,3\n", "study bad.csv", /Too few replicates/],
    ["sample,condition\ncontrol_1,control\nghost,treated\n", "study sim/counts.tsv --samples bad.csv", /ghost/],
    ["", "compare absent.tsv", /absent\.tsv: there is no such file/],
    ["", "study sim/counts.tsv --cut 5", /cut must be a number/],
    ["", "study sim/counts.tsv --settings cut=0.1&v=9", /newer nof1seq/],
    ["", "study sim/counts.tsv --colour red", /unknown option/],
    ["", "compair", /unknown command/],
  ])("names the cause and exits with 2 (%#)", (content, line, cause) => {
    writeFileSync(join(cwd, "bad.csv"), content);
    const { status, stderr } = run(line);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(existsSync(join(cwd, "nof1seq-results"))).toBe(false);
  });

  test("an input is never written over", () => {
    const folder = scratch();
    const counts = readFileSync(join(cwd, "sim/counts.tsv"), "utf8");
    writeFileSync(join(folder, "genes.tsv"), counts);
    const { status, stderr } = nof1seq(["compare", "genes.tsv", "--out", "."], { cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringContaining("would overwrite the input")]);
    expect(filesUnder(folder)).toEqual({ "genes.tsv": counts });
  });
});

describe("no half-written result", () => {
  test("after Ctrl-C", async () => {
    const out = join(scratch(), "results");
    const child = spawn(process.execPath, [
      cliPath,
      "cohort",
      "--example",
      "cohort",
      "--replicates",
      "200",
      "--out",
      out,
    ]);
    while (!existsSync(out) || readdirSync(out, { recursive: true }).length < 3) await setTimeout(20);
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    expect(existsSync(out)).toBe(false);
  });

  test("when the disk will take no more, and the earlier result stays", () => {
    expect(run("compare sim/counts.tsv --methods edger --tables-only --out full").status).toBe(0);
    const before = results("full");
    const limited = [
      "-c",
      'trap "" XFSZ; ulimit -f 40; exec "$@"',
      "sh",
      process.execPath,
      cliPath,
      "compare",
      "sim/counts.tsv",
      "--out",
      "full",
    ];
    const { status, stderr } = spawnSync("sh", limited, { cwd, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("file too large")]);
    expect(results("full")).toEqual(before);
  });
});

test("with no command it serves the page, and nothing else, on loopback", async () => {
  const server = spawn(process.execPath, [cliPath, "--port", "0"], { cwd });
  try {
    const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(address)).text()).toContain("Content-Security-Policy");
    for (const path of ["sim/counts.tsv", "package.json", "node/cli.js"])
      expect((await fetch(address + path)).status).toBe(404);
  } finally {
    server.kill();
  }
});
