import type { Mean, Standard } from "../../engine/runtime/core.ts";
import { hasNote } from "../../engine/steps/record.ts";
import { voteName } from "../../engine/study/reference.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { counted } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { fixed, percent } from "../document/numbers.ts";
import { runNoteWords } from "../notes/run.ts";

const titles: Record<string, string> = {
  single: "Single standards",
  intersection: "Intersection",
  majority: "Majority",
  union: "Union",
  truth: "Known truth",
};

/** A standard's name as a heading. */
export const standardTitle = (name: string): string =>
  titles[name] ?? methodName(name).replace(/^at-least-(\d+)$/, "At least $1");

/** The same inside a sentence. */
export function standardWords(name: string): string {
  if (name.startsWith("at-least-")) return `the vote of ${standardTitle(name).toLowerCase()}`;
  return name in titles ? `the ${titles[name].toLowerCase()}` : `${methodName(name)} on replicates`;
}

export const changedShare = ({ changed, genes }: Standard): number => changed / genes;

/** "7%", or "5% to 44%". */
export function shareRange(shares: number[]): string {
  const known = shares.filter((share) => share >= 0);
  if (known.length === 0) return "none";
  return [...new Set([percent(Math.min(...known)), percent(Math.max(...known))])].join(" to ");
}

export const intervalWords = ({ low, high }: Mean): string =>
  Number.isNaN(low) ? "–" : `${fixed(low, 3)} to ${fixed(high, 3)}`;

/** What a study calls, with a capital: "Genes" or "Pathways". */
export const itemsTitle = ({ settings }: StudyResult): string => (settings.level === "genes" ? "Genes" : "Pathways");

export const scopeWords = ({ accuracy, inRegion, settings }: StudyResult): string =>
  accuracy === inRegion ? "in the chosen region" : `on all ${settings.level}`;

/** The standard on which each two methods are compared. */
export const comparisonStandard = ({ replicatesOnTruth, settings }: StudyResult): string =>
  replicatesOnTruth ? "truth" : voteName(settings);

/** A bootstrap's intervals are only as good as the samples behind them, so the two go together. */
export function bootstrapWords({ split, record }: StudyResult): string {
  if (hasNote(record, "no-intervals")) return runNoteWords({ code: "no-intervals" });
  if (split.resamples.length === 0) return "";
  const from = `${counted(split.resamples.length, "resample")} of ${counted(split.prediction.length, "real sample")}`;
  return `The 95% intervals come from ${from}.`;
}
