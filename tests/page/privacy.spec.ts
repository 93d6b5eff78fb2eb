import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as unguarded } from "@playwright/test";
import { scratchFolders } from "../support/cli.ts";
import {
  builtPage,
  downloaded,
  expect,
  finished,
  openFiles,
  run,
  showTab,
  test,
  textFile,
  visit,
} from "../support/page.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(test.afterAll);

test("all three jobs make no request, and leave no trace of the data in the browser", async ({ page, context }) => {
  const mark = "zqmark";
  const files = simulatedFiles(scratch(), "--example cohort --genes 1500 --replicates 5");
  const marked = (text) => text.replace(/\b(gene\d|P\d|Simulated)/g, `${mark}$1`).replaceAll("tumour", `${mark}tumour`);
  const requests = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url().split("#")[0]));
  await context.setOffline(true);
  await visit(page);
  await openFiles(
    page,
    ["counts.tsv", "samples.tsv", "gene-sets.gmt"].map((name) => textFile(`${mark}-${name}`, marked(files[name]))),
  );

  for (const job of ["compare", "cohort", "study"]) {
    await run(page, job);
    for (const tab of (await page.getByRole("navigation").getByRole("button").allTextContents()).slice(1)) {
      await showTab(page, tab);
      await finished(page);
      for (const search of await page.getByRole("searchbox").all()) await search.fill(`${mark}gene00`);
      await expect(page.locator("body")).not.toContainText(/upload/i);
    }
    expect(String(await downloaded(page, "Download the report"))).toContain(mark);
    await showTab(page, "Samples");
  }

  expect(requests).toEqual([builtPage]);
  const { entries } = await (await context.newCDPSession(page)).send("Page.getNavigationHistory");
  expect(entries.length).toBeGreaterThan(15);
  expect(JSON.stringify(entries)).not.toContain(mark);
  const stored = await page.evaluate(async () => ({
    web: [localStorage.length, sessionStorage.length],
    databases: await indexedDB.databases(),
    rest: [document.cookie, window.name, history.state],
  }));
  expect(stored).toEqual({ web: [0, 0], databases: [], rest: ["", "", null] });
  expect(await context.cookies()).toEqual([]);
});

/** Tries each way of reaching `address`. It runs in the page, and again in one of the page's own workers. */
async function reachOut(address) {
  const settled = (target, ...events) =>
    new Promise((done) => events.map((name) => target.addEventListener(name, done)));
  const ways = {
    fetch: (url) => fetch(url, { mode: "no-cors" }),
    import: (url) => import(url),
    events: (url) => settled(new EventSource(url), "error"),
    socket: (url) => settled(new WebSocket(url.replace("http", "ws")), "error"),
    xhr: (url) => {
      const request = new XMLHttpRequest();
      request.open("GET", url);
      request.send();
      return settled(request, "loadend");
    },
    ...(globalThis.document
      ? {
          beacon: (url) => navigator.sendBeacon(url),
          image: (src) => settled(Object.assign(new Image(), { src }), "error"),
          script: (src) =>
            settled(
              document.body.appendChild(Object.assign(document.createElement("script"), { src })),
              "load",
              "error",
            ),
          frame: (src) =>
            settled(document.body.appendChild(Object.assign(document.createElement("iframe"), { src })), "load"),
        }
      : { scripts: (url) => importScripts(url) }),
  };
  await Promise.allSettled(Object.entries(ways).map(async ([name, way]) => way(`${address}/${name}`)));
}

unguarded("the policy blocks requests from the page and its workers, which arrive without it", async ({ page }) => {
  const arrived = new Set();
  const receiver = createServer((request, response) => response.end(arrived.add(request.url) && ""));
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${receiver.address().port}`;
  const attempt = async (url) => {
    arrived.clear();
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(url)]);
    await worker.evaluate(reachOut, `${address}/worker`);
    await page.evaluate(reachOut, `${address}/page`);
  };
  try {
    await attempt(builtPage);
    await page.waitForTimeout(500);
    expect([...arrived]).toEqual([]);

    const control = join(scratch(), "control.html");
    writeFileSync(
      control,
      readFileSync(new URL(builtPage), "utf8").replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ""),
    );
    await attempt(pathToFileURL(control).href);
    await expect.poll(() => arrived.size).toBe(15);
  } finally {
    receiver.closeAllConnections();
    receiver.close();
  }
});
