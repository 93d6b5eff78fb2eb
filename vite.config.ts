import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { manual } from "./scripts/manual.mjs";
import { securityPolicy } from "./web/report/document/policy.ts";

/** Puts the policy ahead of every script, with the hash of each. The development server alone goes without. */
function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    // By now the script has been inlined, and has its final bytes.
    writeBundle({ dir = "" }) {
      const path = join(dir, "index.html");
      const html = readFileSync(path, "utf8");
      const scripts = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code);
      const hashes = scripts.map((code) => createHash("sha256").update(code).digest("base64"));
      const tag = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(hashes)}">`;
      writeFileSync(
        path,
        html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${tag}`),
      );
    },
  };
}

// Chromium refuses module workers in a page that is opened from disk.
const worker: UserConfig["worker"] = { format: "iife" };

const license = { fileName: "bundled-licences.md" };

const page: UserConfig = {
  worker,
  // Vite would copy public/ beside the page. Its files are imported instead, and so end up inside it.
  publicDir: false,
  plugins: [manual(), viteSingleFile(), contentSecurityPolicy()],
  build: { emptyOutDir: false, modulePreload: false, license },
};

const node: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    license,
    rolldownOptions: {
      input: { cli: "web/cli/main.ts", index: "web/index.ts", worker: "web/engine/runtime/worker.node.ts" },
    },
  },
};

const browser: UserConfig = {
  worker,
  publicDir: false,
  build: { outDir: "dist/browser", lib: { entry: "web/index.ts", formats: ["es"], fileName: "index" } },
};

export default defineConfig(({ mode }) => ({ logLevel: "error", ...({ node, browser }[mode] ?? page) }));
