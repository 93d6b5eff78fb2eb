import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { By, until } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gzip, tar, xlsx, zip } from "../files/packing.ts";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { browsers } from "./drivers.ts";

const scratch = scratchFolders(afterAll);
const builtPage = new URL("../../dist/index.html", import.meta.url).href;

const folder = { "normal.txt": "A\t100\nB\t50\n__no_feature\t7\n", "tumour.txt": "A\t400\nB\t48\n" };
const packings = {
  files: () => folder,
  zip: () => ({ "run.zip": zip(folder) }),
  "tar.gz": async () => ({ "run.tar.gz": gzip(await tar(folder)) }),
  xlsx: () => ({
    "run.xlsx": xlsx({
      counts: [
        ["gene", "normal", "tumour"],
        ["A", 100, 400],
        ["B", 50, 48],
      ],
    }),
  }),
};

for (const { name, start, isInstalled } of browsers) {
  describe.skipIf(!isInstalled)(name, () => {
    let driver;
    beforeAll(async () => {
      const browser = await start();
      driver = browser.driver;
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      return browser.stop;
    });

    const find = (locator) => driver.wait(until.elementLocated(locator), 20_000);
    const textOf = async (selector) => (await find(By.css(selector))).getAttribute("textContent");
    const finished = () => find(By.css('.results[aria-busy="false"]'));
    const press = async (element) => driver.executeScript("arguments[0].click()", await element);
    const click = (words) => press(find(By.xpath(`//button[starts-with(normalize-space(), "${words}")]`)));

    async function visit(address) {
      await driver.get("about:blank");
      await driver.get(address);
      await driver.executeScript(() => {
        window.errors = [];
        addEventListener("error", ({ message }) => message.startsWith("ResizeObserver") || errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
        // Each browser keeps its downloads in its own way, so they are taken as they leave the page.
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
          if (blob.type === "application/octet-stream") window.saved = blob;
          return create(blob);
        };
      });
    }

    async function downloaded(button) {
      await driver.executeScript("window.saved = undefined");
      await press(find(By.xpath(`//button[normalize-space()="${button}" or contains(@aria-label, "${button}")]`)));
      await driver.wait(() => driver.executeScript("return Boolean(window.saved)"), 60_000);
      return driver.executeAsyncScript("window.saved.text().then(arguments[0])");
    }

    test.each([
      ["compare", "patient", "genes"],
      ["cohort", "cohort", "recurrence"],
      ["series", "series", "trajectories"],
      ["outliers", "outliers", "outliers"],
      ["study", "few-changes", "accuracy"],
    ])("%s goes from files through every view, to the command line's numbers", async (job, example, table) => {
      const [files, out] = [scratch(), scratch()];
      nof1seq(["simulate", "--example", example, "--genes", "1500", "--out", files]);
      const paths = ["counts.tsv", "samples.tsv"].map((file) => join(files, file));
      const sides = job === "outliers" ? ["--baseline", "normal", "--case", "tumour"] : [];
      const { stdout } = nof1seq([job, ...paths, ...sides, "--tables-only", "--out", out]);

      await visit(builtPage);
      await find(By.css('.drop-zone input[data-kind="any"]')).sendKeys(paths.join("\n"));
      await press(find(By.xpath(`//label[.//b[translate(., "CSO", "cso")="${job}"]]//input`)));
      await click(`Run ${job}`);
      await finished();
      expect(stdout).toContain(await textOf(".summary .lead"));
      await find(By.css(".chart-holder svg"));
      for (const tab of (await driver.findElements(By.css("nav button"))).slice(1)) {
        await press(tab);
        await finished();
      }
      expect(await downloaded(`Download ${table} as TSV`)).toBe(readFileSync(join(out, `${table}.tsv`), "utf8"));
      expect(await downloaded("Download the report")).toMatch(/^<!doctype html>.*<svg/s);
      if (job === "compare") expect(await downloaded("Download the R script")).toContain("repeat.R");
      expect(await driver.executeScript("return errors")).toEqual([]);
    });

    // WebDriver can neither drag from the desktop nor pick a folder, so the folder's files are dropped by script.
    test.each(Object.keys(packings))("samples open when dropped as %s", async (kind) => {
      const files = Object.entries(await packings[kind]()).map(([file, bytes]) => [file, [...Buffer.from(bytes)]]);
      await visit(builtPage);
      await find(By.css(".drop-zone"));
      await driver.executeScript((files) => {
        const dataTransfer = new DataTransfer();
        for (const [file, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], file));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, files);
      expect(await textOf(".assignments")).toMatch(/normal.*150.*tumour.*448/s);
    });

    test("a lesson's link opens, and so does its saved page, from disk", async () => {
      await visit(`${builtPage}#job=compare&view=genes&lesson=1&step=3&example=patient&genes=1500&cut=0.1&v=2`);
      await finished();
      const lead = await textOf(".summary .lead");
      await click("Save");
      const path = join(scratch(), "lesson.html");
      writeFileSync(path, await downloaded("Save as a page"));
      await visit(pathToFileURL(path).href);
      await finished();
      expect([await textOf(".summary .lead"), await textOf(".badge")]).toEqual([lead, "Simulated data"]);
      expect(await textOf(".lesson-bar")).toContain("Lesson 1, step 3");
      expect(await driver.getCurrentUrl()).toContain("cut=0.1");
    });

    test("the theme switches, and the manual opens", async () => {
      await visit(builtPage);
      const colour = () => driver.executeScript("return getComputedStyle(document.body).backgroundColor");
      const before = await colour();
      await press(find(By.css("button.icon")));
      expect([before, await colour()].sort()).toEqual(["rgb(16, 22, 28)", "rgb(244, 246, 248)"]);
      await click("Manual");
      expect(await textOf("dialog[open] h1")).toBe("Manual");
    });
  });
}
