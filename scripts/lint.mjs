// Runs every linter and the type checker. Given C++ files, it checks those alone.
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configure } from "../wasm/cmake.mjs";
import { toolchainEnv } from "../wasm/toolchain.mjs";
import { root, run, say } from "./shell.mjs";

const named = process.argv.slice(2);
const options = { env: toolchainEnv };

/** @param {string[]} files @param {string[]} flags */
function tidy(files, flags) {
  const parallel = ["-0", "-r", "-n1", `-P${availableParallelism()}`];
  const input = files.filter((file) => file.endsWith(".cpp")).join("\0");
  run("xargs", [...parallel, "clang-tidy", "--quiet", ...flags], { ...options, input, stdio: ["pipe", 2, 2] });
}

if (named.length === 0) {
  say("Biome, the type checker and the layers");
  run("npx", ["biome", "ci", "--error-on-warnings"]);
  run("npx", ["tsc"]);
  run(process.execPath, ["scripts/check-layers.mjs"]);
}

const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
const files =
  named.length > 0 ? named : execFileSync("git", listing, { cwd: root, encoding: "utf8" }).trim().split("\n");
const [native, wasm] = [configure("native"), configure("wasm")];
const sysroot = join(execFileSync("em-config", ["CACHE"], { ...options, encoding: "utf8" }).trim(), "sysroot");
const asEmscripten = [
  "--target=wasm32-unknown-emscripten",
  `--sysroot=${sysroot}`,
  "-Xclang",
  "-iwithsysroot/include/compat",
];
const isBinding = (/** @type {string} */ file) => file.startsWith("wasm/");

say("clang-format and clang-tidy");
run("clang-format", ["--dry-run", "--Werror", ...files], options);
tidy(
  files.filter((file) => !isBinding(file)),
  ["-p", native],
);
tidy(files.filter(isBinding), ["-p", wasm, ...asEmscripten.map((flag) => `--extra-arg-before=${flag}`)]);
