import type { CompareResult } from "../../engine/compare/compare.ts";
import { ownSpread } from "../../engine/compare/material.ts";
import { countVoters } from "../../engine/runtime/core.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import { checksSection } from "../document/check-figures.ts";
import { directionWords, geneName, tableOf } from "../document/columns.ts";
import { fixed } from "../document/numbers.ts";
import type { Listing, Section } from "../document/section.ts";
import { bothMeanings, geneTierMeanings, pathwayTierMeanings, tierLabel } from "../document/tier-words.ts";
import { geneFigure, geneLayers, labelsFor, maPlot, topGenes, volcanoMethods, volcanoPlot } from "./gene-figures.ts";
import { methodsListing, upsetFigure } from "./method-figures.ts";
import { leadingPathways, pathwayDirection, pathwayFigure } from "./pathway-figures.ts";

function geneListing(result: CompareResult): Listing {
  const { order, tiers, changes, calls, isPair, samples, conditions } = result;
  const direction = directionWords(conditions);
  const spread = ownSpread(result);
  const noise = spread === undefined ? "" : ` The pair's own spread (BCV) is ${fixed(spread)}.`;
  const counts = samples.map(({ isCase, counts }) => [
    `Count in ${isCase ? conditions.case : conditions.baseline}`,
    (gene: number) => counts[gene],
  ]);
  return {
    title: "The best-ranked genes",
    caption: isPair
      ? bothMeanings(geneTierMeanings) + noise
      : "By the number of methods that call each, then by their mean rank.",
    table: tableOf([...order.subarray(0, 30)], {
      Gene: (gene) => geneName(result, gene),
      ...(isPair && { Tier: (gene: number) => tierLabel(tiers[gene]) || "Neither" }),
      Direction: (gene) => direction(changes.log2fc[gene]),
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

function pathwaysSection({ conditions, isPair }: CompareResult, pathways: Pathways): Section {
  const direction = directionWords(conditions);
  const listing = {
    title: "The best-ranked pathways",
    caption: `${bothMeanings(pathwayTierMeanings(isPair))} ${pathways.report}`,
    table: tableOf([...leadingPathways(pathways, 20)], {
      Pathway: (set) => pathways.names[set],
      Tier: (set) => tierLabel(pathways.tiers[set]) || "Neither",
      Direction: (set) => direction(pathwayDirection(pathways, set)),
      Genes: (set) => pathways.rankSum.size[set],
      "Rank-sum FDR": (set) => pathways.rankSum.fdr[set],
      "Fisher FDR": (set) => pathways.fisher.fdr[set],
    }),
  };
  return { title: "Pathways", parts: [pathwayFigure(pathways, conditions), listing] };
}

function methodsSection(result: CompareResult): Section {
  const listing = methodsListing(result);
  const upset = upsetFigure(result);
  return { title: "Agreement between methods", parts: upset ? [upset, listing] : [listing] };
}

export function compareSections(result: CompareResult): Section[] {
  const { pathways, checks, conditions } = result;
  return [
    genesSection(result),
    ...(pathways?.order.length ? [pathwaysSection(result, pathways)] : []),
    methodsSection(result),
    checksSection(checks, conditions),
  ];
}
