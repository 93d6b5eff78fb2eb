import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

export const builtPage = new URL("../../dist/index.html", import.meta.url).href;

/** Fails any test in which the page throws or logs an error, a broken security policy included. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Opens the built page from disk, at a link such as "example=patient&view=genes". */
export const visit = (page, link = "") => page.goto(link ? `${builtPage}#${link}&v=2` : builtPage);

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Picks files with the start screen's button, and waits for the samples. */
export async function openFiles(page, files) {
  await page.locator('.drop-zone input[data-kind="any"]').setInputFiles(files);
  await expect(page.getByRole("heading", { name: "What was read" })).toBeVisible();
}

/** Drops files, given by path or as `textFile`s, on the page. */
export async function dropFiles(page, files) {
  const encoded = files.map((file) =>
    file.buffer ? [file.name, file.buffer.toString("base64")] : [file.split("/").at(-1), readFileSync(file, "base64")],
  );
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files)
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

export const finished = (page) => expect(page.locator('.results[aria-busy="false"]')).toBeVisible();

export async function run(page, job) {
  await page.getByRole("radio", { name: new RegExp(`^${job}`, "i") }).check();
  await page.getByRole("button", { name: `Run ${job}` }).click();
  await finished(page);
}

export const showTab = (page, name) => page.getByRole("navigation").getByRole("button", { name, exact: true }).click();

/** Clicks a button and returns the bytes that it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).first().click(),
  ]);
  return readFileSync(await download.path());
}
