import { comparisonOf } from "../../model/contrast.ts";
import { methodsFor } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Run } from "../runtime/run.ts";
import { fitMethods } from "../steps/fit.ts";
import { assignTiers, countTiers, type TierCounts, tierMethodIds, tierRuns } from "../steps/tiers.ts";
import type { CompareResult } from "./compare.ts";

export interface MaterialEffect extends TierCounts {
  material: Settings["material"];
}

/** The pair's own spread, an upper bound on its noise, when the adaptive method has run. */
export const ownSpread = ({ methods }: CompareResult): number | undefined =>
  methods.find(({ id }) => id === "adaptive")?.estimates.find(({ name }) => name === "bcv")?.value;

/** How many genes each tier of a pair would hold, were its material another. */
export function materialEffect(run: Run, result: CompareResult): Promise<MaterialEffect[]> {
  const comparison = comparisonOf(result.samples);
  const panel = result.panel.map(({ counts }) => counts);
  return run.each(["isogenic", 0.2, 0.3, "tissue", 0.6] as const, async (material) => {
    const settings = { ...result.settings, material };
    const methods = methodsFor(settings, "pair").filter(({ id }) => tierMethodIds.includes(id));
    const runs = await fitMethods(run, comparison, methods, { settings, panel });
    return { material, ...countTiers(await assignTiers(run, tierRuns(methods, runs), result.changes)) };
  });
}
