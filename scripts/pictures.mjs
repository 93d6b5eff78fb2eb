// Takes the manual's pictures from the built page, on its simulated examples.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "./chromium.mjs";
import { root } from "./shell.mjs";

/**
 * Each picture's link, the part of the view that it shows, and how much of its height.
 * @type {Record<string, [string, string, number]>}
 */
const pictures = {
  samples: ["job=cohort&view=data&example=cohort&replicates=3", ".card:has(.assignments)", 430],
  genes: ["job=compare&view=genes&example=patient", ".main-and-side > .card", 340],
  plots: ["job=compare&view=genes&example=patient", ".cards", 540],
  cohort: ["job=cohort&view=genes&example=cohort", ".main-and-side", 420],
  series: ["job=series&view=genes&example=series", ".main-and-side", 450],
  outliers: ["job=outliers&view=genes&example=outliers", ".main-and-side", 320],
  study: ["job=study&view=curves&example=few-changes&material=isogenic", ".card:has(.chart-holder)", 700],
};

// The pictures go inside the page, whose size is limited.
const quality = 0.5;

const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, [link, selector, tallest]] of Object.entries(pictures)) {
  const page = await browser.newPage({ viewport: { width: 1300, height: 2400 } });
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${link}&v=2`);
  const part = page.locator(selector).first();
  await part.waitFor();
  await page.waitForTimeout(1500);
  const box = /** @type {DOMRect} */ (await part.boundingBox());
  const png = await page.screenshot({ clip: { ...box, height: Math.min(box.height, tallest) } });
  const webp = await page.evaluate(
    async ({ bytes, quality }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp", quality })).arrayBuffer())];
    },
    { bytes: [...png], quality },
  );
  writeFileSync(join(root, `docs/pictures/${name}.webp`), new Uint8Array(webp));
  await page.close();
}
await browser.close();
