// Builds the core's tests under AddressSanitizer and UBSan and runs them. Arguments go to GoogleTest.
import { join } from "node:path";
import { compile } from "../wasm/cmake.mjs";
import { run } from "./shell.mjs";

run(join(compile("native"), "tests/core/core_tests"), ["--gtest_brief=1", ...process.argv.slice(2)], {
  stdio: "inherit",
});
