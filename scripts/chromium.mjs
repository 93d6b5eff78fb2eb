import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { installDebianPackages } from "./debian.mjs";
import { fail, findProgram, run, say } from "./shell.mjs";

/** The browser named by NOF1SEQ_CHROMIUM, one on PATH, or Playwright's own if it has been installed. */
export function findChromium() {
  const playwrights = existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
  return process.env.NOF1SEQ_CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome") || playwrights;
}

export function ensureChromium() {
  if (findChromium()) return;
  say("installing Chromium for the page's tests");
  installDebianPackages(["chromium", "fonts-liberation"]);
  if (!findChromium()) run("npx", ["playwright", "install", "chromium"]);
  if (!findChromium()) fail("there is no Chromium. Install it, or set NOF1SEQ_CHROMIUM to its path.");
}
