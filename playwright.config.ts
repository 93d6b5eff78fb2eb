import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.mjs";

// The browser's own errands would otherwise look like the page's, and fail noisily on a closed network.
const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

export default defineConfig({
  testDir: "tests/page",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "list",
  use: { viewport: { width: 1360, height: 900 }, launchOptions: { executablePath: findChromium(), args: quiet } },
});
