import AxeBuilder from "@axe-core/playwright";
import { hasShared, shared } from "../support/data.ts";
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
  await expect(page.getByLabel("Search genes")).toHaveValue("<img");
  await page.locator('[data-pick^="4,"]').first().click();
  await expect(page.locator("h1")).toContainText("P05");
});

/** Six people at three times, in two arms. One of the last samples is of another tissue. */
function trialFiles() {
  const { baseline, cases } = simulated({ replicates: 9, changed: 0.3, effect: 0.8, bcv: 0.1 });
  const columns = [...baseline.slice(0, 6), ...cases.slice(0, 6), ...baseline.slice(6), ...cases.slice(6)];
  columns[11] = columns[11].toReversed();
  const rows = columns.map((_, j) => [
    `S${j}`,
    `P${j % 6}`,
    ["before", "during", "later"][Math.floor(j / 6)],
    j % 2 ? "A" : "B",
  ]);
  const counts = Array.from(columns[0], (_, gene) => [`g${gene}`, ...columns.map((column) => column[gene])]);
  const text = (lines) => lines.map((cells) => cells.join("\t")).join("\n");
  return [
    textFile("counts.tsv", text([["gene", ...rows.map(([name]) => name)], ...counts])),
    textFile("sheet.tsv", text([["sample", "patient", "condition", "arm"], ...rows])),
  ];
}

async function openTrial(page) {
  await visit(page);
  await openFiles(page, trialFiles());
  await page.getByRole("combobox", { name: "Compared with it" }).selectOption("during");
}

test("a finding follows its patient and offers Leave out, and a patient's files carry the name", async ({ page }) => {
  await openTrial(page);
  await run(page, "cohort");
  await page.getByRole("table", { name: "Patients" }).getByRole("button", { name: "P1" }).click();
  await page.getByLabel("Genes to show").selectOption("Confident");
  await page.getByRole("button", { name: "Basis" }).click();
  await expect(page.locator(".gene-card")).toContainText("the other patients suggest");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /genes.* as TSV/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("genes-filtered-P1.tsv");

  await page.getByRole("button", { name: "Whole cohort" }).click();
  await expect(page.getByRole("table", { name: "Patients" })).toBeInViewport();
  await page.getByRole("table", { name: "Patients" }).getByRole("button", { name: "P5" }).click();
  await expect(page.locator("h1")).toContainText("P5");
  await page.getByRole("button", { name: "Leave out S11" }).click();
  await expect(page.locator(".summary")).toContainText("5 patients");
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await expect(page.locator(".summary")).toContainText("6 patients");
});

test("contrasts, groups and the heat map are changed without opening the files again", async ({ page }) => {
  await openTrial(page);
  await run(page, "cohort");
  await page.getByRole("combobox", { name: "Compared with it" }).selectOption("later");
  await expect(page.locator(".summary")).toContainText("later against before");
  await page.getByRole("button", { name: "Paste a list" }).click();
  await page.getByLabel("Gene ids, symbols or aliases").fill("g7 g8 g9");
  await page.getByRole("button", { name: "Mark these genes" }).click();
  await page.getByLabel("Cluster the rows").check();
  const map = page.locator('[data-figure="genes-by-patients"]');
  await expect(map.locator("[data-pick]")).toHaveCount(18);
  await expect(map).toContainText("arm: A");
  await showTab(page, "Groups");
  await page.getByRole("combobox", { name: "Compare two groups" }).selectOption("arm");
  await expect(page.getByRole("heading", { name: "B against A" })).toBeVisible();
  await showTab(page, "Samples");
  await page.getByLabel("Group of S0", { exact: true }).fill("a");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Group of S6", { exact: true })).toHaveValue("A");
});

test("groups are paired, filtered and adjusted from the page", async ({ page }) => {
  await openTrial(page);
  await page.getByRole("radio", { name: /^Compare/ }).check();
  await page.getByRole("group", { name: "Adjust for" }).getByLabel("arm").check();
  await page.getByRole("button", { name: "Run compare" }).click();
  await expect(page.getByRole("alert")).toContainText("arm and the subject");
  await page.getByRole("button", { name: "Look at the samples" }).click();
  await page.getByRole("group", { name: "Adjust for" }).getByLabel("arm").uncheck();
  await page.getByLabel("Use only some samples").selectOption("arm");
  await page
    .getByRole("group", { name: /where arm is/ })
    .getByLabel("B")
    .check();
  await run(page, "compare");
  await expect(page.locator(".summary")).toContainText("By limma, paired within 3 subjects");
});

test("lanes are summed unless that is unticked", async ({ page }) => {
  const { counts } = simulated({ replicates: 2 });
  const files = ["normal_L001", "normal_L002", "tumour_L001", "tumour_L002"].map((name, j) =>
    textFile(`P1_${name}.tsv`, Array.from(counts[j], (count, gene) => `g${gene}\t${count}\n`).join("")),
  );
  await visit(page);
  await openFiles(page, files);
  await expect(page.locator(".next-step")).toContainText(/1 \S*tumour sample against/);
  await page.getByLabel("Sum lanes").uncheck();
  await expect(page.locator(".next-step")).toContainText(/2 \S*tumour samples against/);
});

test("the prostate files lead to KLK3, which fell in 6 of 6", async ({ page }) => {
  test.skip(!hasShared);
  await visit(page);
  await openFiles(
    page,
    ["tsv.gz", "samples.tsv"].map((end) => shared(`data/people/prostate.${end}`)),
  );
  await run(page, "cohort");
  await page.getByLabel("Search genes").fill("ENSG00000142515");
  await expect(page.locator(".gene-card")).toContainText("fell in 6 of 6");
  await expect(page.locator(".gene-card")).not.toContainText("private");
});

test("a large cohort shows its shared genes first, and keeps the search when the patients arrive", async ({ page }) => {
  await visit(page, "job=cohort&view=genes&example=cohort&genes=20000&replicates=100");
  const early = page.locator(".early");
  const lead = await early.locator(".lead").textContent();
  expect(lead).toMatch(/^100 patients.*They share [\d,]+ changed genes/);
  await early.getByRole("searchbox").fill("KLK");
  await finished(page);
  await expect(page.locator(".summary .lead")).toHaveText(lead);
  await expect(page.getByRole("searchbox", { name: "Search genes" })).toHaveValue("KLK");
});
