import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { cliPath, filesUnder, nof1seq, scratchFolders } from "../support/cli.ts";

const scratch = scratchFolders(afterAll);
const simulate = "simulate --genes 300 --replicates 3";
const quick = "--methods edger --collections none --tables-only";
const compare = `compare sim/counts.tsv ${quick} --out out`;
const withSets = `${compare} --gene-sets sim/gene-sets.gmt`;
const cohort = "cohort --example cohort --genes 300 --replicates 2 --tables-only --out out";

let cwd;
let prepared;
const at = (name) => join(cwd, name);
const read = (name) => readFileSync(at(name), "utf8");
const record = () => JSON.parse(read("out/run.json"));

function write(name, text = "mine") {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), text);
}

function succeeds(line, folder = "") {
  const { status, stdout, stderr } = nof1seq(line.split(" "), { cwd: at(folder) });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The message of a refusal, which must leave every file as it was. */
function refusal(line) {
  const before = filesUnder(cwd);
  const { status, stderr } = nof1seq(line.split(" "), { cwd });
  expect(status, stderr).toBe(2);
  expect(filesUnder(cwd)).toEqual(before);
  return stderr;
}

// Every test starts with a simulation in sim/ and its analysis in earlier/.
beforeAll(() => {
  cwd = prepared = scratch();
  succeeds(`${simulate} --out sim`);
  succeeds(withSets.replace("--out out", "--out earlier"));
});
beforeEach(() => {
  cwd = scratch();
  cpSync(join(prepared, "sim"), at("sim"), { recursive: true });
});
const afterAnEarlierRun = () => cpSync(join(prepared, "earlier"), at("out"), { recursive: true });

describe("a file of the user's", () => {
  test.each([
    ["counts.tsv", `${simulate} --out out`],
    ["simulation.json", `${simulate} --out out`],
    ["report.html", "compare sim/counts.tsv --methods edger --out out"],
    ["pathways.tsv", withSets],
    ["P2/genes.tsv", cohort],
  ])("%s is written over only with --replace", (name, line) => {
    write(`out/${name}`);
    write("out/notes.txt");
    expect(refusal(line)).toMatch(new RegExp(`${name}.*--replace`));
    succeeds(`${line} --replace`);
    expect([read(`out/${name}`) === "mine", read("out/notes.txt")]).toEqual([false, "mine"]);
  });

  test("is found before the work begins", () => {
    write("out/report.html");
    write("two.csv", "gene,normal,tumour\nA,5,9\nB,7,3\n");
    expect(refusal("study two.csv --out other")).toContain("Too few replicates");
    expect(refusal("study two.csv --out out")).toContain("report.html");
  });

  test("is found when it was saved during the run", async () => {
    const child = spawn(process.execPath, [cliPath, ...cohort.replace("replicates 2", "replicates 60").split(" ")], {
      cwd,
    });
    const exit = once(child, "exit");
    const isStaged = () => readdirSync(at("out"), { recursive: true }).some((name) => name.endsWith("P01/genes.tsv"));
    while (!existsSync(at("out")) || !isStaged()) await setTimeout(5);
    write("out/P01/genes.tsv");
    expect((await exit)[0]).toBe(2);
    expect(filesUnder(at("out"))).toEqual({ "P01/genes.tsv": "mine" });
  });

  test.each(['{"outputs": ["notes.txt"]}', '{"version": "0.1.0", "outp', "null"])(
    "run.json holding %s is no record",
    (text) => {
      write("out/run.json", text);
      write("out/notes.txt");
      expect(refusal(compare)).toMatch(/run\.json.*--replace/);
      succeeds(`${compare} --replace`);
      expect(read("out/notes.txt")).toBe("mine");
    },
  );

  test("an edited result is one, whether or not the next run writes that name", () => {
    afterAnEarlierRun();
    write("out/pathways.tsv");
    expect(refusal(withSets)).toMatch(/pathways\.tsv \(edited since\).*--replace/);
    expect(succeeds(`${compare} --replace`)).toMatch(/Kept from an earlier run.*pathways\.tsv/);
    expect(read("out/pathways.tsv")).toBe("mine");
  });
});

describe("an earlier run's files", () => {
  test("are replaced, or removed with their folders, by any job", () => {
    succeeds(cohort);
    write("out/P2/notes.txt");
    succeeds(compare);
    expect(Object.keys(filesUnder(at("out")))).toEqual([...record().outputs, "P2/notes.txt", "run.json"].sort());
    expect(existsSync(at("out/P1"))).toBe(false);
  });

  test("are replaced or removed by the next simulation", () => {
    succeeds("simulate --example cohort --genes 300 --out again");
    expect(existsSync(at("again/private.tsv"))).toBe(true);
    succeeds("simulate --settings sim/simulation.json --out again");
    expect(filesUnder(at("again"))).toEqual(filesUnder(at("sim")));
  });

  test("make way for a repeat from their own record", () => {
    succeeds(`${compare} --cut 0.2`);
    const genes = read("out/genes.tsv");
    succeeds("compare sim/counts.tsv --tables-only --settings out/run.json --out out");
    expect([read("out/genes.tsv"), record().settings.cut]).toEqual([genes, 0.2]);
  });

  test("go by their dates when the record has names only", () => {
    afterAnEarlierRun();
    write("out/run.json", JSON.stringify({ ...record(), checksums: undefined }));
    const later = new Date(Date.now() + 60_000);
    utimesSync(at("out/genes.tsv"), later, later);
    expect(refusal(compare)).toMatch(/: genes\.tsv \(edited since\)\. /);
    rmSync(at("out/genes.tsv"));
    succeeds(compare);
    expect(existsSync(at("out/pathways.tsv"))).toBe(false);
  });

  test("are kept when they are this run's input, even with --replace", () => {
    const full = "--methods edger --out out --replace";
    succeeds(`compare sim/counts.tsv ${full}`);
    expect(refusal(`compare out/repeat-counts.tsv ${full}`)).toContain("would overwrite the input");
    succeeds(`compare out/repeat-counts.tsv ${full} --tables-only`);
    expect(["repeat-counts.tsv", "report.html"].map((name) => existsSync(at(`out/${name}`)))).toEqual([true, false]);
  });
});

describe("nothing outside the folder is touched", () => {
  test("whatever the record lists", () => {
    afterAnEarlierRun();
    write("beside/a.txt");
    symlinkSync(at("beside"), at("out/linked"));
    symlinkSync(at("beside/a.txt"), at("out/link.txt"));
    const outputs = ["../beside/a.txt", at("beside/a.txt"), "linked/a.txt", "link.txt", "", ".", "genes.tsv/x"];
    const checksum = createHash("sha256").update("mine").digest("hex");
    const earlier = record();
    earlier.outputs.push(...outputs);
    for (const name of outputs) earlier.checksums[name] = checksum;
    write("out/run.json", JSON.stringify(earlier));
    succeeds(compare);
    expect([read("beside/a.txt"), read("out/link.txt")]).toEqual(["mine", "mine"]);
  });

  test("through a link where a result goes", () => {
    write("beside/genes.tsv");
    mkdirSync(at("out"));
    symlinkSync(at("beside"), at("out/P1"));
    symlinkSync(at("beside/genes.tsv"), at("out/genes.tsv"));
    expect(refusal(`${cohort} --replace`)).toContain("P1 is a file or a link");
    expect(refusal(compare)).toContain("--replace");
    succeeds(`${compare} --replace`);
    expect(filesUnder(at("beside"))).toEqual({ "genes.tsv": "mine" });
  });
});

describe("a folder as input", () => {
  test("gives the same run with results in it, at any depth, and with what a killed run left", () => {
    const line = "compare . --methods edger";
    const first = succeeds(line, "sim");
    const { inputs } = JSON.parse(read("sim/nof1seq-results/run.json"));
    cpSync(at("sim/nof1seq-results"), at("sim/old/may"), { recursive: true });
    write("sim/old/.nof1seq-Ab12Cd/repeat-counts.tsv", read("sim/old/may/repeat-counts.tsv"));
    expect(succeeds(line, "sim")).toBe(first);
    expect(JSON.parse(read("sim/nof1seq-results/run.json")).inputs).toEqual(inputs);
    expect(refusal("compare sim/old")).toContain("only the results of an earlier run");
  });

  test("may hold a simulation and its analysis together", () => {
    const simulated = filesUnder(at("sim"));
    for (const input of ["sim/counts.tsv", "sim", "sim"]) succeeds(`compare ${input} ${quick} --out sim`);
    const both = filesUnder(at("sim"));
    expect(both).toMatchObject({ ...simulated, "pathways.tsv": expect.any(String) });
    succeeds(`${simulate} --out sim`);
    expect(filesUnder(at("sim"))).toEqual(both);
  });
});
