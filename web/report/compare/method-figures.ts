import { upsetChart, votersIn } from "../../charts/upset.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { hasVoter } from "../../engine/runtime/core.ts";
import { findMethod, methodName } from "../../settings/methods.ts";
import { tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import type { Listing } from "../document/section.ts";

const methodIds = ({ methods }: CompareResult): string[] => methods.map(({ id }) => id);

export const voterNames = (result: CompareResult, voters: number): string =>
  votersIn(methodIds(result), voters).map(methodName).join(", ");

/** Absent when no method calls a gene. */
export function upsetFigure(result: CompareResult): Figure | undefined {
  const { intersections } = result;
  if (intersections.length === 0) return undefined;
  return {
    name: "upset-plot",
    title: "Where the methods agree",
    caption:
      "Each bar counts the genes called by exactly the methods dotted beneath it, in either direction. The largest groups are drawn; the data hold them all.",
    wide: true,
    draw: (options) => upsetChart(options, methodIds(result), intersections),
    data: () =>
      tableOf(intersections, { methods: (row) => voterNames(result, row.methods), genes: (row) => row.genes }),
  };
}

export interface MethodFacts {
  id: string;
  summary: string;
  /** Missing for a method that failed. */
  higher: number;
  lower: number;
  /** What the value that is cut means. */
  value: string;
  failure: string;
}

export function methodFacts({ methods, calls, isPair }: CompareResult): MethodFacts[] {
  return methods.map(({ id, failure, direction }, index) => {
    const method = findMethod(id);
    let [higher, lower] = failure ? [Number.NaN, Number.NaN] : [0, 0];
    for (let gene = 0; gene < calls.byGene.length; gene++) {
      if (!hasVoter(calls.byGene[gene], index)) continue;
      if (direction[gene] < 0) lower++;
      else higher++;
    }
    const value = method?.trueFdr ? "An error rate, if its assumptions hold" : "A score, not an error rate";
    return { id, summary: method?.[isPair ? "pair" : "replicates"]?.summary ?? "", higher, lower, value, failure };
  });
}

export function methodsListing(result: CompareResult): Listing {
  return {
    title: "What each method calls",
    caption: `Genes whose value is below the cut of ${result.settings.cut}.`,
    table: tableOf(methodFacts(result), {
      Method: ({ id }) => methodName(id),
      [`Higher in ${result.conditions.case}`]: ({ higher }) => higher,
      [`Lower in ${result.conditions.case}`]: ({ lower }) => lower,
      "Its value is": ({ value, failure }) => (failure ? `Missing, as it could not be fitted: ${failure}` : value),
    }),
  };
}
