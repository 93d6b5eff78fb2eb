import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findProgram } from "./shell.mjs";

/** Does nothing on other systems, or without the right to install. @param {string[]} packages */
export function installDebianPackages(packages) {
  if (!existsSync("/etc/debian_version") || !findProgram("apt-get")) return;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  for (const step of [["update"], ["install", "--yes", "--no-install-recommends", ...packages]]) {
    const [program, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...step];
    spawnSync(program, args, { stdio: ["ignore", "ignore", 2] });
  }
}
