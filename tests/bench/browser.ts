import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { ensureChromium, findChromium } from "../../scripts/chromium.mjs";
import { root } from "../../scripts/shell.mjs";

/** Summed over all the browser's processes, so pages that they share count several times. */
async function residentBytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()]);
  return stdout.split("\n").reduce((sum, kilobytes) => sum + kilobytes * 1024, 0);
}

/** Does some work on a blank page of a new browser, and adds the browser's peak memory to what it returns. */
export async function inBrowser(work) {
  ensureChromium();
  const browser = await chromium.launch({ ...config.use.launchOptions, executablePath: findChromium() });
  const session = await browser.newBrowserCDPSession();
  let memory = 0;
  let working = true;
  const watching = (async () => {
    for (; working; await pause(250)) memory = Math.max(memory, await residentBytes(session));
  })();
  try {
    const page = await browser.newPage({ viewport: config.use.viewport });
    page.setDefaultTimeout(600_000);
    await page.addInitScript(() => {
      window.longTasks = [];
      const observer = new PerformanceObserver((list) =>
        longTasks.push(...list.getEntries().map((task) => task.duration)),
      );
      observer.observe({ type: "longtask" });
    });
    // A browser goes on starting up for a while, and a user's is running already.
    await pause(1500);
    return { ...(await work(page)), memory };
  } finally {
    working = false;
    await watching;
    await browser.close();
  }
}

/** Waits in the page itself, since Playwright's own waits look less often as time goes on. */
export const appears = (page, selector) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector);

export const settled = (page) => appears(page, '.results[aria-busy="false"]');

/** From loading the page to a job's first results. Returns the seconds spent opening the files and running. */
export async function runInPage(page, job, { counts, sheet }, build = root) {
  const start = performance.now();
  await page.goto(pathToFileURL(join(build, "dist/index.html")).href);
  await page.locator('.drop-zone input[data-kind="any"]').setInputFiles([counts, sheet].filter(Boolean));
  await appears(page, 'input[name="job"]');
  const opened = performance.now();
  await page.locator(`label:has(b:text-matches("^${job}$", "i")) input[name="job"]`).dispatchEvent("click");
  await page.locator(`button:has-text("Run ${job}")`).dispatchEvent("click");
  await appears(page, ".results, .early");
  const first = (performance.now() - opened) / 1000;
  await settled(page);
  return { first, opening: (opened - start) / 1000, running: (performance.now() - opened) / 1000 };
}

/** The longest task on the page's main thread since the last call, in seconds. Browsers report none under 50 ms. */
export async function longestTask(page) {
  await pause(500);
  return (await page.evaluate(() => Math.max(0, ...longTasks.splice(0)))) / 1000;
}
