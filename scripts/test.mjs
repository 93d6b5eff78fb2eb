// Runs every test on the build in dist/.
import { ensureChromium } from "./chromium.mjs";
import { run, say } from "./shell.mjs";

ensureChromium();
say("testing the core, under AddressSanitizer and UBSan");
run(process.execPath, ["scripts/test-core.mjs"], { stdio: "inherit" });
say("testing the reader, the engine, the charts and the command line");
run("npx", ["vitest", "run"], { stdio: "inherit" });
say("testing the page and the package");
run("npx", ["playwright", "test"], { stdio: "inherit" });
