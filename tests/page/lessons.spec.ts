import { expect, finished, test, visit } from "../support/page.ts";
import { listing } from "../support/study-page.ts";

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
  await expect(links).toHaveCount(5);
  await expect(links.nth(2)).toHaveAttribute("href", /lesson=3.*example=few-changes/);
  await links.first().click();
  for (const [lesson, steps] of [3, 2, 4, 3, 3].entries()) {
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
  await expect(links).toHaveCount(5);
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

test("rarer changes lower the precision-recall areas and leave ROC high, as the lesson says", async ({ page }) => {
  await visit(page);
  await page.getByRole("link", { name: /against ROC/ }).click();
  const seen = [];
  for (const share of ["50%", "8.0%", "2.0%"]) {
    await expect(page.getByText(`of which ${share} count as changed`).first()).toBeVisible();
    seen.push(own(await areas(page), "DEGseq"));
    await bar(page)
      .getByRole("button", { name: /Next|Finish/ })
      .click();
  }
  const [pr, roc] = ["Precision–recall area", "ROC area"].map((area) => seen.map((row) => +row[area]));
  expect(pr[0]).toBeCloseTo(roc[0], 1);
  expect(pr[1]).toBeLessThan(pr[0]);
  expect(pr[2]).toBeLessThan(pr[1]);
  expect(Math.min(roc[1], roc[2])).toBeGreaterThan(0.7);
});
