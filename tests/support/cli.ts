import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const cliPath = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));

/** Runs the built command line. */
export const nof1seq = (args, options = {}) =>
  spawnSync(process.execPath, [cliPath, ...args], { encoding: "utf8", maxBuffer: 1e8, ...options });

/** Makes folders that are removed by `afterAll`, which is Vitest's or Playwright's. */
export function scratchFolders(afterAll) {
  const made = [];
  afterAll(() => {
    for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
  });
  return () => made[made.push(mkdtempSync(join(tmpdir(), "nof1seq-test-"))) - 1];
}

/** The text of every file under a folder, by its path there. */
export function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}
