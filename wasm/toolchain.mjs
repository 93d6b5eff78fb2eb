import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cache, installPackages } from "../scripts/conda.mjs";
import { say } from "../scripts/shell.mjs";

const packages = [
  "emscripten=4.0.9",
  "eigen=5.0.1",
  "libboost-headers=1.91",
  "clang-tools=21",
  "cmake",
  "ninja",
  "gtest",
];
// The emscripten package pins a binaryen too old for its own -O3 link.
const binaryen = "binaryen=121";

export const prefix = join(cache, "toolchain");
export const headers = join(prefix, "nof1seq-headers");

/** For the compiler's child processes only: the toolchain carries a Node of its own, which tests must not run on. */
export const toolchainEnv = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };

export function ensureToolchain() {
  const stamp = join(prefix, "nof1seq-packages");
  const wanted = [...packages, binaryen].join("\n");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;

  say(`installing the compiler into ${prefix} (about 3 GB and a few minutes, once)`);
  rmSync(prefix, { recursive: true, force: true });
  installPackages(prefix, packages, [binaryen]);
  mkdirSync(headers);
  symlinkSync(join(prefix, "include/eigen3/Eigen"), join(headers, "Eigen"));
  symlinkSync(join(prefix, "include/boost"), join(headers, "boost"));
  writeFileSync(stamp, wanted);
}
