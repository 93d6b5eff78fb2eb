import { agreementColour, highlightColour, unchangedColour } from "../../charts/colours.ts";
import { waterfallChart } from "../../charts/waterfall.ts";
import { tableOf } from "./columns.ts";
import type { Figure } from "./figure.ts";
import { safeNames } from "./file-names.ts";
import { fixed, readable } from "./numbers.ts";
import type { Section } from "./section.ts";
import { outcomesOf, type Result, signatureGenes, unitOf, verdictOf, verdicts } from "./signatures.ts";

/** Where there are several scores. */
export function signatureFigure(result: Result, place: number): Figure | undefined {
  const { name } = result.signatures[place];
  const outcomes = outcomesOf(result, place).filter(({ test }) => test.size > 0);
  if (!unitOf(result) || outcomes.length === 0) return undefined;
  const colours = { expected: agreementColour, opposite: highlightColour, unclear: unchangedColour };
  const bars = outcomes.map(({ subject, time, position, test }) => ({
    label: [result.job === "series" && result.subjects.length === 1 ? "" : subject, time].filter(Boolean).join(" "),
    value: test.score,
    colour: colours[verdictOf(test, result.settings.cut)],
    note: `${fixed(test.score)}, p = ${readable(test.p)}`,
    pick: String(position),
  }));
  const legend = (["expected", "unclear", "opposite"] as const).map((key) => ({
    label: verdicts[key],
    colour: colours[key],
  }));
  return {
    name: `signature-${safeNames(result.signatures.map((one) => one.name))[place]}`,
    title: `${name}, ${unitOf(result)} by ${unitOf(result)}`,
    caption: "Positive means as expected.",
    draw: (options) =>
      waterfallChart(options, bars, { axis: "Score (log2)", legend, asGiven: result.job === "series" }),
    data: () =>
      tableOf(outcomes, {
        subject: ({ subject }) => subject,
        score: ({ test }) => test.score,
        p: ({ test }) => test.p,
      }),
  };
}

/** A file may hold thousands, and the tables have them all. */
export const mostSignaturesShown = 20;

export function signatureSections(result: Result): Section[] {
  const parts = result.signatures
    .slice(0, mostSignaturesShown)
    .flatMap((_, place) => [signatureFigure(result, place) ?? [], signatureGenes(result, place)].flat());
  return parts.length > 0 ? [{ title: "Signatures", parts }] : [];
}
