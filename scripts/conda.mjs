// Programs and data from conda-forge, kept in a cache that all checkouts share.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fail, findProgram, run } from "./shell.mjs";

export const cache = resolve(
  process.env.NOF1SEQ_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "nof1seq"),
);

/**
 * Makes a new environment.
 * @param {string} prefix @param {string[]} packages @param {string[]} [bare] Installed without their dependencies.
 */
export function installPackages(prefix, packages, bare = []) {
  const conda = findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!conda) {
    fail(
      "the compiler comes from conda-forge, which needs micromamba, mamba or conda on PATH.\n" +
        "Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and try again.",
    );
  }
  const source = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  run(conda, ["create", ...source, ...packages]);
  if (bare.length > 0) run(conda, ["install", ...source, "--no-deps", ...bare]);
}
