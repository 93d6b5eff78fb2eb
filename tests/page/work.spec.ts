// Changing one's mind: nothing of the user's is lost or mixed up, and the page says only what is so.
import { readProject } from "../../dist/node/index.js";
import { scratchFolders } from "../support/cli.ts";
import {
  downloaded,
  dropFiles,
  expect,
  finished,
  openFiles,
  run,
  showTab,
  test,
  textFile,
  visit,
} from "../support/page.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(test.afterAll);

let cohort, cultures;
test.beforeAll(() => {
  cohort = simulatedFiles(scratch(), "--example cohort --genes 500 --replicates 4");
  cultures = simulatedFiles(scratch(), "--example few-changes --genes 500 --replicates 6");
});

const pair = textFile("mine.csv", "gene,healthy,tumor\nA,10,90\nB,50,48\nC,7,9\n");
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const goHome = (page) => button(page, "nof1seq: start screen").click();
const decisions = (page) => page.locator(".decisions");
const field = (page, label) => page.getByLabel(label, { exact: true });
const baseline = (page) => page.getByRole("combobox", { name: /^Baseline/ });

async function type(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).blur();
}

async function savedProject(page) {
  await button(page, /^Save/).first().click();
  return downloaded(page, "Save project");
}

async function start(page, ...files) {
  await visit(page);
  await openFiles(page, files);
}

test("an example, edited or not, never reaches the user's data or settings", async ({ page }) => {
  await start(page, pair);
  await goHome(page);
  await button(page, "Example study").click();
  await showTab(page, "Samples");
  await field(page, "Use of control_01").selectOption("Left out");
  await expect(decisions(page)).toContainText("Left out, as asked: control_01");
  await expect(page.getByText("Simulated data", { exact: true })).toBeVisible();
  const example = await savedProject(page);

  await goHome(page);
  const own = readProject(await savedProject(page));
  expect(own.dataset.assay.samples).toEqual(["healthy", "tumor"]);
  expect(own.link).not.toMatch(/isogenic|example/);

  // Nor does an example that was saved and opened again.
  await dropFiles(page, [{ name: "example.nof1seq", buffer: example }]);
  await expect(page.getByText("Simulated data", { exact: true })).toBeVisible();
  await expect(field(page, "Use of control_01")).toHaveValue("unused");
  await dropFiles(page, [textFile("next.csv", "gene,before,after\nA,1,2\n")]);
  await expect(field(page, "Condition of before")).toBeVisible();
  expect(page.url()).not.toMatch(/isogenic|example/);
});

test("edits and replacements can be undone, and the notes follow", async ({ page }) => {
  await start(page, pair);
  await baseline(page).selectOption("tumor");
  await expect(decisions(page)).toContainText("The baseline is tumor, as chosen.");
  await expect(decisions(page)).not.toContainText("The baseline is healthy");
  await dropFiles(page, [textFile("counts.tsv", cohort["counts.tsv"])]);
  await button(page, "Undo").click();
  await expect(baseline(page)).toHaveValue("tumor");
  await expect(page.getByRole("radio", { name: /^Compare/ })).toBeChecked();
  await button(page, "Undo the change of baseline").click();
  await expect(decisions(page)).toContainText("The baseline is healthy, going by its name.");
  await expect(button(page, /^Undo/)).toHaveCount(0);
});

test("a sheet, or another column of it, leaves the baseline and the left-out samples alone", async ({ page }) => {
  await start(page, textFile("counts.tsv", cohort["counts.tsv"]));
  await field(page, "Use of P1_normal").selectOption("Left out");
  await baseline(page).selectOption("tumour");
  const rows = cohort["samples.tsv"].trim().split("\n");
  await dropFiles(page, [
    textFile("sheet.tsv", rows.map((row, i) => `${row}\t${i ? `W${i % 4}` : "ward"}`).join("\n")),
  ]);
  await field(page, /^Overrule: Subjects come from the column pair/).selectOption("ward");
  await expect(field(page, "Subject of P1_normal")).toHaveValue("W1");
  await expect(field(page, "Use of P1_normal")).toHaveValue("unused");
  await expect(baseline(page)).toHaveValue("tumour");

  await button(page, "Remove the sample sheet: sheet.tsv").click();
  await expect(field(page, "Subject of P1_normal")).toHaveValue("P1");
  await expect(baseline(page)).toHaveValue("tumour");
});

