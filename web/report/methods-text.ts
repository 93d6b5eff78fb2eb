import type { CohortResult } from "../engine/cohort/cohort.ts";
import type { CompareResult } from "../engine/compare/compare.ts";
import type { JobResult } from "../engine/engine.ts";
import type { StudyResult } from "../engine/study/study.ts";
import { counted } from "../model/wording.ts";
import { type FormName, findMethod, type Method } from "../settings/methods.ts";
import { entriesOf, methodsFor, optionsFor, ranksByFdr, spellOut } from "../settings/resolve.ts";
import type { Settings } from "../settings/schema.ts";
import { regionWords } from "./headline.ts";
import { linkTo, version } from "./run-record.ts";

const sources = {
  allAgainstOne: findMethod("ensemble")?.citation ?? "",
  referenceNof1:
    "Rachid Zaim and others (2020), Personalized beyond precision: designing unbiased gold standards to improve single-subject studies of personal genome dynamics from gene products",
  tmm: "Robinson and Oshlack (2010), Genome Biology 11:R25",
  bh: "Benjamini and Hochberg (1995), Journal of the Royal Statistical Society B 57:289",
  by: "Benjamini and Yekutieli (2001), Annals of Statistics 29:1165",
  camera: "Wu and Smyth (2012), Nucleic Acids Research 40:e133",
  curves: "Saito and Rehmsmeier (2017), Bioinformatics 33:145",
};

/** Gives a source its number, in order of first use. */
type Cite = (source: string) => string;

function describeMethods(settings: Settings, form: FormName, cite: Cite): string {
  const describe = ({ id, name, citation }: Method) => {
    const options = optionsFor(settings, id, form).map((option) => `${option.name} = ${option.value}`);
    return name + (citation && ` ${cite(citation)}`) + (options.length > 0 ? ` (${options.join(", ")})` : "");
  };
  return methodsFor(settings, form).map(describe).join(", ");
}

