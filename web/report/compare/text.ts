import type { CompareResult } from "../../engine/compare/compare.ts";
import { tier } from "../../engine/runtime/core.ts";
import { countTiers } from "../../engine/steps/tiers.ts";
import { counted, grouped, sentences } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { foldWords } from "../document/columns.ts";
import {
  type Cite,
  failuresText,
  methodsRun,
  pathwaysText,
  sampleList,
  tiersText,
  votesText,
} from "../document/methods-words.ts";
import { fixed } from "../document/numbers.ts";
import { notSeparable } from "../document/tier-words.ts";

/** Such as ", paired within 6 subjects, adjusted for batch". */
function designWords({ record }: CompareResult): string {
  const [{ design, covariates = [] }] = record.contrasts;
  const named = covariates.map(({ name, isNumber }) => (isNumber ? `${name} (as a number)` : name));
  const pairing = design?.subjects ? `, paired within ${counted(new Set(design.subjects).size, "subject")}` : "";
  return pairing + (named.length > 0 ? `, adjusted for ${named.join(" and ")}` : "");
}

export function compareHeadline(result: CompareResult): string[] {
  const { tiers, calls, isPair, conditions, confidentBy, candidatesBy, genes } = result;
  if (calls.fitted === 0) return ["No method could be fitted, so no gene was tested."];
  const lead = isPair ? tier.confident : 1;
  const [higher, lower] = [lead, -lead].map((wanted) => tiers.filter((signed) => signed === wanted).length);
  const directions = `${grouped(higher)} higher and ${grouped(lower)} lower in ${conditions.case} than in ${conditions.baseline}`;
  const [{ lead: by }] = result.record.contrasts;
  if (by) {
    const found =
      higher + lower > 0
        ? `${counted(higher + lower, "gene")} changed: ${directions}.`
        : "No gene is found to have changed.";
    return [found, `By ${methodName(by)}${designWords(result)}, at a false discovery rate of ${result.settings.cut}.`];
  }
  if (!isPair && higher + lower === 0) return ["No gene is called by more than half of the methods."];
  if (!isPair) return [`Most methods call ${counted(higher + lower, "gene")}: ${directions}.`];
  if (!confidentBy && !candidatesBy) return [`${counted(genes.length, "gene")} are listed by the methods' votes.`];
  const { confident, candidates } = countTiers(tiers);
  const [helped, response] = [result.helped.filter(Boolean).length, result.others?.response ?? Number.NaN];
  return [
    confidentBy &&
      (confident > 0
        ? `${counted(confident, "confident gene")}: ${directions}.`
        : `No confident genes: any changes are ${notSeparable}. The ranking still shows the likeliest.`),
    helped > 0 && `${grouped(helped)} of them rest on the cohort's help.`,
    !Number.isNaN(response) && `The response is ${fixed(response)}, where 1 is typical of the cohort.`,
    candidatesBy && `${counted(candidates, "candidate")}, with no promised error rate.`,
  ].filter((sentence) => typeof sentence === "string" && sentence !== "") as string[];
}

/** Why a patient's gene is confident. */
export function basisWords({ others, helped }: CompareResult, gene: number): string {
  if (!helped[gene] || !others?.help) return "This pair shows it alone, with no help from the other patients.";
  const expected = others.help.expected[others.help.genes.indexOf(gene)];
  return `This pair alone could not tell it from noise. But the other patients suggest a ${foldWords(expected)} ${expected < 0 ? "fall" : "rise"} here, and this patient's own counts bear that out.`;
}

export function compareMethods(result: CompareResult, cite: Cite): string[] {
  const { record, subject, isPair, conditions, settings, pathways } = result;
  const [contrast] = record.contrasts;
  const [baseline, cases] = (["baseline", "case"] as const).map(
    (side) => `${counted(contrast[side].length, `${conditions[side]} sample`)} (${sampleList(contrast[side])})`,
  );
  const whose = subject ? `, ${isPair ? "both" : "all"} from the subject ${subject}` : "";
  const how = whose + (isPair || contrast.design?.subjects ? "" : ", as independent groups") + designWords(result);
  const published = [pathways?.mixenrich && "MixEnrich", pathways?.wilcoxon && "the N-of-1-pathways Wilcoxon test"];
  const sets = pathwaysText(result, cite);
  return [
    sentences(
      `The comparison was of ${cases} against ${baseline}${how}, by ${methodsRun([contrast], cite)}.`,
      failuresText([contrast]),
    ),
    isPair
      ? tiersText(result)
      : contrast.lead
        ? `Genes were ranked by ${methodName(contrast.lead)}, and called where its false discovery rate was below ${settings.cut}.`
        : votesText(settings.cut),
    sets &&
      sentences(
        sets,
        published.some(Boolean) && `The sets were also tested by ${published.filter(Boolean).join(" and ")}.`,
      ),
  ];
}
