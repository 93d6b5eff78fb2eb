import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { hasShared, shared } from "../support/data.ts";
import { downloaded, expect, finished, openFiles, run, showTab, test, textFile, visit } from "../support/page.ts";

const people = (name) => [shared(`data/people/${name}.tsv.gz`), shared(`data/people/${name}.samples.tsv`)];
const isProposed = (page, job) => expect(page.getByRole("radio", { name: new RegExp(`^${job}`) })).toBeChecked();

async function reportOf(page) {
  await showTab(page, "Export");
  return String(await downloaded(page, "Download the report"));
}

test("the page is at most 3 MB gzipped", () => {
  expect(gzipSync(readFileSync(new URL("../../dist/index.html", import.meta.url))).length).toBeLessThan(3e6);
});

test("a report is composed, saved, reopened and printed", async ({ page, context }) => {
  await visit(page, "job=cohort&view=signatures&example=cohort&replicates=6&patient=2");
  await page.getByLabel("Genes, each followed").fill("MKI67 up, TOP2A up");
  await page.getByRole("button", { name: "Test these genes" }).click();
  await expect(page.getByRole("heading", { name: "My genes", exact: true })).toBeVisible();
  await showTab(page, "Genes");
  const gene = await page.locator(".gene-card h2").textContent();
  await page.getByLabel("Show in the report").check();
  await showTab(page, "Export");
  await page.getByLabel("Title", { exact: true }).fill("For <b>Tuesday</b>");
  await page.getByLabel("Comment").fill("A clear response.");
  await page.keyboard.press("Tab");
  await expect(page.frameLocator(".composer iframe").getByText("A clear response.")).toBeVisible();
  expect(page.url()).not.toMatch(new RegExp(`Tuesday|${gene}`));

  await page.getByRole("button", { name: /^Save/ }).first().click();
  const project = await downloaded(page, "Save project");
  const again = await context.newPage();
  await visit(again);
  await again
    .locator('.drop-zone input[data-kind="any"]')
    .setInputFiles({ name: "a.nof1seq", mimeType: "text/plain", buffer: project });
  await finished(again);
  await again.getByRole("button", { name: "Print, or save as PDF" }).click();
  await expect(again.frameLocator("iframe.printed").locator("h1")).toHaveText("For <b>Tuesday</b>");

  const printed = await context.newPage();
  await printed.setContent(await reportOf(again));
  await printed.emulateMedia({ media: "print" });
  // The inside of an A4 sheet with the report's margins.
  await printed.setViewportSize({ width: 680, height: 1009 });
  const first = printed.locator(".first-page");
  for (const text of [
    "A clear response.",
    gene,
    "My genes.",
    "Top pathways: Hallmark",
    "Place in the cohort",
    "Sample quality",
  ])
    await expect(first).toContainText(text);
  expect((await first.boundingBox()).height).toBeLessThan(1009);
  expect(String(await printed.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length).toBeGreaterThan(2);

  await again.getByRole("button", { name: "← Whole cohort" }).click();
  await finished(again);
  expect(await reportOf(again)).not.toContain("A clear response.");
});

test("a figure is saved with the user's title and width", async ({ page }) => {
  await visit(page, "job=compare&view=pathways&example=patient&genes=3000");
  await page.getByRole("button", { name: /Edit the title and size of The leading pathways/ }).click();
  await page.getByLabel(/^Title/).fill("Figure 2");
  await page.getByLabel("Width in millimetres").fill("127");
  const svg = String(await downloaded(page, "Save as SVG"));
  expect([svg.includes(">Figure 2<"), /^<svg[^>]* width="480"/.test(svg)]).toEqual([true, true]);
});

test("a proteome is spoken of as one", async ({ page }) => {
  await visit(page, "job=compare&view=genes&example=proteome&genes=1500");
  for (const tab of ["Proteins", "Sample checks", "Methods", "Pathways", "Export"]) {
    await showTab(page, tab);
    await finished(page);
    await expect(page.locator(".results")).not.toContainText(/\breads\b|read counts/i);
  }
  expect((await reportOf(page)).replace(/<style.*?<\/style>/s, "")).not.toMatch(/\breads\b|read counts/i);
});

test.describe("real files", () => {
  test.skip(!hasShared, "needs the public data");

  test("two bare prostate columns give names and androgen response", async ({ page }) => {
    const lines = String(gunzipSync(readFileSync(people("prostate")[0])))
      .trimEnd()
      .split("\n");
    const sheet = readFileSync(people("prostate")[1], "utf8")
      .split("\n")
      .map((line) => line.split("\t"));
    const columns = ["Pre", "Post"].map((when) =>
      lines[0].split("\t").indexOf(sheet.find((row) => row.includes("R1") && row.includes(when))[0]),
    );
    const rows = lines.slice(1).map((line) => [0, ...columns].map((column) => line.split("\t")[column]).join("\t"));
    await visit(page);
    await openFiles(page, [textFile("two.tsv", ["gene\tbefore\tafter", ...rows].join("\n"))]);
    await run(page, "compare");
    const search = page.getByLabel("Search genes");
    await search.fill("her2");
    await expect(page.locator(".gene-card h2")).toHaveText("ERBB2");
    for (const [query, remark] of [
      ["PSA", /PSA can mean KLK3 or/],
      ["NOSUCH1", /is not among the genes of your file/],
    ]) {
      await search.fill(query);
      await expect(page.getByText(remark)).toBeVisible();
      await expect(page.locator(".gene-card")).toHaveCount(0);
    }
    await search.fill("ACTB");
    await page.getByLabel("Genes to show").selectOption("Confident");
    await expect(page.getByText(/is in your file, but the filter/)).toBeVisible();
    await showTab(page, "Pathways");
    await expect(page.getByRole("row").nth(1)).toContainText(/Androgen response.*lower in after/);
    await page.getByLabel("Collection").selectOption("GO process");
    await expect(page.getByRole("heading", { name: "The leading pathways: GO process" })).toBeVisible();
  });

  test("MaxQuant's table leads to a study against its truth", async ({ page }) => {
    await visit(page);
    await openFiles(
      page,
      ["proteinGroups.txt.gz", "truth.tsv"].map((name) => shared(`data/people/ups1.${name}`)),
    );
    await page.getByRole("combobox", { name: "Baseline" }).selectOption("12500amol");
    await page.getByRole("combobox", { name: "Compared with it" }).selectOption("50000amol");
    await run(page, "study");
    await showTab(page, "Accuracy");
    await expect(page.getByRole("heading", { name: "Every method against the known truth" })).toBeVisible();
  });

  test("a series goes from files to a report", async ({ page }) => {
    await visit(page);
    await openFiles(page, people("blood"));
    await isProposed(page, "Series");
    await run(page, "series");
    await page.getByRole("combobox", { name: "Subject" }).selectOption("S17");
    await page.getByRole("button", { name: "Open alone" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("S17");
    await page.getByLabel("Search genes").fill("PER1");
    await expect(page.locator(".gene-card")).toContainText(/PER1.*From \dhr/s);
    expect(await reportOf(page)).toMatch(/What moved when.*adjusted for day/s);
  });

  test("outliers go from files to a report", async ({ page }) => {
    await visit(page);
    await openFiles(page, people("lymphoblasts"));
    await isProposed(page, "Outliers");
    await run(page, "outliers");
    await page.getByRole("table", { name: "Outliers, surest first" }).locator("tbody button").first().click();
    await expect(page.locator(".gene-card")).toContainText("An outlier");
    expect(await reportOf(page)).toMatch(/outlying genes? against 68 references/);
  });
});
