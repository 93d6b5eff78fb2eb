import AxeBuilder from "@axe-core/playwright";
import { expect, finished, test, visit } from "../support/page.ts";

test("a view opens its part of the manual, offline, and the work beneath stays as it was", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await visit(page, "job=cohort&view=private&example=cohort&genes=1000");
  await finished(page);
  const address = page.url();
  const manual = page.getByRole("dialog", { name: "Manual" });
  await page.getByRole("button", { name: "How to read this" }).click();
  await expect(manual.getByRole("heading", { name: /what is private/ })).toBeInViewport();
  expect(await manual.getByRole("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
  expect((await new AxeBuilder({ page }).include("dialog.manual").analyze()).violations).toEqual([]);

  await manual.getByRole("button", { name: "Contents" }).click();
  await manual.getByRole("link", { name: "Glossary" }).click();
  for (const word of ["GMT", "MA plot", "BCV"])
    await expect(manual.getByRole("cell", { name: word }).first()).toBeAttached();
  await manual.getByRole("button", { name: "Back" }).click();
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("Manual");
  await page.keyboard.press("Escape");
  await expect(manual).toBeHidden();
  expect(page.url()).toBe(address);
});