function tiersText({ settings }: JobResult, panelSize: number): string {
  const ids = methodsFor(settings, "pair").map(({ id }) => id);
  const panel = panelSize > 0 ? `, with a noise panel of ${counted(panelSize, "other baseline sample")}` : "";
  return [
    ids.includes("adaptive") &&
      `Genes were ranked by the adaptive method${panel}, and counted as confident at q < ${settings.cut}.`,
    ids.includes("ensemble") &&
      `Other genes whose ensemble value was below ${settings.cut} were counted as candidates, with no promised error rate.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function pathwaysText({ settings }: JobResult, trusted: string, cite: Cite): string {
  return (
    `Gene sets with ${settings.minSetSize} to ${settings.maxSetSize} expressed members were ranked by a rank-sum test of ` +
    `normalised log ratios that allows a correlation of 0.01 within a set ${cite(sources.camera)}, which gave the candidate ` +
    `pathways. A one-sided Fisher test of ${trusted} against all expressed genes gave the confident ones. Both were ` +
    `adjusted by the Benjamini–Yekutieli procedure ${cite(sources.by)}.`
  );
}

function compareText(result: CompareResult, cite: Cite): string[] {
  const { isPair, samples, conditions, settings } = result;
  const cases = samples.filter(({ isCase }) => isCase).length;
  const design = `${counted(cases, `${conditions.case} sample`)} against ${counted(samples.length - cases, `${conditions.baseline} sample`)}`;
  return [
    `The comparison was of ${design}, by ${describeMethods(settings, isPair ? "pair" : "replicates", cite)}.`,
    isPair
      ? tiersText(result, result.panel.length)
      : `A method called a gene when its fdr was below ${settings.cut}. Genes were listed by votes, then by mean rank.`,
    result.pathways
      ? pathwaysText(result, isPair ? "the confident genes" : "the genes that most methods called", cite)
      : "",
  ];
}

function cohortText(result: CohortResult, cite: Cite): string[] {
  const { subjects, conditions, settings } = result;
  return [
    `In each of ${counted(subjects.length, "subject")}, one ${conditions.case} sample was compared with one ${conditions.baseline} sample, by ${describeMethods(settings, "pair", cite)}.`,
    `${tiersText(result, result.panel.length)} A gene's recurrence is the number of subjects in which it was in either tier, by direction. A change was private when it was in a tier for one subject alone, and its log ratio lay more than 3 robust standard deviations from the other subjects' median.`,
    result.pathways ? pathwaysText(result, "the confident genes", cite) : "",
  ];
}

const searchNames: Record<Settings["search"], string> = {
  algorithm1: "Algorithm 1 of referenceNof1",
  learned: "A search of all thresholds, after referenceNof1,",
  stratified: "A stratified form of referenceNof1",
  manual: "A choice by hand, after referenceNof1,",
};

function studyText(
  { split, settings, standards: { selection }, conditions, inRegion }: StudyResult,
  cite: Cite,
): string[] {
  const cut = settings.top > 0 ? `its top ${settings.top} genes` : `its calls at fdr < ${settings.cut}`;
  const regions = selection.parts.map(({ region }) => regionWords(region)).join("; ") || "no region";
  const outcome = selection.reached ? `gave ${regions}` : `did not reach it; the best was ${regions}`;
  return [
    `Replicates of ${conditions.baseline} and ${conditions.case} were split into a reference set of ${counted(split.reference.length, "sample")} and ${counted(split.pairs.length, "prediction pair")}, with no sample in both.`,
    `Each of ${describeMethods(settings, "replicates", cite)} gave a standard: ${cut} in the reference set. ` +
      (inRegion
        ? `${searchNames[settings.search]} ${cite(sources.referenceNof1)} in ${settings.mode} mode, with a target median Jaccard index of ${settings.target}, ${outcome}.`
        : `Standards and predictions were then lifted to gene sets by a one-sided Fisher test of each method's calls.`),
    `Each pair was analysed by ${describeMethods(settings, "pair", cite)}. These were judged all-against-one ${cite(sources.allAgainstOne)}: never by a standard, vote or region to which the method's own replicated form contributed${settings.selfJudging ? ", except where labelled self-judged" : ""}. ` +
      `Curves ranked by ${ranksByFdr(settings) ? "fdr" : "each method's own order"}, with ties interpolated ${cite(sources.curves)}.` +
      (settings.bootstrap > 0
        ? ` Intervals are 95% percentile intervals over ${counted(settings.bootstrap, "bootstrap resample")} of ${counted(split.prediction.length, "prediction sample")}.`
        : ""),
  ];
}

/** Paragraphs for a paper's methods section, then its sources, then every setting. */
export function methodsText(result: JobResult): { paragraphs: string[]; references: string[]; settings: string[] } {
  const references: string[] = [];
  const cite: Cite = (source) =>
    `[${references.includes(source) ? references.indexOf(source) + 1 : references.push(source)}]`;
  const opening = `Read counts were analysed with nof1seq ${version} (${result.settings.preset} preset, seed ${result.settings.seed}), which has its own implementation of each method.`;
  const body =
    result.job === "compare"
      ? compareText(result, cite)
      : result.job === "cohort"
        ? cohortText(result, cite)
        : studyText(result, cite);
  const closing = `Fold changes are ${result.conditions.case} over ${result.conditions.baseline}; those not tied to a method are of TMM-scaled counts ${cite(sources.tmm)} plus 0.5. P-values were adjusted as stated, after Benjamini and Hochberg (BH) ${cite(sources.bh)} or Benjamini and Yekutieli (BY) ${cite(sources.by)}.`;
  const settings = entriesOf(spellOut(result.settings)).map(([name, text]) => `${name} = ${text || "none"}`);
  return {
    paragraphs: [opening, ...body, closing].filter(Boolean),
    references,
    settings: [...settings, `link = ${linkTo(result)}`],
  };
}

export function methodsFile(result: JobResult): string {
  const { paragraphs, references, settings } = methodsText(result);
  const numbered = references.map((source, i) => `[${i + 1}] ${source}`);
  return `${["Methods", ...paragraphs, "References", numbered.join("\n"), "Settings", settings.join("\n")].join("\n\n")}\n`;
}
