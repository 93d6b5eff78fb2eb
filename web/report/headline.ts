import type { CohortResult } from "../engine/cohort/cohort.ts";
import type { CompareResult } from "../engine/compare/compare.ts";
import type { JobResult } from "../engine/engine.ts";
import type { Region, Selection } from "../engine/runtime/core.ts";
import { countTiers } from "../engine/steps/tiers.ts";
import type { StudyResult } from "../engine/study/study.ts";
import { counted, grouped } from "../model/wording.ts";
import { methodName } from "../settings/methods.ts";

/** What an empty confident tier means. It never means that nothing changed. */
export const notSeparable = "not separable from noise with one pair";

export function regionWords({ foldFrom, foldTo, cutoff }: Region): string {
  const fold = Number.isFinite(foldTo) ? `fold ${foldFrom} to ${foldTo}` : `fold ≥ ${foldFrom}`;
  return `${fold}, expression > ${cutoff}`;
}

function compareHeadline({ tiers, isPair, conditions, rankedBy, genes }: CompareResult): string[] {
  const lead = isPair ? 2 : 1;
  const [higher, lower] = [lead, -lead].map((wanted) => tiers.filter((signed) => signed === wanted).length);
  const directions = `${grouped(higher)} higher and ${grouped(lower)} lower in ${conditions.case} than in ${conditions.baseline}`;
  if (!isPair && higher + lower === 0) return ["No gene is called by more than half of the methods."];
  if (!isPair) return [`Most methods call ${counted(higher + lower, "gene")}: ${directions}.`];
  if (!rankedBy) return [`${counted(genes.length, "gene")} are listed by the methods' votes.`];
  const { confident, candidates } = countTiers(tiers);
  const unpromised = `${counted(candidates, "candidate")}, with no promised error rate.`;
  if (rankedBy !== "adaptive") return [unpromised];
  return [
    confident > 0
      ? `${counted(confident, "confident gene")}: ${directions}.`
      : `No confident genes: any changes are ${notSeparable}. The ranking still shows the likeliest.`,
    unpromised,
  ];
}

function cohortHeadline({ subjects, recurrence: { higher, lower, privateTo }, conditions }: CohortResult): string[] {
  const recurring = higher.filter((count, gene) => 2 * Math.max(count, lower[gene]) > subjects.length).length;
  return [
    `${counted(subjects.length, "patient")}, ${conditions.case} against ${conditions.baseline}.`,
    `Changed the same way in more than half of them: ${counted(recurring, "gene")}.`,
    `Private to one patient: ${counted(privateTo.filter((subject) => subject >= 0).length, "gene")}.`,
  ];
}

const withConcordance = (value: number): string => (value >= 0 ? ` (concordance ${value.toFixed(3)})` : "");

function regionSentence({ parts, reached }: Selection): string {
  if (parts.length === 0) return "Target not reached: no region keeps enough voted genes.";
  const voted = parts.reduce((sum, part) => sum + part.voted, 0);
  const where =
    parts.length === 1
      ? regionWords(parts[0].region) + withConcordance(parts[0].concordance)
      : `${parts.length} cells of the grid`;
  return `${reached ? "Chosen region" : "Target not reached; the best region"}: ${where}, with ${counted(voted, "voted gene")}.`;
}

function studyHeadline({ split, standards, settings, accuracy, inRegion }: StudyResult): string[] {
  const { byVotes, selection, whole } = standards;
  const leader = accuracy.standings.table.find(({ goal, wins }) => goal === "ranking" && wins > 0);
  return [
    `${counted(split.reference.length, "sample")} built the standards; the single-subject methods were judged on ${counted(split.pairs.length, "pair")}.`,
    `All methods agree on ${grouped(byVotes.at(-1) ?? 0)} ${settings.level}, and some method calls ${grouped(byVotes[0])}${withConcordance(whole.agreement.concordance)}.`,
    ...(inRegion && byVotes.length > 1 ? [regionSentence(selection)] : []),
    ...(leader ? [`By precision–recall area, ${methodName(leader.method)} leads on these pairs.`] : []),
  ];
}

/** A result in a few sentences, for the top of the page, the report and the terminal. */
export function headline(result: JobResult): string[] {
  if (result.job === "compare") return compareHeadline(result);
  return result.job === "cohort" ? cohortHeadline(result) : studyHeadline(result);
}

/** Said once on the page and once in a report, where it is seen. */
export function caution(result: JobResult): string {
  const onPairs = result.job === "cohort" || (result.job === "compare" && result.isPair);
  return `For research only, not for diagnosis.${onPairs ? " Two samples cannot separate disease from purity, cell mix or batch." : ""}`;
}
