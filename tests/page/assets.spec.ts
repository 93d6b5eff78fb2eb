import { expect, test, visit } from "../support/page.ts";

test("the icon and the logo are one picture, inside the page", async ({ page }) => {
  await visit(page);
  const icon = await page.locator('link[rel="icon"]').getAttribute("href");
  expect(icon).toMatch(/^data:image\/svg\+xml/);
  const logo = await page.locator(".brand").evaluate((brand) => getComputedStyle(brand, "::before").backgroundImage);
  expect(logo).toBe(`url("${icon}")`);
});
