// Compiles the core, then writes what TypeScript needs to know about it: its types and its table of methods.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { compile } from "./cmake.mjs";

const folder = compile("wasm");

// Embind also accepts bytes for a string. We never pass them, and the union would spoil every result's type.
const declarations = readFileSync(join(folder, "core.generated.d.mts"), "utf8");
writeFileSync(
  join(folder, "core.d.mts"),
  declarations.replace(/^type EmbindString = .*$/m, "type EmbindString = string;"),
);

// The module goes into every bundle as text. Gzipped first, it takes a third of the room.
const packed = gzipSync(readFileSync(join(folder, "core.wasm")), { level: 9 });
writeFileSync(join(folder, "core.packed.txt"), packed.toString("base64"));
const loader = readFileSync(join(folder, "core.mjs"), "utf8");
writeFileSync(
  join(folder, "core.mjs"),
  loader.replace('new URL("core.wasm"', 'new URL(/* @vite-ignore */ "core.wasm"'),
);

// Forms, flags and links need the table before any worker has started.
const { default: createCore } = await import(pathToFileURL(join(folder, "core.mjs")).href);
const catalogue = inspect((await createCore()).catalogue(), { depth: null, maxArrayLength: null });
writeFileSync(
  join(folder, "catalogue.ts"),
  `import type { Catalogue } from "./core.mjs";\n\nexport const catalogue: Catalogue = ${catalogue};\n`,
);
