import type { JobResult } from "../engine/engine.ts";
import { sentences } from "../model/wording.ts";
import { entriesOf, spellOut } from "../settings/resolve.ts";
import { byJob } from "./by-job.ts";
import { cohortMethods } from "./cohort/text.ts";
import { compareMethods } from "./compare/text.ts";
import { adjustmentsText, type Cite, preparationText, sources } from "./document/methods-words.ts";
import { signaturesText } from "./document/signatures.ts";
import { vocabularyOf } from "./document/vocabulary.ts";
import { outliersMethods } from "./outliers/report.ts";
import { linkTo, version } from "./run-record.ts";
import { seriesMethods } from "./series/report.ts";
import { studyMethods } from "./study/text.ts";

const logWords = {
  counts: "",
  abundance:
    "They were taken to log2, and each sample was centred by its median difference from the genes' means. Where some values were 0, half of the detection limit was added, and genes averaging under three times that limit were not tested. Missing values were not imputed.",
  log: "They were taken to be normalised log2 values; a lone pair was centred on its median difference. Missing values were not imputed.",
};

/** Paragraphs for a paper's methods section, then its sources, then every setting. */
export function methodsText(result: JobResult): { paragraphs: string[]; references: string[]; settings: string[] } {
  const references: string[] = [];
  const cite: Cite = (source) =>
    `[${references.includes(source) ? references.indexOf(source) + 1 : references.push(source)}]`;
  const { kind } = result.measure;
  const opening = `Read counts were analysed with nof1seq ${version} (${result.settings.preset} preset, seed ${result.settings.seed}), which has its own implementation of each method.`;
  const body = byJob(result, {
    compare: (own) => compareMethods(own, cite),
    cohort: (own) => cohortMethods(own, cite),
    series: (own) => seriesMethods(own, cite),
    outliers: (own) => outliersMethods(own, cite),
    study: (own) => studyMethods(own, cite),
  });
  const closing = sentences(
    `Fold changes are ${result.conditions.case} over ${result.conditions.baseline}${kind === "counts" && result.job !== "outliers" ? `; those not tied to a method are of TMM-scaled counts ${cite(sources.tmm)} plus 0.5` : ""}.`,
    adjustmentsText(result.record.contrasts, cite),
  );
  const settings = entriesOf(spellOut(result.settings)).map(([name, text]) => `${name} = ${text || "none"}`);
  return {
    paragraphs: [
      sentences(opening, logWords[kind], preparationText(result)),
      ...body,
      result.job === "study" ? "" : signaturesText(result),
      closing,
    ]
      .filter(Boolean)
      .map(vocabularyOf(result.measure)),
    references,
    settings: [...settings, `link = ${linkTo(result)}`],
  };
}

export function methodsFile(result: JobResult): string {
  const { paragraphs, references, settings } = methodsText(result);
  const numbered = references.map((source, i) => `[${i + 1}] ${source}`);
  return `${["Methods", ...paragraphs, "References", numbered.join("\n"), "Settings", settings.join("\n")].join("\n\n")}\n`;
}
