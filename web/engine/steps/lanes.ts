import type { Assay } from "../../model/assay.ts";
import type { LaneLabels } from "../../model/lanes.ts";
import type { Run } from "../runtime/run.ts";
import { someOf } from "./checks.ts";

/** Labels the samples whose counts differ by sampling alone. Two samples are a pair, whatever they are like. */
export async function findAlike(run: Run, { kind, samples, values }: Assay): Promise<LaneLabels> {
  if (samples.length <= 2 || kind !== "counts") return new Map();
  const libraries = await run.cache.through(["libraries", run.idsOf([values])], async () => {
    const genes = await run.call("bestExpressed", someOf(values, 12));
    const counts = values.map((column) => Float64Array.from(genes).map((gene) => column[gene]));
    return run.call("sameLibraries", counts);
  });
  return new Map(samples.map((sample, i) => [sample, libraries[i]]));
}
