import { existsSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./conda.mjs";
import { findProgram } from "./shell.mjs";

export const geckodriverPrefix = join(cache, "geckodriver");

/** Firefox's WebDriver: one on PATH, or the one that the optional tools include. */
export const findGeckodriver = () =>
  findProgram("geckodriver") ?? [join(geckodriverPrefix, "bin/geckodriver")].find((path) => existsSync(path));
