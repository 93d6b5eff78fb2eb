import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { zip } from "../files/packing.ts";
import { cliPath, scratchFolders } from "../support/cli.ts";

const scratch = scratchFolders(afterAll);
const numbered = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join("");
const wide = (samples) => `gene${numbered(samples, (i) => `,s${i}`)}\n`;
const table = "gene,n,t\nA,5,9\n";
const repeated = (start, piece, times) => Buffer.concat([gzipSync(start), ...Array(times).fill(gzipSync(piece))]);

/** The system ends the command if it takes over 1.5 GB, or a minute of processor time. */
function refusalUnderCaps(cwd, ...args) {
  const capped = ["-c", 'ulimit -d 1500000; ulimit -t 60; exec "$@"', "sh", process.execPath, cliPath, ...args];
  const { status, stderr } = spawnSync("sh", capped, { cwd, encoding: "utf8" });
  expect(status, stderr).toBe(2);
  return stderr;
}

test.each([
  ["250,000 genes", "a.csv", () => `gene,n\n${numbered(250_001, (i) => `G${i},1\n`)}`],
  ["5,000 samples", "a.csv", () => `${wide(5001)}A${",1".repeat(5001)}`],
  ["100,000,000 cells", "a.csv.gz", () => repeated(wide(5000), `A${",1".repeat(5000)}\n`.repeat(1000), 21)],
  ["10,000 characters", "a.csv", () => `${table}${"x".repeat(10_001)},1,1`],
  ["100,000 gene sets", "a.gmt", () => numbered(100_001, (i) => `S${i}\tx\tA\n`)],
  ["one level", "a.zip", () => zip({ "b.zip": zip({ "a.csv": table }) })],
])("past the limit of %s", (limit, name, content) => {
  const cwd = scratch();
  writeFileSync(join(cwd, name), content());
  expect(refusalUnderCaps(cwd, "inspect", name)).toContain(`limit of ${limit}`);
});

test.each(["\0", "\n", "A", "A,1,2\n", "a,b\n", "# comment\n"])("a gzip bomb of %j", (filler) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "bomb.gz"), repeated(table, Buffer.alloc(1e7, filler), 500));
  expect(refusalUnderCaps(cwd, "inspect", "bomb.gz")).toContain("past the limit");
});

test("a file of over 2 GB", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "huge.csv"), table);
  truncateSync(join(cwd, "huge.csv"), 2e9 + 1);
  expect(refusalUnderCaps(cwd, "inspect", "huge.csv")).toMatch(/huge\.csv.*2 GB/);
});

test.each([
  ["10,000 grid cells", `--folds ${Array.from({ length: 1667 }, (_, i) => i + 1)}`],
  ["10,000 pairs", "--genes 100 --replicates 400 --bootstrap 1000"],
])("a study past the limit of %s", (limit, flags) => {
  expect(
    refusalUnderCaps(scratch(), "study", "--example", "few-changes", "--workers", "1", ...flags.split(" ")),
  ).toContain(`limit of ${limit}`);
});
