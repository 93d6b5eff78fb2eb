// The parts of a methods text that several jobs share. They describe the record of a run, never its settings alone.
import { collectionName, ownCollection, versions } from "../../annotation/collections.ts";
import type { MatchedSets } from "../../engine/steps/pathways.ts";
import { type ContrastRecord, type FitRecord, hasNote, type JobBase, tiersMade } from "../../engine/steps/record.ts";
import { counted, listed, sentences } from "../../model/wording.ts";
import { fewestForPathway, findMethod, methodName, methods } from "../../settings/methods.ts";
import { minCountOf } from "../../settings/resolve.ts";
import { whereWords } from "../notes/data.ts";

export const sources = {
  allAgainstOne:
    "Rachid Zaim and others (2019), Evaluating single-subject study methods for personal transcriptomic interpretations to advance precision medicine",
  referenceNof1:
    "Rachid Zaim and others (2020), Personalized beyond precision: designing unbiased gold standards to improve single-subject studies of personal genome dynamics from gene products",
  tmm: "Robinson and Oshlack (2010), Genome Biology 11:R25",
  bh: "Benjamini and Hochberg (1995), Journal of the Royal Statistical Society B 57:289",
  by: "Benjamini and Yekutieli (2001), Annals of Statistics 29:1165",
  camera: "Wu and Smyth (2012), Nucleic Acids Research 40:e133",
  outrider:
    "Brechtmann and others (2018), American Journal of Human Genetics 103:907; Salkovic and others (2023), Bioinformatics 39:btad142",
  msigdb: "Liberzon and others (2015), Cell Systems 1:417",
  curves: "Saito and Rehmsmeier (2017), Bioinformatics 33:145",
};

/** Gives a source its number, in order of first use. */
export type Cite = (source: string) => string;

/** A methods text names every sample, up to what a paragraph can bear; `run.json` has them all. */
export const sampleList = (names: string[]): string => listed(names, 24);

/** Each method's fits on these contrasts, in the catalogue's order. */
function fitsByMethod(contrasts: ContrastRecord[]): FitRecord[][] {
  const all = contrasts.flatMap(({ fits }) => fits);
  return methods.map(({ id }) => all.filter(({ method }) => method === id)).filter((fits) => fits.length > 0);
}

/** The methods that gave a result on some of these contrasts, with their options. */
export function methodsRun(contrasts: ContrastRecord[], cite: Cite): string {
  const fitted = fitsByMethod(contrasts).flatMap((fits) => fits.find(({ failure }) => !failure) ?? []);
  const described = fitted.map(({ method, options }) => {
    const citation = findMethod(method)?.citation;
    const chosen = options.map(({ name, value }) => `${name} = ${value}`).join(", ");
    return sentences(methodName(method), citation && cite(citation), chosen && `(${chosen})`);
  });
  return described.join(", ") || "no method";
}

export function failuresText(contrasts: ContrastRecord[]): string {
  const failures = fitsByMethod(contrasts).flatMap((fits) => {
    const failed = fits.filter(({ failure }) => failure).length;
    const where = failed < fits.length ? ` on ${failed} of ${counted(fits.length, "pair")}` : "";
    return failed > 0 ? `${methodName(fits[0].method)}${where}` : [];
  });
  return failures.length > 0 ? `No result could be had from ${failures.join(", ")}.` : "";
}

function panelText(pairs: ContrastRecord[]): string {
  const served = pairs.filter(({ panel }) => panel.length > 0);
  if (served.length === 0) return "";
  const samples = [...new Set(served.flatMap(({ panel }) => panel))];
  const sizes = [...new Set(served.map(({ panel }) => panel.length))].sort((a, b) => a - b);
  const whom = served.length < pairs.length ? ` for ${served.length} of the ${pairs.length} subjects` : "";
  const drawn = sizes.every((size) => size === samples.length) ? "" : "never the subject's own, from ";
  return `Noise was learnt${whom} from a panel of ${sizes.join(" or ")} other baseline samples (${drawn}${sampleList(samples)}).`;
}

