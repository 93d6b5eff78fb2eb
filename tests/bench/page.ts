import { fields } from "../../web/settings/schema.ts";
import { inBrowser, longestTask, runInPage, settled } from "./browser.ts";
import { cohortOf, large, patientOf } from "./inputs.ts";
import { judged, printTable, seconds } from "./table.ts";

/** Drags the mouse across an element, between two points given as shares of its width and height. */
async function drag(page, element, from, to) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  const at = ([across, down]) => [x + across * width, y + down * height];
  await page.mouse.move(...at(from));
  await page.mouse.down();
  await page.mouse.move(...at(to), { steps: 20 });
  await page.mouse.up();
}

const dragCut = (page) =>
  drag(page, page.getByRole("slider", { name: `${fields.cut.label} slider` }).first(), [0.1, 0.5], [0.95, 0.5]);
const brush = (page) => drag(page, page.locator(".plot-pointer").first(), [0.02, 0.02], [0.98, 0.98]);

async function sortEveryColumn(page) {
  const headings = page.locator(".virtual-table thead button");
  await headings.first().waitFor();
  for (const heading of await headings.all()) await heading.click();
}

export async function interaction() {
  const sessions = [
    {
      job: "compare",
      input: patientOf("large pair", 60_000),
      actions: { "dragging the cut": dragCut, "sorting by every column": sortEveryColumn, brushing: brush },
    },
    { job: "cohort", input: cohortOf("large", 60_000, 8), actions: { "sorting by every column": sortEveryColumn } },
    { job: "study", input: large(), actions: { "dragging the cut": dragCut } },
  ];
  const rows = [];
  for (const { job, input, actions } of sessions) {
    await inBrowser(async (page) => {
      await runInPage(page, job, input);
      for (const [name, act] of Object.entries(actions)) {
        await longestTask(page);
        await act(page);
        await settled(page);
        const Action = `${job}: ${name}`;
        const longest = await longestTask(page);
        rows.push({
          Action,
          "Longest task": longest ? judged(Action, longest, { most: 0.1 }, seconds) : "under 50 ms",
        });
      }
    });
  }
  printTable("The page's main thread at 60,000 genes (target: no task over 100 ms)", rows);
}
