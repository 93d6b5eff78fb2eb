// How often calls are false, on real noise with a known truth.
import { Engine } from "../../../dist/node/index.js";
import { hasShared } from "../../support/data.ts";
import { printTable } from "../table.ts";
import { realCohorts, spikedCohorts } from "./cohorts.ts";
import { knownCourses, ownBaselines, referenceSets } from "./designs.ts";
import { cleanPairs, faultyPairs, spikedPairs } from "./pairs.ts";
import { lanes, nearEmptyRows, shuffledPathways } from "./rows.ts";
import { nullSignatures } from "./signatures.ts";
import { otherValues } from "./values.ts";

const parts = {
  cleanPairs,
  faultyPairs,
  spikedPairs,
  nearEmptyRows,
  lanes,
  shuffledPathways,
  realCohorts,
  spikedCohorts,
  nullSignatures,
  otherValues,
  ownBaselines,
  knownCourses,
  referenceSets,
};

/** `ONLY` in the environment names some of the parts. */
export async function calls() {
  if (!hasShared) return printTable("False calls", []);
  const engine = new Engine({ cacheBytes: 64e6 });
  try {
    for (const name of process.env.ONLY?.split(",") ?? Object.keys(parts)) await parts[name](engine);
  } finally {
    engine.close();
  }
}