export function tiersText({ record, settings: { cut } }: JobBase): string {
  const { contrasts } = record;
  const [confident, candidates] = (["confidentBy", "candidatesBy"] as const).map((by) =>
    methodName(contrasts.find((contrast) => contrast[by])?.[by] ?? ""),
  );
  if (!confident && !candidates) return `No tiers were made. ${votesText(cut)}`;
  return sentences(
    `Genes were ranked by the ${confident || candidates} method${confident && `, and counted as confident at q < ${cut}`}.`,
    panelText(contrasts.filter(({ form }) => form === "pair")),
    hasNote(record, "helped") &&
      `Genes were also confident, on the cohort's basis, where a subject's own log ratio bore out a change that the other subjects predicted, at q < ${cut}. The prediction was their weighted mean, scaled to the subject's response, in genes where that mean was sure; subjects who changed alike were also pooled apart.`,
    candidates &&
      `${confident ? "Other genes" : "Genes"} whose ${candidates} value was below ${cut} were counted as candidates, with no promised error rate.`,
  );
}

export const votesText = (cut: number): string =>
  `A method called a gene when its fdr was below ${cut}. Genes were listed by votes, then by mean rank.`;

/** Empty unless some gene set was tested. */
export function pathwaysText(
  { record, settings, pathways }: JobBase & { pathways?: MatchedSets },
  cite: Cite,
  calls?: string,
): string {
  if (!pathways || hasNote(record, "no-set-tested")) return "";
  const trusted = calls
    ? calls
    : record.contrasts[0].form === "replicates"
      ? `the genes that ${methodName(record.contrasts[0].lead ?? "most methods")} called`
      : tiersMade(record).confident && "the confident genes";
  const builtIn = pathways.collections.filter((id) => id !== ownCollection).map(collectionName);
  return sentences(
    builtIn.length > 0 &&
      `The built-in collections were ${builtIn.join(", ")}, from ${versions.sets} ${cite(sources.msigdb)}.`,
    `Gene sets with ${settings.minSetSize} to ${settings.maxSetSize} members${minCountOf(settings) > 0 ? ` of mean count ${minCountOf(settings)} or more` : " with reads"}, each gene counted once, were ranked by a rank-sum test of normalised log ratios that allows a correlation of 0.01 within a set ${cite(sources.camera)}, which gave the candidate pathways.`,
    trusted &&
      `A one-sided Fisher test of ${trusted}, stratified by expression, gave the confident ones, which had to hold ${fewestForPathway} such genes.`,
    `P-values were adjusted over ${pathways.collections.length > 1 ? "each collection's" : "the"} sets by the Benjamini–Yekutieli procedure ${cite(sources.by)}.`,
  );
}

/** What was done to the counts before any method saw them. */
export function preparationText({ record, settings }: JobBase): string {
  const summed = record.notes.flatMap((note) => (note.code === "summed" ? note.libraries : []));
  const members = summed.flatMap((library) => library.members);
  const { where = [] } = record.design;
  const isFiltered = minCountOf(settings) > 0 && record.contrasts.some(({ form }) => form === "pair");
  return sentences(
    summed.length > 0 &&
      `${counted(members.length, "sample")} (${sampleList(members)}) were lanes or technical replicates, and were summed into ${summed.length}.`,
    hasNote(record, "pooled") && "Each person's samples of one condition were summed.",
    where.length > 0 && `Only the samples where ${whereWords(where)} were used.`,
    isFiltered && `In a pair, genes with a mean count under ${minCountOf(settings)} were not tested.`,
  );
}

/** Spells out the adjustments that the methods' options name. */
export function adjustmentsText(contrasts: ContrastRecord[], cite: Cite): string {
  const values = new Set(
    contrasts.flatMap(({ fits }) => fits.flatMap((fit) => (fit.failure ? [] : fit.options.map(({ value }) => value)))),
  );
  const used = [
    values.has("BH") && `Benjamini and Hochberg (BH) ${cite(sources.bh)}`,
    values.has("BY") && `Benjamini and Yekutieli (BY) ${cite(sources.by)}`,
  ].filter(Boolean);
  return used.length > 0 ? `P-values were adjusted as stated, after ${used.join(" or ")}.` : "";
}
