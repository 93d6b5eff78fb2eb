import AxeBuilder from "@axe-core/playwright";
import { downloaded, expect, finished, openFiles, run, showTab, test, textFile, visit } from "../support/page.ts";
import { simulated } from "../support/simulated.ts";

test("twenty patients go from forty files to a report, with a private change and a swap found", async ({ page }) => {
  const { baseline, cases, log2fc } = simulated({ cohort: true, replicates: 20, depth: 5e6, bcv: 0.2 });
  const planted = baseline[2].findIndex((count, gene) => count > 300 && count < 1000 && log2fc[gene] === 0);
  const name = "<img src=x onerror=alert(1)>";
  cases[2][planted] *= 200;
  [baseline[6], cases[6]] = [cases[6], baseline[6]];
  const files = Object.entries({ normal: baseline, tumour: cases }).flatMap(([condition, samples]) =>
    samples.map((counts, i) => {
      const lines = Array.from(counts, (count, gene) => `${gene === planted ? name : `g${gene}`}\t${count}\n`);
      return textFile(`P${String(i + 1).padStart(2, "0")}_${condition}.tsv`, lines.join(""));
    }),
  );
  await visit(page);
  await openFiles(page, files);
  await run(page, "cohort");
  await expect(page.locator(".summary .warning")).toContainText(/P07.*swapped/);
  await expect(page.locator('[data-figure="genes-by-patients"] svg')).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).include(".results").analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  await showTab(page, "Export");
  const report = String(await downloaded(page, "Download the report"));
  expect(report).toMatch(/P07[^<]*swapped/);
  expect(report).toContain("<td>P03</td><td>&lt;img src=x onerror=alert(1)&gt;</td>");
  expect(report).not.toContain("<img");

  await showTab(page, "Private changes");
  await page.getByLabel("Search genes").fill("<img");
  await page.getByRole("button", { name }).press("Enter");
  await finished(page);
  await expect(page.locator("h1")).toContainText("P03");
  await expect(page.locator(".gene-card h2")).toHaveText(name);
  await page.getByRole("button", { name: "Whole cohort" }).click();
  await page.locator('[data-pick^="4,"]').first().click();
  await expect(page.locator("h1")).toContainText("P05");
});
