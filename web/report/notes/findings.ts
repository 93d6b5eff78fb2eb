import type { Checks } from "../../engine/steps/checks.ts";
import type { JobRecord } from "../../engine/steps/record.ts";
import type { Finding, FindingKind } from "../../model/record.ts";
import { counted, grouped, listed, sentences } from "../../model/wording.ts";

export function findingWords({ kind, samples, value = 0 }: Finding): string {
  const who = listed(samples);
  switch (kind) {
    case "identical":
      return `${who} are identical or nearly so: one may be a copy of the other.`;
    case "near-empty":
      return `${who} has very few reads, so little can be learnt from it.`;
    case "duplicated":
      return `${who} seems to count each molecule about ${grouped(Math.round(value))} times, as with PCR duplicates or rescaled counts. It holds less than its reads suggest.`;
    case "background":
      return `${who} has a background of about ${counted(Math.round(value), "read")} even in genes that are off, as from genomic DNA. Its rarer genes will seem higher.`;
    case "many-missing":
      return `${who} lacks ${Math.round(100 * value)}% of the genes that the other samples have, so it may be a poor run.`;
    case "outlier":
      return `${who} is an outlier, ${value.toFixed(1)} times as far from the typical sample as is usual. It may be another tissue, or a poor library.`;
    case "different-sex":
      return `${samples[0]} looks male and ${samples[1]} female, by their sex genes: they may be from two people.`;
    case "swapped-condition":
      return `${who} ${samples.length > 1 ? "each resemble" : "resembles"} the other condition: the labels may be swapped.`;
    case "swapped-subject":
      return `${samples.join(" and ")} match each other better than their own subjects: samples may be swapped.`;
  }
}

export const findingsIn = ({ notes }: JobRecord): Finding[] => notes.filter((note) => note.code === "finding");

/** What each check looks for, and what it takes. */
const checkWords: Record<FindingKind, [what: string, needs?: string]> = {
  identical: ["copies"],
  "near-empty": ["nearly empty samples"],
  duplicated: ["duplicated reads", "1,000 genes"],
  background: ["background reads", "1,000 genes"],
  "many-missing": ["many missing values"],
  outlier: ["outliers", "four samples of a condition"],
  "different-sex": ["pairs of unlike sex", "pairs, and genes of the Y chromosome"],
  "swapped-condition": ["swapped conditions", "replicates of two conditions that stand well apart"],
  "swapped-subject": ["swapped subjects", "four subjects who can be told apart"],
};

/** What was looked for, and what could not be. */
export function checksSummary({ sought, notApplied = [] }: Checks, findings: Finding[]): string {
  const foreign = [
    ...notApplied,
    ...(sought.includes("many-missing") ? ["duplicated", "background"] : ["many-missing"]),
  ];
  const kinds = (Object.keys(checkWords) as FindingKind[]).filter((kind) => !foreign.includes(kind));
  const [made, missed] = [true, false].map((wanted) => kinds.filter((kind) => sought.includes(kind) === wanted));
  return sentences(
    findings.length > 0 && "These are signs, not proof. Check the samples' records before trusting their results.",
    `Looked for: ${made.map((kind) => checkWords[kind][0]).join(", ")}.`,
    missed.length > 0 &&
      `Could not be checked: ${missed.map((kind) => `${checkWords[kind][0]} (needs ${checkWords[kind][1]})`).join("; ")}.`,
  );
}
