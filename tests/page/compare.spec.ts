import AxeBuilder from "@axe-core/playwright";
import { downloaded, expect, finished, showTab, test, visit } from "../support/page.ts";

const names = (page) => page.locator(".virtual-table tbody th");
const opened = (page) => page.locator(".gene-card h2");

test.beforeEach(async ({ page }) => {
  await visit(page, "job=compare&view=genes&example=patient&genes=3000");
  await finished(page);
});

test("genes are searched, sorted, walked by keyboard and downloaded as filtered", async ({ page }) => {
  await names(page).first().getByRole("button").press("End");
  await expect(page.locator("tr[aria-current][aria-rowindex]")).toHaveAttribute("aria-rowindex", "3001");
  await page.getByLabel("Search genes").fill("COL");
  await page.getByRole("button", { name: "Gene", exact: true }).click();
  const [first, second] = await names(page).allTextContents();
  await expect(opened(page)).toHaveText(first);
  await names(page).first().getByRole("button").press("ArrowDown");
  await expect(opened(page)).toHaveText(second);
  const lines = String(await downloaded(page, "Download genes-filtered as TSV"))
    .trim()
    .split("\n");
  const shown = await names(page).allTextContents();
  expect(lines.slice(1, 1 + shown.length).map((line) => line.split("\t")[0])).toEqual(shown);
  await expect(page.getByText(`${lines.length - 1} of 3,000 genes`)).toBeVisible();
});

test("a pasted list is marked, labelled and exported, and stays out of the address", async ({ page }) => {
  const [one, other] = (await names(page).allTextContents()).slice(12);
  await page.getByRole("button", { name: "Paste a list" }).click();
  await page.getByLabel("Gene ids, symbols or aliases").fill(`${one}, ${other}\n<b>none</b>`);
  await page.getByRole("button", { name: "Mark these genes" }).click();
  await expect(page.locator(".marking")).toContainText("2 of 3 ids match");
  await expect(page.locator(".marking")).toContainText("<b>none</b>");
  await expect(names(page)).toHaveCount(2);
  expect(String(await downloaded(page, "Download MA plot as SVG"))).toContain(`>${other}<`);
  expect(page.url()).not.toContain(other);
});

test("a brush, a pathway and a group of methods each mark genes", async ({ page }) => {
  const plot = page.locator('[data-figure="ma-plot"] .plot-pointer');
  await plot.dragTo(plot, { sourcePosition: { x: 50, y: 75 }, targetPosition: { x: 560, y: 200 } });
  await expect(page.locator(".marking")).toContainText("Selected in the MA plot");
  await expect(page.locator(".virtual-table .lower")).toHaveCount(0);
  await showTab(page, "Pathways");
  await names(page).first().click();
  await page.getByRole("button", { name: "List its genes" }).click();
  await expect(page.locator(".marking")).toContainText(/^[A-Z].*: \d+ genes marked/);
  await showTab(page, "Methods");
  await page.locator('[data-figure="upset-plot"] [data-pick]').first().click();
  await expect(page.locator(".marking")).toContainText("Called by");
});

test("hovering names a gene, rings it in both plots, and a click opens it", async ({ page }) => {
  await page.getByRole("button", { name: "Rank" }).click();
  await names(page).first().getByRole("button").press("PageDown");
  for (let step = 0; step < 60; step++) await page.keyboard.press("PageDown");
  const gene = await opened(page).textContent();
  const ring = page.locator('[data-figure="ma-plot"] .ring.current');
  await ring.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await ring.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(page.locator(".tip")).toContainText(new RegExp(`${gene}.*(higher|lower) in tumour`));
  await expect(page.locator(".ring:not(.current)")).toHaveCount(2);
  await page.mouse.move(x + width / 2 + 10, y + height / 2);
  await expect(page.locator(".tip")).not.toContainText(gene);
  const neighbour = await page.locator(".tip p").first().textContent();
  await page.mouse.down();
  await page.mouse.up();
  await expect(opened(page)).toHaveText(neighbour);
});

test("the table of materials foretells what choosing one gives", async ({ page }) => {
  const row = page.getByRole("row", { name: /^Culture or inbred/ });
  await expect(row).toBeVisible();
  const [, confident, candidates] = await row.getByRole("cell").allTextContents();
  await expect(page.locator(".summary")).not.toContainText(`${candidates} `);
  await page.getByRole("combobox", { name: "Material" }).first().selectOption("isogenic");
  await expect(row).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".summary")).toContainText(`${confident} confident genes`);
  await expect(page.locator(".summary")).toContainText(`${candidates} `);
});

test("the views fit a phone, with no serious accessibility finding", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  for (const tab of ["Genes", "Methods", "Pathways", "Sample checks"]) {
    await showTab(page, tab);
    await expect(page.locator(".chart-holder svg").first()).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).include(".results").analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
