import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { scratchFolders } from "../support/cli.ts";
import { hasShared, shared } from "../support/data.ts";
import { dropFiles, expect, finished, openFiles, run, showTab, test, textFile, visit } from "../support/page.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(test.afterAll);
const pair = textFile("pair.csv", "gene,normal,tumour\nA,100,400\nB,50,48\nB,3,2\nC,10,12\n");
const totals = async (page) =>
  (await page.locator(".assignments td.number").allTextContents()).map((text) => +text.replaceAll(",", ""));

test("a decision can be overruled, and a refused file leaves the open data as it was", async ({ page }) => {
  await visit(page);
  await dropFiles(page, [pair]);
  await expect.poll(() => totals(page)).toEqual([163, 462]);
  await page.getByLabel(/^Overrule: .*\bB\b/).selectOption({ index: 1 });
  await expect.poll(() => totals(page)).toEqual([160, 460]);

  await dropFiles(page, [textFile("bad.csv", ",n,t\nA,5,9\nB,7,3}\n")]);
  await expect(page.getByRole("alert")).toContainText(/bad\.csv.*line 3.*3}/);
  expect(await totals(page)).toEqual([160, 460]);
  await run(page, "compare");
});

test("TPM is opened as such, and other data that was open can be had back", async ({ page }) => {
  await visit(page);
  await openFiles(page, [pair]);
  await dropFiles(page, [textFile("gene_tpm.csv", "gene,normal,tumour\nA,600000.5,300000.25\nB,399999.5,699999.75\n")]);
  await expect(page.getByText(/The values were taken as .*abundance/)).toBeVisible();
  await expect.poll(() => totals(page)).toEqual([1e6, 1e6]);
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(() => totals(page)).toEqual([163, 462]);
});

test("accents in Excel's plain CSV are asked about, and the answer holds for those files alone", async ({ page }) => {
  const latin = (name, text) => textFile(name, Buffer.from(text, "latin1"));
  const answer = () => page.getByRole("alert").getByRole("button", { name: "Windows, Western" }).click();
  await visit(page);
  await dropFiles(page, [latin("counts.csv", "gene,témoin,traité\nA,5,9\nB,7,3\n")]);
  await answer();
  await expect(page.getByLabel("Condition of témoin")).toBeVisible();

  await dropFiles(page, [textFile("utf-8.csv", "gene,normal,tumeur_é\nA,50,90\nB,7,3\n")]);
  await expect.poll(() => totals(page)).toEqual([57, 93]);
  await dropFiles(page, [latin("sheet.csv", "sample,condition\nnormal,sain\ntumeur_é,lésè\n")]);
  await answer();
  await expect(page.getByLabel("Condition of tumeur_é")).toHaveValue("lésè");
  await page.getByLabel(/^Overrule: Text was read/).selectOption("Windows, Central Europe");
  await expect(page.getByLabel("Condition of tumeur_é")).toHaveValue("lésč");
});

test("a sheet and a transcript-to-gene table can be added to open counts", async ({ page }) => {
  await visit(page);
  await openFiles(page, [textFile("tx.csv", "transcript,s1,s2\nT1,5,9\nT2,7,3\nT3,1,40\n")]);
  await dropFiles(page, [textFile("sheet.csv", "sample,condition\ns2,normal\ns1,tumour\n")]);
  await expect(page.getByLabel("Condition of s1")).toHaveValue("tumour");
  await page
    .locator('input[data-kind="transcript-map"]')
    .setInputFiles(textFile("map.csv", "transcript,gene\nT1,A\nT2,A\nT3,B\n"));
  await expect(page.locator(".preview tbody tr")).toHaveText(["A1212", "B140"]);
  await run(page, "compare");
});

test("an example leaves the user's data and settings alone", async ({ page }) => {
  const material = page.getByRole("combobox", { name: "Material", exact: true });
  const lookAtExample = async () => {
    await page.getByRole("button", { name: "start screen" }).click();
    await page.getByRole("button", { name: "Example study" }).click();
    await expect(page).toHaveURL(/material=isogenic/);
    await page.getByRole("button", { name: "start screen" }).click();
  };
  await visit(page);
  await lookAtExample();
  await openFiles(page, [pair]);
  await page.getByText("All settings").click();
  await expect(material).toHaveValue("auto");

  await material.selectOption("tissue");
  await lookAtExample();
  await page.getByRole("button", { name: "Back to your data" }).click();
  await expect.poll(() => totals(page)).toEqual([163, 462]);
  await expect(page).toHaveURL(/job=compare.*material=tissue/);
});

