import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run, say } from "../scripts/shell.mjs";
import { ensureToolchain, headers, prefix, toolchainEnv } from "./toolchain.mjs";

/** @typedef {"wasm" | "native"} Target  The module that ships, or the core's tests under sanitizers. */

/** @param {Target} target @returns {string} the build folder */
export function configure(target) {
  ensureToolchain();
  const folder = join(root, "build", target);
  if (existsSync(join(folder, "build.ninja"))) return folder;

  const options = { env: toolchainEnv };
  const common = ["-G", "Ninja", "-B", folder, "--log-level=WARNING", `-DNOF1_HEADERS=${headers}`];
  if (target === "wasm") {
    say("compiling the core; the first time takes several minutes, as the C++ library is compiled too");
    run("emcmake", ["cmake", ...common, "-DCMAKE_BUILD_TYPE=Release"], options);
  } else {
    run("cmake", [...common, "-DCMAKE_CXX_COMPILER=clang++", `-DCMAKE_PREFIX_PATH=${prefix}`], options);
  }
  return folder;
}

/** @param {Target} target @returns {string} the build folder */
export function compile(target) {
  const folder = configure(target);
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())], { env: toolchainEnv });
  return folder;
}
