// Playwright drives only its own builds of Firefox and WebKit, so the installed ones are driven by WebDriver.
import { spawn } from "node:child_process";
import { Builder, Capabilities } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findGeckodriver } from "../../scripts/geckodriver.mjs";
import { findProgram } from "../../scripts/shell.mjs";

const firefoxPath = findProgram("firefox-esr", "firefox");

async function startFirefox() {
  const options = new firefox.Options().setBinary(firefoxPath).addArguments("-headless");
  const service = new firefox.ServiceBuilder(findGeckodriver()).setLoopback(true);
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  return { driver, stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startWebKit() {
  const port = await findFreePort("127.0.0.1");
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const capabilities = new Capabilities({ browserName: "MiniBrowser" });
  const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  return { driver, stop: () => driver.quit().finally(() => process.kill(-server.pid)) };
}

export const browsers = [
  { name: "Firefox", start: startFirefox, isInstalled: Boolean(firefoxPath && findGeckodriver()) },
  {
    name: "WebKit",
    start: startWebKit,
    isInstalled: Boolean(findProgram("WebKitWebDriver") && findProgram("xvfb-run")),
  },
];
