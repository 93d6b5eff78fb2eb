// A simulated comparison's calls, set against what truly changed.
import { unchangedColour } from "../../charts/colours.ts";
import type { Layer } from "../../charts/gene-cloud.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { hasVoter, tier } from "../../engine/runtime/core.ts";
import type { Simulated } from "../../engine/simulate.ts";

/** 1 for each gene that changed in this subject. */
export function trulyChanged({ log2fc, changedIn }: Simulated, subject = ""): Uint8Array {
  const own = changedIn.get(subject);
  if (!own) return Uint8Array.from(log2fc, (change) => Number(change !== 0));
  const mask = new Uint8Array(log2fc.length);
  for (const gene of own) mask[gene] = 1;
  return mask;
}

/** `caller` is a method's id, or else the name of a tier. */
function callsOf({ methods, calls, tiers, isPair }: CompareResult, caller: string): (gene: number) => boolean {
  const place = methods.findIndex(({ id }) => id === caller);
  if (place >= 0) return (gene) => hasVoter(calls.byGene[gene], place);
  const size = isPair && caller === "confident" ? tier.confident : tier.candidate;
  return (gene) => Math.abs(tiers[gene]) === size;
}

export type Verdicts = Record<"right" | "wrong" | "missed" | "rest", number[]>;

export function judgeCalls(result: CompareResult, truth: Uint8Array, caller: string): Verdicts {
  const isCalled = callsOf(result, caller);
  const verdicts: Verdicts = { right: [], wrong: [], missed: [], rest: [] };
  for (let gene = 0; gene < truth.length; gene++) {
    if (!result.changes.measured[gene]) continue;
    verdicts[isCalled(gene) ? (truth[gene] ? "right" : "wrong") : truth[gene] ? "missed" : "rest"].push(gene);
  }
  return verdicts;
}

export const truthLayers = ({ right, wrong, missed, rest }: Verdicts): Layer[] => [
  { label: "Unchanged", colour: unchangedColour, opacity: 0.55, genes: rest, radius: 1.3 },
  { label: "Missed change", colour: "#56b4e9", opacity: 0.8, genes: missed, radius: 1.5 },
  { label: "True call", colour: "#007a58", genes: right, radius: 2.2 },
  { label: "False call", colour: "#d55e00", genes: wrong, radius: 2.2 },
];
