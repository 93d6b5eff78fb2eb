import { expect, test, visit } from "../support/page.ts";

test("the icon and the logo are one picture, inside the page", async ({ page }) => {
  await visit(page);
  const logo = page.locator(".brand img");
  await expect(logo).toHaveAttribute("src", /^data:image\/svg\+xml/);
  await logo.evaluate((image) => image.decode());
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute("href", await logo.getAttribute("src"));
});
