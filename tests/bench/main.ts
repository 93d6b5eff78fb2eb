// Measures the build in dist/ against the R originals and its own targets, and prints Markdown.
// Arguments pick sections; with none, all of them run.
import { cpus, totalmem } from "node:os";
import { fail, say } from "../../scripts/shell.mjs";
import { hasShared } from "../support/data.ts";
import { calls } from "./calls/calls.ts";
import { cohorts } from "./cohorts.ts";
import { fronts, size } from "./fronts.ts";
import { methods } from "./methods.ts";
import { interaction } from "./page.ts";
import { paired } from "./paired.ts";
import { scaling } from "./scaling.ts";
import { search, studies, workers } from "./studies.ts";
import { misses, paragraph } from "./table.ts";

const sections = { studies, paired, methods, search, workers, fronts, cohorts, scaling, interaction, size, calls };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
if (unknown) fail(`there is no section called ${unknown}. Choose from: ${Object.keys(sections).join(", ")}`);

paragraph(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 1e9)} GB, Node ${process.versions.node}.`);
if (!hasShared) paragraph("There is no ../shared/data, so the rows for real data are skipped.");

for (const name of chosen) {
  say(`measuring: ${name}`);
  await sections[name]();
}
paragraph(misses.length > 0 ? `Missed: ${misses.join("; ")}.` : "Every target that was measured is met.");
