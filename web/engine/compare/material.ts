import { methodsFor } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Run } from "../runtime/run.ts";
import { fitMethods } from "../steps/fit.ts";
import { type FitRecord, fittedOf, notedValue } from "../steps/record.ts";
import { assignTiers, countTiers, makesTier, type TierCounts, tierEvidence } from "../steps/tiers.ts";
import type { CompareResult } from "./compare.ts";

export interface MaterialEffect extends TierCounts {
  material: Settings["material"];
  /** What was assumed under it, which a preset or a typed option may hold fixed. Absent if no method assumed one. */
  bcv?: number;
}

/** The BCV that a method was given, or took from the pair. */
export const bcvUsed = (fits: FitRecord[]): number | undefined =>
  notedValue(fits, "own-bcv") ?? notedValue(fits, "assumed-bcv");

/** The pair's own BCV, an upper bound on its noise, if the method that made the confident tier measured it. */
export const ownBcv = ({ methods, confidentBy }: CompareResult): number | undefined =>
  methods.find(({ id }) => id === confidentBy)?.estimates.find(({ name }) => name === "bcv")?.value;

/** How many genes each tier of a pair would hold, were its material another. */
export function materialEffect(
  run: Run,
  { contrast, panel, changes, others }: CompareResult,
): Promise<MaterialEffect[]> {
  return run.each(["auto", "isogenic", 0.2, "tissue", 0.6] as const, async (material) => {
    const settings = { ...run.settings, material };
    const methods = methodsFor(settings, "pair").filter(makesTier);
    const runs = await fitMethods(run, contrast, methods, { settings, panel });
    const { signed } = await assignTiers(run, tierEvidence(methods, runs), changes, others?.help);
    return { material, bcv: bcvUsed(fittedOf(runs).fits), ...countTiers(signed) };
  });
}
