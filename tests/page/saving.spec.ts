import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolders } from "../support/cli.ts";
import { fixture } from "../support/data.ts";
import { downloaded, expect, finished, openFiles, run, showTab, test, textFile, visit } from "../support/page.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(test.afterAll);

/** Leaves a comparison with edited samples, a panel, gene sets and a changed setting, and returns its tables. */
async function doSomeWork(page) {
  const files = simulatedFiles(scratch(), "--genes 1200 --replicates 4");
  await visit(page, "job=compare&view=data&cut=0.1");
  await openFiles(
    page,
    ["counts.tsv", "gene-sets.gmt"].map((name) => textFile(name, files[name])),
  );
  for (const n of [2, 3, 4]) {
    await page.getByLabel(`Use of control_${n}`).selectOption("Noise panel");
    await page.getByLabel(`Use of treated_${n}`).selectOption("Left out");
  }
  await expect(page.getByText("with a panel of 3")).toBeVisible();
  await run(page, "compare");
  await showTab(page, "Export");
  return tablesOn(page);
}

async function tablesOn(page) {
  await finished(page);
  return [
    String(await downloaded(page, "Download genes as TSV")),
    String(await downloaded(page, "Download pathways as CSV")),
  ];
}

async function save(page, how, name) {
  await page.getByRole("button", { name: /^Save/ }).first().click();
  await expect(page.getByRole("dialog")).toContainText("contain the data");
  const path = join(scratch(), name);
  writeFileSync(path, await downloaded(page, how));
  return path;
}

const wouldWarn = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a project reopens to the same results, and only unsaved work is warned of", async ({ page }) => {
  const tables = await doSomeWork(page);
  expect(await wouldWarn(page)).toBe(true);
  const project = await save(page, "Save project", "work.nof1seq");
  expect(await wouldWarn(page)).toBe(false);

  await page.goto("about:blank");
  await visit(page);
  await page.locator('.drop-zone input[data-kind="any"]').setInputFiles(project);
  expect(await tablesOn(page)).toEqual(tables);
  expect(await wouldWarn(page)).toBe(false);
});

test("a saved page works under the same policy, and can be saved again", async ({ page }) => {
  const tables = await doSomeWork(page);
  const policy = () => page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  const original = await policy();
  for (const name of ["first.html", "second.html"]) {
    await page.goto(pathToFileURL(await save(page, "Save as a page", name)).href);
    expect(await tablesOn(page)).toEqual(tables);
    expect(await policy()).toBe(original);
  }
});

test("a project of format 1 opens", async ({ page }) => {
  await visit(page);
  await openFiles(page, [fixture("version-1.nof1seq")]);
});