test("a project dropped on a waiting link asks whose settings to use", async ({ page }) => {
  await start(page, pair);
  const project = { name: "mine.nof1seq", buffer: await savedProject(page) };
  for (const [answer, isKept] of [
    ["Use the link's settings", true],
    ["Use the project's settings", false],
  ]) {
    await page.goto("about:blank");
    await visit(page, "job=compare&view=genes&cut=0.2");
    await dropFiles(page, [project]);
    await button(page, answer).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("tumor against healthy");
    expect(page.url().includes("cut=0.2")).toBe(isKept);
  }
});

test("a second drop of per-sample files can join the first", async ({ page }) => {
  const file = (name, n) => textFile(`${name}.txt`, `A\t${n}\nB\t${n + 1}\n`);
  await start(page, file("P1_normal", 1), file("P1_tumour", 3), file("P2_normal", 5));
  await field(page, "Use of P2_normal").selectOption("Left out");
  await dropFiles(page, [file("P2_tumour", 7), file("P3_normal", 9), file("P3_tumour", 11)]);
  await button(page, "Add them").click();
  await expect(page.locator(".assignments tbody tr")).toHaveCount(6);
  await expect(field(page, "Subject of P3_tumour")).toHaveValue("P3");
  await expect(field(page, "Use of P2_normal")).toHaveValue("unused");
});

test("what is open can be removed, and scores that fit no pair are refused at once", async ({ page }) => {
  const names = ["counts.tsv", "truth.tsv", "gene-sets.gmt"];
  await start(page, ...names.map((name) => textFile(name, cultures[name])));
  const [gene] = cultures["counts.tsv"].split("\n")[1].split("\t");
  await dropFiles(page, [textFile("mine.csv", `gene,score\n${gene},2\n`)]);
  const alert = page.getByRole("alert");
  await expect(alert).toContainText('need a "pair" column');
  const [, first] = /The pairs are ([^,.]+)/.exec(await alert.textContent());
  await dropFiles(page, [textFile("mine.csv", `gene,pair,score\n${gene},${first},2\n`)]);
  const open = page.getByRole("list", { name: "Open beside the counts" }).getByRole("listitem");
  await expect(open).toHaveCount(3);
  await run(page, "study");

  await showTab(page, "Samples");
  for (const left of [2, 1, 0]) {
    await button(page, /^Remove/)
      .first()
      .click();
    await expect(open).toHaveCount(left);
  }
  await showTab(page, "Export");
  await finished(page);
  const { inputs } = JSON.parse(await downloaded(page, "Download the run record"));
  expect(inputs.map(({ name }) => name)).toEqual(["counts.tsv"]);
});

test("the grid shows what an edit did, and forgets ticks and filters that are spent", async ({ page }) => {
  await start(page, textFile("counts.tsv", cultures["counts.tsv"]));
  await type(page, "Condition of treated_1", "CONTROL");
  await expect(field(page, "Condition of treated_1")).toHaveValue("control");
  await type(page, "Condition of treated_1", "other");
  await expect(field(page, "Use of treated_1").locator("option:checked")).toHaveText("Not compared");

  await field(page, "Tick control_1").check();
  await field(page, "Use of the ticked samples").selectOption("Left out");
  await field(page, "Tick control_2").check();
  await type(page, "Subject of the ticked samples", "X");
  await expect(field(page, "Subject of control_2")).toHaveValue("X");
  await expect(field(page, "Subject of control_1")).toHaveValue("");

  await field(page, "Filter the samples").fill("treated");
  await dropFiles(page, [pair]);
  await expect(field(page, "Condition of healthy")).toBeVisible();
});

test("a refused overrule does not stay on show, and an answer works while data is open", async ({ page }) => {
  await start(page, textFile("a.csv", "gene;n;t\nA;5;9\nB;1;2\n"));
  const menu = field(page, /^Overrule: Cells are separated/);
  await menu.selectOption("tabs");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(menu.locator("option:checked")).toHaveText("semicolons");

  await dropFiles(page, [textFile("results.csv", "gene,logFC,PValue,before,after\nA,1.5,0.01,5,9\nB,-1,0.5,7,2\n")]);
  await button(page, "It has counts too: open those").click();
  await expect(field(page, "Condition of before")).toBeVisible();
});

test("the page gives the BCV that was assumed, and no tier that was not made", async ({ page }) => {
  const genes = page.locator(".results");
  await visit(page, "example=patient&genes=500&view=genes&preset=paper");
  await expect(genes).toContainText("BCV assumed: 0.1.");
  await expect(page.getByRole("table", { name: /by material/ })).toBeVisible();
  await expect(genes).not.toContainText(/Confident|\(0\.4\)/);
  await visit(page, "example=patient&genes=500&view=genes&edger.pair.bcv=0.25");
  await expect(genes).toContainText("BCV assumed: 0.25.");
});
