import AxeBuilder from "@axe-core/playwright";
import { expect, finished, showTab, test, visit } from "../support/page.ts";

async function expectUsable(page, where) {
  await expect(page.locator(".chart-holder:empty")).toHaveCount(0);
  // The report's preview is a frame that runs no script, so axe would wait on it for ever.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    where,
  ).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    `${where} scrolls sideways`,
  ).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ["light", 1360],
  ["dark", 360],
]) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("the start screen, a waiting link and every setting", async ({ page }) => {
      await visit(page);
      await expectUsable(page, "start");
      await visit(page, "job=study&view=curves");
      await page.getByText("All settings").click();
      await expectUsable(page, "settings");
    });

    for (const [job, example] of [
      ["compare", "patient"],
      ["cohort", "cohort"],
      ["series", "series"],
      ["outliers", "outliers"],
      ["study", "few-changes"],
    ]) {
      test(`every view of ${job}`, async ({ page }) => {
        await visit(page, `job=${job}&view=checks&example=${example}&genes=2000`);
        await finished(page);
        for (const tab of await page.getByRole("navigation").getByRole("button").allTextContents()) {
          await showTab(page, tab);
          if (tab !== "Samples") await finished(page);
          await expectUsable(page, tab);
        }
      });
    }
  });
}

test("an example can be run, and its report saved, by keyboard alone", async ({ page }) => {
  async function tabTo(name) {
    for (let presses = 0; presses < 200; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate(() => document.activeElement.textContent)) === name) return page.keyboard.press("Enter");
    }
    throw new Error(`"${name}" cannot be reached with Tab.`);
  }
  await visit(page);
  await tabTo("Example patient");
  await finished(page);
  await tabTo("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), tabTo("Download the report")]);
  expect(download.suggestedFilename()).toBe("report.html");
});
