// Installs the npm packages, unless those of this lock file are there already.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.mjs";

const installed = join(root, "node_modules/.package-lock.json");

if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(join(root, "package-lock.json")).mtimeMs) {
  say("installing the npm packages");
  // Scripts are off, or `prepare` would start the whole build from inside this one.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--global=false", "--no-audit", "--no-fund"]);
}
