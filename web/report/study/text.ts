import type { Region } from "../../engine/runtime/core.ts";
import { type ContrastRecord, hasNote } from "../../engine/steps/record.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { counted, grouped, listed, sentences } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { ranksByFdr } from "../../settings/resolve.ts";
import { type Cite, failuresText, methodsRun, sources } from "../document/methods-words.ts";

export function regionWords({ foldFrom, foldTo, cutoff }: Region): string {
  const fold = Number.isFinite(foldTo) ? `fold ${foldFrom} to ${foldTo}` : `fold ≥ ${foldFrom}`;
  return `${fold}, expression > ${cutoff}`;
}

const withConcordance = (value: number): string => (value >= 0 ? ` (concordance ${value.toFixed(3)})` : "");

function regionSentence({ standards, settings }: StudyResult): string {
  const { parts, reached } = standards.selection;
  if (parts.length === 0) return "Target not reached: no region keeps enough voted genes.";
  const voted = parts.reduce((sum, part) => sum + part.voted, 0);
  const where =
    parts.length === 1
      ? regionWords(parts[0].region) + withConcordance(parts[0].concordance)
      : `${parts.length} cells of the grid`;
  const which = settings.search === "manual" ? "your region" : "the best region";
  return `${reached ? "Chosen region" : `Target not reached; ${which}`}: ${where}, with ${counted(voted, "voted gene")}.`;
}

export function studyHeadline(result: StudyResult): string[] {
  const { split, standards, settings, accuracy, inRegion } = result;
  const { byVotes, whole } = standards;
  const leader = accuracy.standings.table.find(({ goal, standsOut }) => goal === "ranking" && standsOut);
  return [
    `${counted(split.reference.length, "sample")} built the standards; the single-subject methods were judged on ${counted(split.pairs.length, "pair")}.`,
    `All methods agree on ${grouped(byVotes.at(-1) ?? 0)} ${settings.level}, and some method calls ${grouped(byVotes[0])}${withConcordance(whole.agreement.concordance)}.`,
    ...(inRegion && byVotes.length > 1 ? [regionSentence(result)] : []),
    ...(leader ? [`By precision–recall area, ${methodName(leader.method)} leads on these pairs.`] : []),
  ];
}

const searchNames = {
  algorithm1: "Algorithm 1 of referenceNof1",
  learned: "A search of all thresholds, after referenceNof1",
  stratified: "A stratified form of referenceNof1",
};

function searchText({ settings, standards, record }: StudyResult, cite: Cite): string {
  const { parts, reached } = standards.selection;
  const regions = parts.map(({ region }) => regionWords(region)).join("; ");
  const mode = `in ${hasNote(record, "learned-restricts") ? "restrict" : settings.mode} mode`;
  const target = `a target median Jaccard index of ${settings.target}`;
  if (settings.search === "manual") {
    return `One region was chosen by hand (${regions}), and ${mode} it ${reached ? "reached" : "did not reach"} ${target}.`;
  }
  const outcome = reached ? `gave ${regions}` : `did not reach it${regions && `; the best was ${regions}`}`;
  return `${searchNames[settings.search]} ${cite(sources.referenceNof1)} ${mode}, with ${target}, ${outcome}.`;
}

function broughtText({ record }: StudyResult): string[] {
  return record.notes.flatMap((note) => {
    if (note.code === "outside-scores")
      return `Scores from ${note.method}, computed elsewhere, were judged on ${listed(note.pairs)}.`;
    if (note.code !== "truth") return [];
    return `A known truth of ${counted(note.changed, "changed gene")} (${note.file.replace(/^The /, "from the ")}) was a further standard, with ${note.unchanged ? `${grouped(note.unchanged)} known to be unchanged and the rest left out` : "every other gene counted as unchanged"}.`;
  });
}

export function studyMethods(result: StudyResult, cite: Cite): string[] {
  const { split, settings, conditions, inRegion, record } = result;
  const [reference, pairs, nulls] = (["reference", "main", "null"] as const).map((role): ContrastRecord[] =>
    record.contrasts.filter((contrast) => contrast.role === role),
  );
  const cut = settings.top > 0 ? `its top ${settings.top} genes` : `its calls at fdr < ${settings.cut}`;
  return [
    `Replicates of ${conditions.baseline} and ${conditions.case} were split into a reference set of ${counted(split.reference.length, "sample")} and ${counted(split.pairs.length, "prediction pair")}, with no sample in both.`,
    sentences(
      `Each of ${methodsRun(reference, cite)} gave a standard: ${cut} in the reference set.`,
      failuresText(reference),
      inRegion
        ? searchText(result, cite)
        : "Standards and predictions were then lifted to gene sets by a one-sided Fisher test of each method's calls.",
    ),
    sentences(
      `Each pair was analysed by ${methodsRun(pairs, cite)}.`,
      failuresText(pairs),
      `These were judged all-against-one ${cite(sources.allAgainstOne)}: never by a standard, vote or region to which the method's own replicated form contributed${hasNote(record, "self-judging") ? ", except where labelled self-judged" : ""}.`,
      ...broughtText(result),
      `Curves ranked by ${ranksByFdr(settings) ? "fdr" : "each method's own order"}, with ties interpolated ${cite(sources.curves)}.`,
      split.resamples.length > 0 &&
        `Intervals are 95% percentile intervals over ${counted(split.resamples.length, "bootstrap resample")} of ${counted(split.prediction.length, "prediction sample")}.`,
      nulls.length > 0 && `False calls were counted on ${counted(nulls.length, "pair")} drawn within one condition.`,
    ),
  ];
}
