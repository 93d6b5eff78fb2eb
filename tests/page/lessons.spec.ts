import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolders } from "../support/cli.ts";
import { downloaded, expect, finished, test, visit } from "../support/page.ts";
import { listing } from "../support/study-page.ts";

const scratch = scratchFolders(test.afterAll);
const bar = (page) => page.getByRole("region", { name: "Lesson", exact: true });
const areas = (page) => listing(page, "Areas under the curves");
const own = (rows, name) => rows.find(({ Method }) => Method.startsWith(name));

async function against(page, standard) {
  await finished(page);
  await expect(page.getByRole("heading", { name: `ROC against ${standard}` })).toBeVisible();
  return areas(page);
}

test("every step of every lesson draws its charts, from the start screen to the end", async ({ page }) => {
  await visit(page);
  const links = page.getByRole("region", { name: "Lessons" }).getByRole("link");
  await expect(links).toHaveCount(7);
  await expect(links.nth(2)).toHaveAttribute("href", /lesson=3.*example=few-changes/);
  await links.first().click();
  for (const [lesson, steps] of [3, 2, 4, 3, 3, 4, 4].entries()) {
    for (let step = 1; step <= steps; step++) {
      await expect(bar(page)).toContainText(`Lesson ${lesson + 1}, step ${step} of ${steps}`);
      await finished(page);
      await expect(page.locator(".chart-holder svg").first()).toBeVisible();
      expect(page.url()).toContain(`lesson=${lesson + 1}`);
      await bar(page)
        .getByRole("button", { name: /Next|Finish/ })
        .click();
    }
  }
  await expect(links).toHaveCount(7);
});

test("self-judging flatters DEGseq as the lesson says, and Back and Leave work", async ({ page }) => {
  await visit(page);
  await page.getByRole("link", { name: /must not judge itself/ }).click();
  const flattered = await against(page, "DEGseq on replicates");
  for (const area of ["ROC area", "Precision–recall area"]) {
    expect(+own(flattered, "DEGseq (self-judged)")[area]).toBe(Math.max(...flattered.map((row) => +row[area])));
  }
  await bar(page).getByRole("button", { name: "Next" }).click();
  expect(+own(await against(page, "the known truth"), "DEGseq").Precision).toBeLessThan(0.3);
  await bar(page).getByRole("button", { name: "Back" }).click();
  await expect(bar(page)).toContainText("step 1 of 3");
  await bar(page).getByRole("button", { name: "Leave" }).click();
  await expect(bar(page)).toBeHidden();
  expect(page.url()).not.toContain("lesson");
});

test("a lesson marks true and false calls, and another pair stays drawn from step to step", async ({ page }) => {
  await visit(page, "job=compare&view=genes&lesson=1&step=1&example=patient&changed=0");
  const truth = page.getByRole("region", { name: "Against the truth" });
  await expect(truth).toContainText("0 true calls, 0 false calls");
  await expect(page.locator('[data-figure="ma-plot"]')).toContainText("False call");
  await truth.getByRole("combobox").selectOption("degseq");
  const wrong = async () => /([\d,]+) false/.exec(await truth.textContent())[1];
  await expect.poll(wrong).toMatch(/^\d,\d{3}$/);
  const first = await wrong();

  await bar(page).getByRole("button", { name: "Draw another pair" }).click();
  await expect.poll(wrong).not.toBe(first);
  const second = await wrong();
  await bar(page).getByRole("button", { name: "Next" }).click();
  await expect(page.locator(".method-facts").getByRole("row", { name: /^DEGseq/ })).toContainText(second);

  await bar(page).getByRole("button", { name: "Leave" }).click();
  await expect(page.getByRole("columnheader", { name: "False calls" })).toBeHidden();
});

test("a saved page keeps its lesson, its badge and its marks, and gives a clean copy with none of them", async ({
  page,
}) => {
  const folder = scratch();
  const open = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return page.goto(pathToFileURL(join(folder, name)).href);
  };
  await visit(page, "job=cohort&view=genes&patient=1&lesson=6&step=2&example=cohort&genes=1500&seed=3");
  const truth = page.getByRole("region", { name: "Against the truth" });
  const marks = await truth.textContent();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await open("lesson.html", await downloaded(page, "Save as a page"));
  await expect(bar(page)).toContainText("Lesson 6, step 2");
  await expect(page.getByText("Simulated data", { exact: true })).toBeVisible();
  await expect(truth).toHaveText(marks);

  await page.getByRole("button", { name: "nof1seq: start screen" }).click();
  const clean = await downloaded(page, "Save a clean copy");
  expect(clean.includes('<template id="saved-project">')).toBe(false);
  await open("clean.html", clean);
  await page.getByRole("button", { name: "Example patient" }).click();
  await finished(page);
});
