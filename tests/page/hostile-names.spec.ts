import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { filesUnder, nof1seq, scratchFolders } from "../support/cli.ts";
import { downloaded, expect, finished, openFiles, run, showTab, test, visit } from "../support/page.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(test.afterAll);
const markup = "<img src=x onerror=alert(1)>&amp;</template></script>";
const hostile = [markup, "=1+1", '"); x("'];
const conditions = { normal: `normal ${markup}`, tumour: `=1+1 ${markup}` };
const rename = (name) =>
  name.replace(/^(gene|P|Simulated pathway )(\d+)/, (whole, _, n) => `${hostile[n % 3]}${whole}`);
const tsv = (rows) => Papa.unparse(rows, { delimiter: "\t" });
let folder;
let paths;

test.beforeAll(() => {
  folder = scratch();
  const files = simulatedFiles(scratch(), "--example cohort --genes 1200 --replicates 5");
  // The simulation's genes have real names, which are numbered here to be renamed like the rest.
  const numbered = new Map(
    files["counts.tsv"]
      .split("\n")
      .slice(1)
      .map((line, i) => [line.split("\t")[0], `gene${String(i + 1).padStart(4, "0")}`]),
  );
  const rowsOf = (name) =>
    files[name]
      .trim()
      .split("\n")
      .map((line) => line.split("\t").map((cell) => conditions[cell] ?? rename(numbered.get(cell) ?? cell)));
  const contents = {
    "counts.tsv": tsv(rowsOf("counts.tsv")),
    "samples.tsv": tsv(rowsOf("samples.tsv")),
    "sets.gmt": rowsOf("gene-sets.gmt")
      .map((cells) => cells.join("\t"))
      .join("\n"),
  };
  paths = Object.keys(contents).map((name) => join(folder, name));
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(folder, name), text);
});

/** Parses as a browser would, and finds no element that a name could have made. */
async function expectInert(page, source, type) {
  const made = await page.evaluate(
    ([source, type]) =>
      new DOMParser().parseFromString(source, type).querySelectorAll("img, script, parsererror, [onerror]").length,
    [String(source), type],
  );
  expect(made).toBe(0);
}

function expectNoFormula(text, delimiter) {
  const cells = Papa.parse(String(text), { delimiter }).data.flat();
  expect(cells.filter((cell) => /^\s*[=@]/.test(cell))).toEqual([]);
}

const expectNoCode = (script) => expect(script).not.toMatch(/x\("|<img|=1\+1/);

test("names stay text in every view, and in all that the page saves", async ({ page }) => {
  await visit(page);
  await openFiles(page, paths);
  await page.getByRole("combobox", { name: "Baseline" }).selectOption(conditions.normal);
  for (const job of ["compare", "cohort", "study"]) {
    await run(page, job);
    for (const tab of (await page.getByRole("navigation").getByRole("button").allTextContents()).slice(1)) {
      await showTab(page, tab);
      await finished(page);
      await expect(page.getByRole("heading", { level: 1 })).toContainText(markup);
      for (const button of (await page.getByRole("button", { name: / as SVG$/ }).all()).slice(0, 1)) {
        await expectInert(page, await downloaded(page, await button.getAttribute("aria-label")), "image/svg+xml");
      }
      await expect(page.locator("#app img")).toHaveCount(0);
    }
    const report = await downloaded(page, "Download the report");
    await expectInert(page, report, "text/html");
    expect(String(report)).toContain("&lt;img src=x onerror=alert(1)&gt;&amp;amp;");
    expectNoFormula(await downloaded(page, / as CSV$/), ",");
    expectNoCode(Buffer.from(unzipSync(await downloaded(page, "Download the R script"))["repeat.R"]).toString());
    await showTab(page, "Samples");
  }

  await page.getByRole("button", { name: /^Save/ }).first().click();
  const saved = join(folder, "saved.html");
  writeFileSync(saved, await downloaded(page, "Save as a page"));
  await page.goto(pathToFileURL(saved).href);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

for (const job of ["cohort", "study"]) {
  test(`names stay text in all that the command line writes for a ${job}`, async ({ page }) => {
    const out = scratch();
    const { status, stderr } = nof1seq([job, ...paths, "--baseline", conditions.normal, "--out", out]);
    expect(status, stderr).toBe(0);
    const files = Object.entries(filesUnder(out));
    expect(files.filter(([name]) => name.endsWith(".svg")).length).toBeGreaterThan(5);
    for (const [name, text] of files) {
      if (name.endsWith(".svg")) await expectInert(page, text, "image/svg+xml");
      if (name.endsWith(".html")) await expectInert(page, text, "text/html");
      if (/\.(tsv|rnk)$/.test(name)) expectNoFormula(text, "\t");
      if (name.endsWith(".R")) expectNoCode(text);
    }
  });
}
