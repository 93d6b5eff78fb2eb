// The page of a report that is read on its own, as at a tumour board.

import { agreementColour, highlightColour } from "../charts/colours.ts";
import { waterfallChart } from "../charts/waterfall.ts";
import type { CohortResult } from "../engine/cohort/cohort.ts";
import { type CompareResult, leadOf } from "../engine/compare/compare.ts";
import type { JobResult } from "../engine/engine.ts";
import type { StudyResult } from "../engine/study/study.ts";
import { type Composition, coverFor } from "../model/composition.ts";
import { indexGenes, listWords } from "../model/features.ts";
import { counted, listed, sentences } from "../model/wording.ts";
import { jobNames } from "../settings/view.ts";
import { groupAnnotation, pathwayLevels, responseFigure } from "./cohort/figures.ts";
import { tallyWords } from "./cohort/tables.ts";
import { unmeasuredWords } from "./compare/tables.ts";
import { collectionsIn } from "./document/collections.ts";
import { foldWords, geneName, tableOf } from "./document/columns.ts";
import { type Figure, reworded } from "./document/figure.ts";
import { geneValuesFigure } from "./document/gene-values.ts";
import { readable } from "./document/numbers.ts";
import { pathwayDirection } from "./document/pathways.ts";
import type { Listing } from "./document/section.ts";
import { signatureWords } from "./document/signatures.ts";
import { tierLabel } from "./document/tier-words.ts";
import { type Say, vocabularyOf } from "./document/vocabulary.ts";
import { findingsIn, findingWords } from "./notes/findings.ts";
import { runNotes } from "./notes/run.ts";
import { callsFigure, stripFigure } from "./outliers/figures.ts";
import { outlierWords } from "./outliers/report.ts";
import { pathFigure } from "./series/figures.ts";
import { courseWords, geneLevel as seriesGenes, pathwayLevels as seriesPathways } from "./series/levels.ts";
import { courseListing } from "./series/report.ts";

type OnGenes = CompareResult | CohortResult;

export interface FirstPage {
  title: string;
  /** What was compared, when the title is the user's. */
  subtitle: string;
  comment: string;
  genes?: { heading: string; remark: string; plots: Figure[] };
  signatures: string[];
  pathways?: Listing;
  place?: Figure;
  quality: string;
}

/** As many as fit on one sheet; the rest go to the appendix. */
export const plotsOnFirstPage = 4;
const mostChosen = 100;
const pathwaysShown = 5;
const signaturesShown = 3;

function findingOn(result: OnGenes, gene: number): string {
  const change = (log2fc: number) =>
    Math.abs(log2fc) > 0.1 ? `${foldWords(log2fc)} ${log2fc > 0 ? "higher" : "lower"}` : "about level";
  const test = (fdr: number) => (fdr >= 0 ? `FDR ${readable(fdr)}` : "not tested");
  if (result.job === "cohort") {
    const { log2fc, fdr } = result.recurrence.shared;
    return `${tallyWords(result, result.recurrence, gene)}; ${fdr[gene] >= 0 ? `${change(log2fc[gene])}, ` : ""}${test(fdr[gene])}`;
  }
  const { changes, tiers, isPair } = result;
  if (!changes.measured[gene]) return unmeasuredWords(result, gene);
  const lead = leadOf(result);
  const called = isPair
    ? tierLabel(tiers[gene]).toLowerCase() || "in neither tier"
    : tiers[gene]
      ? "called"
      : "not called";
  return `${change(changes.log2fc[gene])}; ${lead ? test(lead.fdr[gene]) : called}`;
}

/** How a job shows one gene, and which it would show first. */
interface GeneShow {
  best: ArrayLike<number>;
  figure(gene: number): Figure;
  finding(gene: number): string;
}

function geneShowOf(result: Exclude<JobResult, StudyResult>): GeneShow | undefined {
  if (result.job === "series") {
    const level = seriesGenes(result, result.subjects[0]);
    const whose = result.subjects.length > 1 ? `${level.subject.name}: ` : "";
    return {
      best: level.order,
      figure: (gene) => pathFigure(result, level, gene),
      finding: (gene) => whose + courseWords(level, gene),
    };
  }
  if (result.job === "outliers") {
    const [sample] = result.cases;
    const row = (gene: number) => ({ sample, gene, at: gene });
    const whose = result.cases.length > 1 ? `${sample.name}: ` : "";
    return (
      sample && {
        best: sample.order,
        figure: (gene) => stripFigure(result, row(gene)),
        finding: (gene) => whose + outlierWords(result, row(gene)).join(" "),
      }
    );
  }
  return {
    best: result.job === "cohort" ? result.recurrence.order : result.order,
    figure: (gene) => geneValuesFigure(result, gene, result.job === "cohort" ? groupAnnotation(result) : undefined),
    finding: (gene) => findingOn(result, gene),
  };
}

