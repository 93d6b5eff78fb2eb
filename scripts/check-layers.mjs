// Holds every import to the directions that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { fail, root } from "./shell.mjs";

/**
 * Each step may use itself and those before it. Folders that share a step may not use each other.
 * @param {string} parent @param {(string | string[])[]} steps @param {string[]} [below]
 * @returns {[string, string[]][]}
 */
function stack(parent, steps, below = []) {
  const paths = steps.map((step) => [step].flat().map((folder) => `${parent}/${folder}/`));
  return paths.flatMap((step, i) =>
    step.map((path) => /** @type {[string, string[]]} */ ([path, [...below, ...paths.slice(0, i).flat(), path]])),
  );
}

const core = stack("core", ["numerics", "assay", "methods", "calls", "pathways", "standards", "evaluation"]);
const web = stack("web", ["model", "annotation", "files", "settings", "engine", "charts", "report"]);
const belowFronts = web.map(([path]) => path);
const under = (/** @type {string} */ folder) => belowFronts.slice(0, belowFronts.indexOf(`web/${folder}/`));

/** A file follows the first of these that it lies in, so subfolders come ahead of their parents. */
const mayImport = new Map([
  ...core,
  ["wasm/", ["wasm/", "core/", "scripts/"]],
  ...stack("web/files", [["read", "write"], "project"], [...under("files"), "web/files/pack.ts"]),
  ...stack("web/engine", ["runtime", "steps", "compare", ["cohort", "series", "outliers", "study"]], under("engine")),
  ...stack("web/report", ["notes", "document", ["compare", "cohort", "series", "outliers", "study"]], under("report")),
  ...web,
  ["web/app/", ["web/app/", ...belowFronts]],
  ["web/cli/", ["web/cli/", ...belowFronts]],
  ["web/index.ts", belowFronts],
]);

/** Who alone may use something from outside the layers. @type {[RegExp, RegExp][]} */
const reserved = [
  [/^emscripten/, /^wasm\//],
  [/^(thread|future|fstream|iostream|filesystem|cstdio)$/, /^$/],
  [/^build\/wasm\//, /^web\/(engine|settings)\//],
  [/^build\/annotation\//, /^web\/annotation\//],
  [/^node:/, /^(wasm\/|web\/cli\/|web\/engine\/.*\.node\.ts$)/],
  [/^(preact|@preact\/)/, /^web\/app\//],
  [/^core\/numerics\/lanes/, /^core\/numerics\//],
];

const statement = /^#include ["<](.+)[">]|(?:\bfrom|^import|\bimport\() ?"([^"]+)"/gm;

/** @param {string} file */
function faultsIn(file) {
  const allowed = [...mayImport].find(([path]) => file.startsWith(path))?.[1];
  if (!allowed) return [`${file} is in no layer`];
  return [...readFileSync(join(root, file), "utf8").matchAll(statement)].flatMap(([, header, module]) => {
    const target = header ?? (module.startsWith(".") ? normalize(join(dirname(file), module)) : module);
    const crossesLayers =
      /^(core|wasm|web|tests|scripts)\//.test(target) && !allowed.some((path) => target.startsWith(path));
    const isReserved = reserved.some(([what, who]) => what.test(target) && !who.test(file));
    return crossesLayers || isReserved ? [`${file} may not use ${target}`] : [];
  });
}

const files = ["core", "wasm", "web"]
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  )
  .filter((file) => /\.([ch]pp|tsx?|mjs)$/.test(file));
const faults = files.flatMap(faultsIn);
if (faults.length > 0) fail(`imports go the wrong way:\n${faults.join("\n")}`);
