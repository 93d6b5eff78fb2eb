import { expect, finished, test, visit } from "../support/page.ts";

const colours = (page) =>
  page.evaluate(() => {
    const style = (selector) => getComputedStyle(document.querySelector(selector));
    return {
      page: style("body").backgroundColor,
      text: style("body").color,
      card: style(".card").backgroundColor,
      chart:
        style(".chart-holder svg").fill === "currentcolor"
          ? style(".chart-holder svg").color
          : style(".chart-holder svg").fill,
    };
  });

for (const [system, other] of [
  ["light", "dark"],
  ["dark", "light"],
]) {
  test(`on a ${system} system, the button gives the ${other} theme's colours and back`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: other });
    await visit(page, "job=compare&view=genes&example=patient&genes=500");
    await finished(page);
    await expect(page.locator(".chart-holder svg").first()).toBeVisible();
    const wanted = await colours(page);
    await page.emulateMedia({ colorScheme: system });
    const atFirst = await colours(page);
    for (const part of Object.keys(wanted)) expect(wanted[part], part).not.toBe(atFirst[part]);

    const button = page.getByRole("button", { name: "Switch between light and dark" });
    await button.click();
    expect(await colours(page)).toEqual(wanted);
    await button.click();
    expect(await colours(page)).toEqual(atFirst);
  });
}