test("a hundred unlabelled samples are assigned in a few steps, and the baseline is asked for", async ({ page }) => {
  const counts = simulatedFiles(scratch(), "--genes 300 --replicates 50")["counts.tsv"];
  const names = Array.from({ length: 100 }, (_, i) => `S${(i < 50 ? 1000 : 2000) + i}`);
  await visit(page);
  await openFiles(page, [textFile("counts.tsv", counts.replace(/^.*/, ["gene", ...names].join("\t")))]);
  for (const [filter, condition] of [
    ["S10", "apple"],
    ["S20", "pear"],
  ]) {
    await page.getByLabel("Filter the samples").fill(filter);
    await page.getByLabel("Tick all that match the filter").check();
    await page.getByLabel("Condition of the ticked samples").fill(condition);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("radio", { name: /^Compare/ }).check();
  await expect(page.getByRole("button", { name: "Run compare" })).toBeDisabled();
  await page.getByRole("combobox", { name: "Baseline" }).selectOption("pear");
  await expect(page.getByText("50 apple samples against 50 pear samples")).toBeVisible();
  await run(page, "compare");
  await expect(page.locator(".summary")).toContainText("in apple than in pear");
});

test("Cancel stops a run, and new settings in mid-run never show a stale result", async ({ page }) => {
  await visit(page, "job=cohort&view=export&example=cohort&replicates=60&genes=12000");
  await expect(page.getByText(/Running methods: [1-9]/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("heading", { name: "Cancelled" })).toBeVisible();
  await expect(page.locator(".results")).toHaveCount(0);

  await page.getByRole("button", { name: "Run again" }).click();
  await expect(page.getByText(/Running methods/)).toBeVisible();
  await visit(page, "job=cohort&view=export&example=cohort&replicates=5&genes=1000");
  await finished(page);
  await expect(page.locator(".summary")).toContainText("5 patients");
});

test.describe("public files", () => {
  test.skip(!hasShared, "the public data is not beside the checkout");

  for (const name of [
    "featurecounts-sheet-order",
    "star-reverse",
    "xlsx",
    "semicolon-decimal-comma",
    "r-header-short",
    "vst",
  ]) {
    test(name, async ({ page }) => {
      const { files, sheet, genes, values, ...expected } = JSON.parse(
        readFileSync(shared("files/expected.json"), "utf8"),
      ).find((one) => one.name === name);
      await visit(page);
      await dropFiles(
        page,
        [...files, ...(sheet ? [sheet] : [])].map((file) => shared(`files/${file}`)),
      );
      if (values) return expect(page.getByText(`The values were taken as ${values} values`)).toBeVisible();
      await expect(page.getByText(`${genes} genes in`)).toBeVisible();
      expect(await totals(page)).toEqual(expected.totals.map(Math.round));
      const conditions = await page
        .getByLabel(/^Condition of/)
        .evaluateAll((inputs) => inputs.map(({ value }) => value));
      if (expected.groups) expect(conditions).toEqual(expected.groups.values);
    });
  }

  test("the two yeast archives lead to a finished study with no sample sheet", async ({ page }) => {
    await visit(page);
    await dropFiles(
      page,
      ["Snf2", "WT"].map((strain) => shared(`files/yeast-htseq/${strain}_countdata.tar.gz`)),
    );
    await page.getByRole("button", { name: "Run study" }).click();
    await finished(page);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Study: Snf2 against WT");
    await showTab(page, "Samples");
    await expect(page.getByText("68 samples build the standards, and 14 pairs")).toBeVisible();
  });
});

test("the page reads a design as its author meant it", async ({ page }) => {
  test.skip(!hasShared, "The small cases are not here.");
  const drop = async (name) => {
    const files = readdirSync(shared(`files/small/${name}`)).filter((file) => file !== "expected.txt");
    await visit(page);
    await dropFiles(
      page,
      files.map((file) => textFile(file, readFileSync(shared(`files/small/${name}/${file}`)))),
    );
  };
  await drop("xlsx-dates");
  await expect(page.getByLabel("Condition of S2")).toHaveValue("2024-03-01");
  await drop("sample-named-like-unit");
  await expect(page.getByLabel("Condition of RPM_1")).toHaveValue("RPM");
  await drop("pair-two-patients");
  await expect(page.getByText(/different subjects/).first()).toBeVisible();
  await drop("baseline-pre-prefix");
  await expect(page.getByText(/The names do not show which of .*Pre-eclampsia/)).toBeVisible();
});

test("a folder dragged from the desktop opens, with the folders inside it", async ({ page, context }) => {
  const folder = scratch();
  for (const [sample, count] of Object.entries({ normal: 100, tumour: 400 })) {
    mkdirSync(`${folder}/${sample}`);
    writeFileSync(`${folder}/${sample}/counts.txt`, `A\t${count}\nB\t50\n__no_feature\t7\n`);
  }
  await visit(page);
  await page.getByRole("region", { name: "Open your files" }).waitFor();
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect.poll(() => totals(page)).toEqual([150, 450]);
});

test("a dropped address is not followed, so the open data stays", async ({ page, context }) => {
  await visit(page);
  await openFiles(page, [pair]);
  const browser = await context.newCDPSession(page);
  const data = { items: [{ mimeType: "text/uri-list", data: "about:blank" }], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 20, data });
  await expect(page.getByRole("alert")).toContainText("Use Open files");
  expect(await totals(page)).toEqual([163, 462]);
});
