import { type CompareResult, leadOf } from "../../engine/compare/compare.ts";
import { countVoters } from "../../engine/runtime/core.ts";
import { methodName } from "../../settings/methods.ts";
import { checksSection } from "../document/check-figures.ts";
import { directionWords, geneName, tableOf } from "../document/columns.ts";
import { pathwaySections } from "../document/pathway-figures.ts";
import type { Listing, Section } from "../document/section.ts";
import { signatureSections } from "../document/signature-figures.ts";
import { geneTierMeanings, meaningsText, tierLabel } from "../document/tier-words.ts";
import { geneFigure, geneLayers, labelsFor, maPlot, topGenes, volcanoMethods, volcanoPlot } from "./gene-figures.ts";
import { methodsListing, upsetFigure } from "./method-figures.ts";
import { basisOf } from "./tables.ts";

function geneListing(result: CompareResult): Listing {
  const { order, tiers, changes, calls, isPair, rankedBy, contrast, conditions, record } = result;
  const direction = directionWords(conditions);
  const lead = leadOf(result);
  const counts = contrast.samples.map(({ condition, values }) => [
    `Count in ${condition}`,
    (gene: number) => values[gene],
  ]);
  return {
    title: "The best-ranked genes",
    caption: lead
      ? `By ${methodName(lead.id)}. FDR is its false discovery rate.`
      : rankedBy
        ? meaningsText(geneTierMeanings(record))
        : "By the number of methods that call each, then by their mean rank.",
    table: tableOf([...order.subarray(0, 30)], {
      Gene: (gene) => geneName(result, gene),
      ...(isPair && rankedBy && { Tier: (gene: number) => tierLabel(tiers[gene]) || "Neither" }),
      ...(result.helped.length > 0 && { Basis: (gene: number) => basisOf(result, gene) }),
      ...(lead && { FDR: (gene: number) => lead.fdr[gene] }),
      Direction: (gene) => direction(result.direction[gene]),
      "Change (log2)": (gene) => changes.log2fc[gene],
      ...(isPair ? Object.fromEntries(counts) : { "Mean count": (gene: number) => changes.mean[gene] }),
      [`Votes, of ${countVoters(calls.fitted)}`]: (gene) => countVoters(calls.byGene[gene]),
    }),
  };
}

function genesSection(result: CompareResult): Section {
  const marks = { layers: geneLayers(result), marked: [], labels: labelsFor(result, topGenes(result)) };
  const volcano = volcanoMethods(result).slice(0, 1);
  const plots = [maPlot(result), ...volcano.map((method) => volcanoPlot(result, method))];
  return { title: "Genes", parts: [...plots.map((plot) => geneFigure(result, plot, marks)), geneListing(result)] };
}

function methodsSection(result: CompareResult): Section {
  const listing = methodsListing(result);
  const upset = upsetFigure(result);
  return { title: "Agreement between methods", parts: upset ? [upset, listing] : [listing] };
}

export function compareSections(result: CompareResult): Section[] {
  const { pathways } = result;
  return [
    genesSection(result),
    ...signatureSections(result),
    ...(pathways ? pathwaySections(result, pathways) : []),
    methodsSection(result),
    checksSection(result),
  ];
}
