import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { scratchFolders } from "../support/cli.ts";
import { expect, test } from "../support/page.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = scratchFolders(test.afterAll);
let cwd;
const shell = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

const program = `
import { type CompareResult, compare, datasetOf, headline } from "nof1seq";

const genes = Array.from({ length: 400 }, (_, i) => "g" + i);
const normal = genes.map((_, i) => 50 + ((i * 37) % 900));
const tumour = normal.map((count, i) => (i === 7 ? 60 * count : count + ((i * 13) % 41) - 20));
const result: CompareResult = await compare(datasetOf(genes, { normal, tumour }), { material: "isogenic" });
// @ts-expect-error The settings are typed.
export const mistake = () => compare(datasetOf([], {}), { preset: "fast" });
console.log(result.genes[result.order[0]], headline(result)[0]);
`;
const printed = "g7 1 confident gene: 1 higher and 0 lower in tumour than in normal.";

test.beforeAll(() => {
  test.setTimeout(600_000);
  cwd = scratch();
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd], { cwd: root, stdio: "pipe" });
  const [tarball] = readdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module", "private": true }');
  writeFileSync(join(cwd, "main.ts"), program);
  shell("npm", "install", "--offline", `./${tarball}`);
});

test("the installed command line runs a study", () => {
  expect(shell("npx", "nof1seq", "study", "--example", "few-changes", "--genes", "1000")).toContain("Results are in");
  expect(existsSync(join(cwd, "nof1seq-results/report.html"))).toBe(true);
});

test("the installed command line serves a working page", async ({ page }) => {
  const server = spawn(join(cwd, "node_modules/.bin/nof1seq"), ["--port", "0"], { cwd });
  try {
    await page.goto(/http:\S+/.exec(String(await once(server.stdout, "data")))[0]);
    await page.getByRole("button", { name: "Example patient" }).click();
    await expect(page.locator(".summary")).toContainText("confident genes");
  } finally {
    server.kill();
  }
});

test("a TypeScript program imports the typed library in Node", () => {
  shell(
    join(root, "node_modules/.bin/tsc"),
    "main.ts",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--outDir",
    "compiled",
  );
  expect(shell(process.execPath, "compiled/main.js").trim()).toBe(printed);
});

test("a Vite app imports the library", async ({ page }) => {
  writeFileSync(
    join(cwd, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>',
  );
  const options = { root: cwd, configFile: false, logLevel: "error" };
  await build(options);
  const server = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
  try {
    const [message] = await Promise.all([page.waitForEvent("console"), page.goto(server.resolvedUrls.local[0])]);
    expect(message.text()).toBe(printed);
  } finally {
    await server.close();
  }
});
