import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { root } from "../../scripts/shell.mjs";
import { sum } from "../support/simulated.ts";

export const scratch = mkdtempSync(join(tmpdir(), "nof1seq-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Runs a Node program from start to exit. */
function measure(args) {
  const start = performance.now();
  const preload = ["--require", join(root, "tests/bench/usage.cjs")];
  const stdio = ["ignore", "pipe", "pipe", "pipe"];
  // A process counts its parent's memory in its own peak, so a small shell stands between.
  const command = ["-c", '"$@"; exit $?', "sh", process.execPath, ...preload, ...args];
  const { status, output } = spawnSync("sh", command, { stdio, encoding: "utf8" });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return { wall, cpu: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS * 1024, printed: output[1] };
}

/** Another checkout, built, to be measured beside this one. */
export const earlierBuild = process.env.NOF1SEQ_EARLIER && resolve(process.env.NOF1SEQ_EARLIER);

export const commandLine = (args, build = root) => measure([join(build, "dist/node/cli.js"), ...args]);

/** One job from the command line, into a fresh folder. */
export function commandLineJob(args, build = root) {
  const out = join(scratch, "results");
  rmSync(out, { recursive: true, force: true });
  const used = commandLine([...args, "--out", out], build);
  const { seconds } = JSON.parse(readFileSync(join(out, "run.json"), "utf8"));
  const sizes = readdirSync(out, { recursive: true }).map((name) => statSync(join(out, name)).size);
  return { ...used, written: sum(sizes), inMethods: sum(Object.values(seconds)) };
}

/** One job from a program that imports the library. `jobs` has the time of the job alone, in each round. */
export function libraryJob(request) {
  const used = measure([join(root, "tests/bench/library.mjs"), JSON.stringify(request)]);
  return { ...used, jobs: JSON.parse(used.printed) };
}

/** The middle run of several, by the clock. */
export const middleOf = (count, run) => Array.from({ length: count }, run).sort((a, b) => a.wall - b.wall)[count >> 1];

/** The CPU seconds of some work in this process. */
export function cpuTimeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
