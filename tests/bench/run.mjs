// Vite runs the benchmark's TypeScript, so that it can share the tests' helpers.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

await runnerImport(fileURLToPath(new URL("main.ts", import.meta.url)));
