import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { fail, findProgram, run, say } from "./shell.mjs";

/** The browser named by NOF1SEQ_CHROMIUM, one on PATH, or Playwright's own if it has been installed. */
export function findChromium() {
  const playwrights = existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
  return process.env.NOF1SEQ_CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome") || playwrights;
}

function installDebianPackage() {
  if (!existsSync("/etc/debian_version") || !findProgram("apt-get")) return;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  for (const step of [["update"], ["install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"]]) {
    const [program, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...step];
    spawnSync(program, args, { stdio: ["ignore", "ignore", 2] });
  }
}

export function ensureChromium() {
  if (findChromium()) return;
  say("installing Chromium for the page's tests");
  installDebianPackage();
  if (!findChromium()) run("npx", ["playwright", "install", "chromium"]);
  if (!findChromium()) fail("there is no Chromium. Install it, or set NOF1SEQ_CHROMIUM to its path.");
}
