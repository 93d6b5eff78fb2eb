import { filesUnder, nof1seq, scratchFolders } from "../support/cli.ts";
import { builtPage, downloaded, expect, finished, openFiles, showTab, test, textFile, visit } from "../support/page.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(test.afterAll);
const panel = (page) => page.locator("details.settings");

async function type(page, label, text) {
  const input = panel(page).getByRole("textbox", { name: label, exact: true });
  await input.fill(text);
  await input.press("Enter");
}

test("the address follows the settings, and Back, Forward and Reset work", async ({ page }) => {
  await visit(page, "job=compare&view=genes&example=patient&genes=2000");
  await finished(page);
  const summary = page.locator(".summary .lead");
  const atFirst = await summary.textContent();
  await panel(page).getByText("All settings").click();
  await type(page, "Cut", "0,001");
  await expect(page).toHaveURL(/cut=0\.001&.*seed=1&v=2$/);
  await expect(summary).not.toHaveText(atFirst);
  await showTab(page, "Export");
  await expect(page).toHaveURL(/view=export/);

  await page.goBack();
  await page.goBack();
  await expect(summary).toHaveText(atFirst);
  await page.goForward();
  await expect(panel(page).getByRole("textbox", { name: "Cut", exact: true })).toHaveValue("0.001");
  await type(page, "Cut", "7");
  await expect(panel(page).getByRole("alert")).toContainText("It is still 0.001");
  await page.getByRole("button", { name: "Reset all settings" }).click();
  await expect(page).not.toHaveURL(/cut=/);
  await expect(summary).toHaveText(atFirst);
});

test("two changes in the same instant are two steps of history, and a drag is one", async ({ page }) => {
  await visit(page, "job=compare&view=export&example=patient&genes=1000");
  await finished(page);
  await panel(page).getByText("All settings").click();
  const inputs = [];
  for (const name of ["Cut", "Seed"])
    inputs.push(await panel(page).getByRole("textbox", { name, exact: true }).elementHandle());
  const addresses = await page.evaluate(([cut, seed]) => {
    const set = (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event("change", { bubbles: true }));
      return location.hash;
    };
    return [set(seed, "2"), set(cut, "0.1"), set(cut, "0.2"), set(cut, "0.3")];
  }, inputs);
  expect(addresses[1]).toMatch(/cut=0\.1&.*seed=2/);
  await expect(page).toHaveURL(/cut=0\.3&/);
  await page.goBack();
  await expect(page).toHaveURL((url) => url.hash === addresses[0]);
});

for (const [job, example, table] of [
  ["compare", "patient", "genes"],
  ["cohort", "cohort", "recurrence"],
  ["study", "few-changes", "accuracy"],
]) {
  test(`a ${job} link gives the same bytes on the page and the command line`, async ({ page }) => {
    await visit(page, `job=${job}&view=export&example=${example}&genes=1500&seed=5&cut=0.1`);
    await finished(page);
    await page.getByRole("button", { name: "Copy link" }).click();
    const link = await page.locator(".notice p").textContent();
    expect(link).toMatch(/^#job=/);
    const out = scratch();
    expect(nof1seq([job, "--settings", link, "--tables-only", "--out", out]).status).toBe(0);
    expect(String(await downloaded(page, `Download ${table} as TSV`))).toBe(filesUnder(out)[`${table}.tsv`]);
  });
}

test("any other link waits for the reader's files", async ({ page }) => {
  await visit(page, "job=study&view=export&preset=paper");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("wait for your files");
  await openFiles(page, [
    textFile("counts.tsv", simulatedFiles(scratch(), "--genes 800 --replicates 4")["counts.tsv"]),
  ]);
  await page.getByRole("button", { name: "Run study" }).click();
  await expect(page.getByText("(paper preset, seed 1)")).toBeVisible();
});

test("a damaged, newer or out-of-range link says so and changes nothing", async ({ page }) => {
  await visit(page, "job=compare&view=export&example=patient&genes=1000");
  await finished(page);
  const address = page.url();
  for (const [link, cause] of [
    ["job=study&cut=0.", "cut short"],
    ["seed=2&v=7", "newer nof1seq"],
    ["seed=2&cut=4&v=1", "cut must be"],
  ]) {
    await page.goto(`${builtPage}#${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page).toHaveURL(address);
    await finished(page);
  }
});