function genesOf(result: Exclude<JobResult, StudyResult>, chosen: string[], say: Say): FirstPage["genes"] {
  const show = geneShowOf(result);
  if (!show) return undefined;
  const match = chosen.length > 0 ? indexGenes(result).match(chosen) : undefined;
  const rows =
    match?.rows.slice(0, mostChosen) ??
    Array.from({ length: Math.min(plotsOnFirstPage, show.best.length) }, (_, i) => show.best[i]);
  const plots = rows.map((gene) => ({
    ...reworded(show.figure(gene), say),
    title: geneName(result, gene),
    caption: say(show.finding(gene)),
  }));
  return {
    heading: say(match ? "Chosen genes" : "Best-ranked genes"),
    remark: match?.unmatched.length ? listWords(match) : "",
    plots,
  };
}

function pathwaysOf(result: Exclude<JobResult, StudyResult>): Listing | undefined {
  if (result.job === "series") {
    const [level] = seriesPathways(result, result.subjects[0]);
    return (
      level && {
        ...courseListing(level, pathwaysShown),
        caption: result.subjects.length > 1 ? `In ${level.subject.name}.` : "",
      }
    );
  }
  if (result.job === "cohort") {
    const [level] = pathwayLevels(result);
    if (!level) return undefined;
    const table = tableOf([...level.order.subarray(0, pathwaysShown)], {
      Pathway: level.name,
      Patients: (set) => tallyWords(result, level.recurrence, set),
      FDR: (set) => level.recurrence.shared.fdr[set],
    });
    return { title: `Top pathways: ${level.collection.name}`, caption: "FDR is the false discovery rate.", table };
  }
  const { conditions } = result;
  const pathways =
    result.job === "compare" ? result.pathways : result.cases.length === 1 ? result.cases[0].pathways : undefined;
  const [collection] = pathways ? collectionsIn(pathways, pathways.order) : [];
  if (!pathways || !collection) return undefined;
  const table = tableOf([...collection.heads.subarray(0, pathwaysShown)], {
    Pathway: (set) => pathways.titles[set],
    Direction: pathwayDirection(pathways, conditions),
    Tier: (set) => tierLabel(pathways.tiers[set]) || "Neither",
  });
  return {
    title: `Top pathways: ${collection.name}`,
    caption: "A candidate is worth a look, with no promised error rate.",
    table,
  };
}

function placeOf(result: Exclude<JobResult, StudyResult>): Figure | undefined {
  if (result.job === "series") return undefined;
  if (result.job === "outliers") return reworded(callsFigure(result), vocabularyOf(result.measure));
  if (result.job === "cohort") return responseFigure(result);
  const { responses = [], response = Number.NaN } = result.others ?? {};
  if (Number.isNaN(response)) return undefined;
  // The report goes to this patient's carers, who have no need of the others' names.
  const bars = responses.map(({ name, response: value }) =>
    name === result.subject
      ? { label: name, value, colour: highlightColour, note: readable(value) }
      : { label: "", value, colour: agreementColour, note: readable(value) },
  );
  const rank = responses.filter((one) => one.response > response).length + 1;
  return {
    name: "place-in-cohort",
    title: "Place in the cohort",
    caption: `The response ranks ${rank} of ${responses.length}. 1 is typical, and 0 is no response.`,
    draw: (options) => waterfallChart(options, bars, { axis: "Response", usual: 1 }),
    data: () => tableOf(bars, { subject: ({ label }) => label, response: ({ value }) => value }),
  };
}

function qualityOf({ record, checks }: JobResult): string {
  const findings = findingsIn(record);
  const cellMix = runNotes(record).find(({ code }) => code === "cell-mix")?.text ?? "";
  const named = listed([...new Set(findings.flatMap(({ samples }) => samples))]);
  const apart = record.notes.flatMap((note) =>
    note.code === "apart" ? note.sample : note.code === "references-apart" ? note.samples : [],
  );
  const unlike = apart.length > 0 ? `Unlike the other samples as a whole: ${listed(apart)}.` : "";
  const line =
    findings.length === 0
      ? `the checks found ${unlike ? "no faulty library among" : "nothing wrong with"} the ${counted(checks.samples.length, "sample")}.`
      : findings.length === 1
        ? findingWords(findings[0])
        : `the checks made ${findings.length} findings, on ${named}. See the notes.`;
  return sentences(`Sample quality: ${line}`, unlike, cellMix);
}

/** Whose report it is; "" when it is of many. */
export function subjectOf(result: JobResult): string {
  if (result.job === "compare") return result.subject ?? "";
  const people = result.job === "series" ? result.subjects : result.job === "outliers" ? result.cases : [];
  return people.length === 1 ? people[0].name : "";
}

export const usualTitle = (result: JobResult): string =>
  `${(result.job !== "outliers" && subjectOf(result)) || jobNames[result.job]}: ${result.conditions.case} against ${result.conditions.baseline}`;

export function firstPageOf(result: JobResult, composition: Composition): FirstPage {
  const { title, comment } = coverFor(composition, subjectOf(result));
  const say = vocabularyOf(result.measure);
  const words = {
    title: title || usualTitle(result),
    subtitle: title && usualTitle(result),
    comment,
    quality: say(qualityOf(result)),
  };
  if (result.job === "study") return { ...words, signatures: [] };
  return {
    ...words,
    genes: genesOf(result, composition.genes, say),
    signatures: result.signatures
      .slice(0, signaturesShown)
      .map(({ name }, place) => `${name}. ${say(signatureWords(result, place))}`),
    pathways: pathwaysOf(result),
    place: placeOf(result),
  };
}
