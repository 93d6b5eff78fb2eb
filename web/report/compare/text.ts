import type { CompareResult } from "../../engine/compare/compare.ts";
import { tier } from "../../engine/runtime/core.ts";
import { countTiers } from "../../engine/steps/tiers.ts";
import { counted, grouped, sentences } from "../../model/wording.ts";
import {
  type Cite,
  failuresText,
  methodsRun,
  pathwaysText,
  sampleList,
  tiersText,
  votesText,
} from "../document/methods-words.ts";
import { notSeparable } from "../document/tier-words.ts";

export function compareHeadline(result: CompareResult): string[] {
  const { tiers, calls, isPair, conditions, confidentBy, candidatesBy, genes } = result;
  if (calls.fitted === 0) return ["No method could be fitted, so no gene was tested."];
  const lead = isPair ? tier.confident : 1;
  const [higher, lower] = [lead, -lead].map((wanted) => tiers.filter((signed) => signed === wanted).length);
  const directions = `${grouped(higher)} higher and ${grouped(lower)} lower in ${conditions.case} than in ${conditions.baseline}`;
  if (!isPair && higher + lower === 0) return ["No gene is called by more than half of the methods."];
  if (!isPair) return [`Most methods call ${counted(higher + lower, "gene")}: ${directions}.`];
  if (!confidentBy && !candidatesBy) return [`${counted(genes.length, "gene")} are listed by the methods' votes.`];
  const { confident, candidates } = countTiers(tiers);
  return [
    confidentBy &&
      (confident > 0
        ? `${counted(confident, "confident gene")}: ${directions}.`
        : `No confident genes: any changes are ${notSeparable}. The ranking still shows the likeliest.`),
    candidatesBy && `${counted(candidates, "candidate")}, with no promised error rate.`,
  ].filter(Boolean);
}

export function compareMethods(result: CompareResult, cite: Cite): string[] {
  const { record, subject, isPair, conditions, settings, pathways } = result;
  const [contrast] = record.contrasts;
  const [baseline, cases] = (["baseline", "case"] as const).map(
    (side) => `${counted(contrast[side].length, `${conditions[side]} sample`)} (${sampleList(contrast[side])})`,
  );
  const how = subject ? `, both from the subject ${subject}` : isPair ? "" : ", as independent groups";
  const published = [pathways?.mixenrich && "MixEnrich", pathways?.wilcoxon && "the N-of-1-pathways Wilcoxon test"];
  const sets = pathwaysText(result, cite);
  return [
    sentences(
      `The comparison was of ${cases} against ${baseline}${how}, by ${methodsRun([contrast], cite)}.`,
      failuresText([contrast]),
    ),
    isPair ? tiersText(result) : votesText(settings.cut),
    sets &&
      sentences(
        sets,
        published.some(Boolean) && `The sets were also tested by ${published.filter(Boolean).join(" and ")}.`,
      ),
  ];
}
