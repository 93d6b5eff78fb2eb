// Writes dist/ from the compiled core: the page, and the package for Node and for browsers. Arguments pick among them.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root, run, say } from "./shell.mjs";

const parts = process.argv.length > 2 ? process.argv.slice(2) : ["page", "node", "browser", "types"];

say(`bundling: ${parts.join(", ")}`);
for (const mode of parts.filter((part) => part !== "types")) await build({ root, mode });

if (parts.includes("types")) {
  rmSync(join(root, "dist/types"), { recursive: true, force: true });
  run("npx", ["tsc", "--project", "tsconfig.package.json"]);
  cpSync(join(root, "build/wasm/core.d.mts"), join(root, "dist/types/build/wasm/core.d.mts"));
}
