import { expect, finished, test, visit } from "../support/page.ts";

let panel;
const box = (name) => panel.getByRole("textbox", { name, exact: true });

async function enter(name, text) {
  await box(name).fill(text);
  await box(name).press("Enter");
}

test.beforeEach(async ({ page }) => {
  await visit(
    page,
    "job=study&view=export&example=few-changes&genes=300&methods=edger,degseq&search=manual&fold-from=2",
  );
  await finished(page);
  panel = page.locator("details.settings");
  await panel.getByText("All settings").click();
});

test("a number with its thousands grouped is read whole, and shown as it was read", async ({ page }) => {
  await enter("Expression above", "2,000");
  await expect(page).toHaveURL(/min-expression=2000&/);
  await expect(box("Expression above")).toHaveValue("2000");
  await enter("Expression above", "2 000");
  await expect(box("Expression above")).toHaveValue("2000");
  await expect(panel.getByRole("alert")).toHaveCount(0);
});

test("asking for a number changes nothing until one is entered", async ({ page }) => {
  const choice = panel.getByRole("combobox", { name: "Fold below" });
  await choice.selectOption("A number…");
  await expect(box("Fold below, as a number")).toHaveValue("");
  await expect(panel.getByRole("status")).toHaveText('Until you enter one, it is "No upper end".');
  await expect(panel.getByRole("alert")).toHaveCount(0);

  await enter("Fold below, as a number", "1,5");
  await expect(panel.getByRole("alert")).toContainText("must be above");
  await expect(box("Fold below, as a number")).toHaveValue("");
  await expect(page).not.toHaveURL(/fold-to/);

  await enter("Fold below, as a number", "3");
  await expect(page).toHaveURL(/fold-to=3&/);
  await expect(box("Fold below, as a number")).toHaveValue("3");
  await expect(panel.getByRole("alert")).toHaveCount(0);

  await page.goBack();
  await expect(choice).toHaveValue("open");
  await expect(box("Fold below, as a number")).toHaveCount(0);
});

test("a refused value gives way to the one in force, in a box and on a slider", async () => {
  for (const [text, cause] of [
    ["0.5", 'not "0.5". It is still 2.'],
    ["1,125", "Write 1125 or 1.125. It is still 2."],
  ]) {
    await enter("Fold from", text);
    await expect(panel.getByRole("alert")).toContainText(cause);
    await expect(box("Fold from")).toHaveValue("2");
  }
  await panel.getByRole("combobox", { name: "Fold below" }).selectOption("A number…");
  await enter("Fold below, as a number", "2.5");
  const slider = panel.getByRole("slider", { name: "Fold from slider" });
  const place = await slider.inputValue();
  for (const key of ["End", "ArrowRight"]) {
    await slider.press(key);
    await expect(panel.getByRole("alert")).toContainText("must be above");
    await expect(slider).toHaveValue(place);
  }
});
