// Installs, on Debian, what some tests are skipped without: R and its packages, Firefox and WebKit.
import { spawnSync } from "node:child_process";
import { installPackages } from "./conda.mjs";
import { installDebianPackages } from "./debian.mjs";
import { findGeckodriver, geckodriverPrefix } from "./geckodriver.mjs";
import { fail, say } from "./shell.mjs";

const packages = [
  ...["limma", "edger", "deseq2", "noiseq"].map((name) => `r-bioc-${name}`),
  ...["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"],
];

const areInstalled = () => spawnSync("dpkg", ["--status", ...packages], { stdio: "ignore" }).status === 0;

if (!areInstalled()) {
  say("installing R, Firefox and WebKit");
  installDebianPackages(packages);
  if (!areInstalled()) fail(`these Debian packages could not be installed: ${packages.join(" ")}`);
}
if (!findGeckodriver()) installPackages(geckodriverPrefix, ["geckodriver=0.37"]);
