import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { hasShared, readColumns, shared } from "../support/data.ts";
import { downloaded, dropFiles, expect, finished, run, showTab, test, textFile, visit } from "../support/page.ts";
import { listing } from "../support/study-page.ts";

const scratch = scratchFolders(test.afterAll);
const example = "job=study&example=few-changes&material=isogenic";
const names = {
  edger: "edgeR",
  deseq: "DESeq",
  deseq2: "DESeq2",
  degseq: "DEGseq",
  ideg: "iDEG",
  mixture: "Mixture",
};
const pick = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption(option);

function rowsIn(path) {
  const columns = Object.entries(readColumns(path));
  return columns[0][1].map((_, row) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])));
}

/** Reads every Jaccard index and area among `names` off the page, and sets it against the folder's tables. */
async function expectNumbersOf(page, folder, tolerance) {
  await showTab(page, "Search");
  const cells = rowsIn(join(folder, "concordance.tsv")).filter((row) => names[row.method_b]);
  expect(cells).toHaveLength(180);
  for (const cutoff of new Set(cells.map((row) => row.cutoff))) {
    await pick(page, "Expression cutoff", { label: `Above ${cutoff}` });
    const shown = await listing(page, "Jaccard index by method pair and fold window");
    for (const row of cells.filter((row) => row.cutoff === cutoff)) {
      const window = row.fold_to === "Inf" ? `Fold ≥ ${row.fold_from}` : `Fold ${row.fold_from} to ${row.fold_to}`;
      const jaccard = shown.find(({ Methods }) => Methods === `${names[row.method_a]} and ${names[row.method_b]}`)[
        window
      ];
      expect(Math.abs(jaccard - row.jaccard)).toBeLessThanOrEqual(tolerance.jaccard);
    }
  }
  await showTab(page, "Curves");
  const trials = rowsIn(join(folder, "accuracy.tsv")).filter((row) => names[row.method] && names[row.reference]);
  expect(trials.length).toBeGreaterThanOrEqual(48);
  for (const pair of new Set(trials.map((row) => row.pair))) {
    await pick(page, "Pair", { label: pair });
    for (const standard of new Set(trials.map((row) => row.reference))) {
      await pick(page, "Standard", { label: `${names[standard]} on replicates` });
      await expect(page.getByText(`Pair ${pair} against ${names[standard]} on replicates,`)).toBeVisible();
      const shown = await listing(page, "Areas under the curves");
      expect(shown.map(({ Method }) => Method)).not.toContain(names[standard]);
      for (const row of trials.filter((row) => row.pair === pair && row.reference === standard)) {
        const own = shown.find(({ Method }) => Method === names[row.method]);
        expect(Math.abs(own["ROC area"] - row.roc_auc)).toBeLessThanOrEqual(tolerance.area);
        expect(Math.abs(own["Precision–recall area"] - row.pr_auc)).toBeLessThanOrEqual(tolerance.area);
      }
    }
  }
}

test("the MCF7 files, dropped on the page, give R's numbers", async ({ page }) => {
  test.skip(!hasShared, "needs the public data");
  await visit(page, "job=study&view=data&preset=paper");
  await expect(page.locator(".drop-zone")).toBeVisible();
  await dropFiles(page, [shared("data/mcf7.tsv"), shared("data/mcf7.samples.tsv")]);
  await run(page, "study");
  await expectNumbersOf(page, shared("expected/mcf7"), { jaccard: 0.002, area: 0.003 });
});

test("the example gives the command line's numbers, to the three digits shown", async ({ page }) => {
  await visit(page, `${example}&view=standards`);
  await finished(page);
  const out = scratch();
  expect(nof1seq(["study", "--settings", page.url(), "--out", out]).status).toBe(0);
  await expectNumbersOf(page, out, { jaccard: 0.000501, area: 0.000501 });
  await showTab(page, "Standards");
  const [header] = (await downloaded(page, "Download reference as TSV")).toString().split("\n");
  expect(header.split("\t")).toEqual(Object.keys(readColumns(join(out, "reference.tsv"))));
});

test("a region is picked from the grid or the trade-off curve, and a missed target is said", async ({ page }) => {
  await visit(page, `${example}&view=search`);
  const outcome = page.locator(".outcome");
  await expect(outcome).toContainText("Target reached. Algorithm 1 stopped");
  await page.locator('[data-figure="concordance-grid"] [data-pick="7"]').click();
  await expect(outcome).toContainText(
    "Target not reached. The region chosen by hand is fold 1.1 to 1.2, expression > 5",
  );
  const point = page.locator('[data-figure="trade-off-curve"] [data-pick]').last();
  const promised = await point.textContent();
  await point.click();
  await expect(outcome).toContainText(`The self-learning search chose ${promised}`);
  await expect(page).toHaveURL(/scope=region.*search=learned/);
});

test("the bootstrap adds intervals, the null check runs, and an outside method's name stays text", async ({ page }) => {
  await visit(page, `${example}&view=accuracy&genes=1000`);
  await page.getByRole("button", { name: "Add 95% intervals" }).click();
  await expect(page.getByText("1,000 resamples of 6 real samples")).toHaveCount(2);
  for (const row of await listing(page, "Every method against the known truth")) {
    expect(row["ROC interval"]).toMatch(/^0\.\d{3} to [01]\.\d{3}$/);
  }
  await showTab(page, "False calls");
  await page.getByRole("button", { name: "Run the null check" }).click();
  await expect(page.locator('[data-figure="false-calls"] svg')).toContainText("DEGseq");

  await showTab(page, "Standards");
  const genes = (await downloaded(page, "Download reference as TSV")).toString().trim().split("\n").slice(1);
  await showTab(page, "Curves");
  const pair = await page.getByLabel("Pair", { exact: true }).locator("option").first().textContent();
  const hostile = "<img src=x onerror=alert(1)>";
  const scores = genes.map((line, i) => [line.split("\t")[0], genes.length - i, pair, hostile].join("\t"));
  await showTab(page, "Accuracy");
  await page
    .locator('.study input[data-kind="scores"]')
    .setInputFiles(textFile("mine.tsv", ["gene\tscore\tpair\tmethod", ...scores].join("\n")));
  await expect(page.getByText(/mine\.tsv|onerror/).first()).toBeAttached();
  await showTab(page, "Accuracy");
  await expect(page.getByRole("cell", { name: hostile }).first()).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("pathways and a lone method have empty states that lead on", async ({ page }) => {
  await visit(page, `${example}&view=search&level=pathways&genes=2000`);
  await page.getByRole("button", { name: "Study genes" }).click();
  await expect(page.locator(".outcome")).toBeVisible();
  await visit(page, `${example}&view=search&methods=edger&genes=2000`);
  await page.getByRole("button", { name: "Run all the methods" }).click();
  await expect(page.locator('[data-figure="concordance-grid"] svg')).toBeVisible();
});

test("every tab fits 360 pixels and has no serious accessibility finding", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await visit(page, `${example}&view=standards&genes=1000&lesson=3`);
  for (const tab of ["Standards", "Search", "Curves", "Accuracy", "False calls"]) {
    await showTab(page, tab);
    await finished(page);
    await expect(page.locator(".chart-holder svg").first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBeLessThanOrEqual(360);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id }) => id)).toEqual([]);
  }
});
