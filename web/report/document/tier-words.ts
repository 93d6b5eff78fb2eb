import { higherColour, lowerColour } from "../../charts/colours.ts";
import type { LegendEntry } from "../../charts/frame.ts";
import { tier } from "../../engine/runtime/core.ts";
import { hasNote, type JobRecord, tiersMade } from "../../engine/steps/record.ts";
import { sentences } from "../../model/wording.ts";
import { fewestForPathway } from "../../settings/methods.ts";

const tierLabels = ["", "Candidate", "Confident"];

/** Empty for a gene or pathway in neither tier. */
export const tierLabel = (signed: number): string => tierLabels[Math.abs(signed)];

/** The colour gives the direction, and a candidate's is fainter. */
export const tierStyle = (signed: number): LegendEntry => ({
  label: `${tierLabel(signed)}, ${signed > 0 ? "higher" : "lower"}`,
  colour: signed > 0 ? higherColour : lowerColour,
  opacity: Math.abs(signed) === tier.confident ? 1 : 0.45,
});

/** What an empty confident tier means. It never means that nothing changed. */
export const notSeparable = "not separable from noise with one pair";

/** Only the tiers that were made have a meaning. */
export type TierMeanings = Partial<Record<"confident" | "candidate", string>>;

export function geneTierMeanings(record: JobRecord): TierMeanings {
  const { confident, candidate } = tiersMade(record);
  return {
    ...(confident && {
      confident: `Stands clear of the noise that the pair itself shows${hasNote(record, "helped") ? ", or bears out a change that other patients have" : ""}, at the false discovery rate of the cut.`,
    }),
    ...(candidate && {
      candidate: "Called by the ensemble of published methods. Worth a look, with no promised error rate.",
    }),
  };
}

export function pathwayTierMeanings(record: JobRecord): TierMeanings {
  const isPair = record.contrasts[0].form === "pair";
  return {
    ...((!isPair || tiersMade(record).confident) && {
      confident: `Holds ${fewestForPathway} or more ${isPair ? "confident" : "called"} genes, and more than chance would put among genes of like expression (Fisher's test).`,
    }),
    candidate: "Its genes lean one way as a whole (rank-sum test). This can happen where nothing has changed.",
  };
}

export const meaningsText = ({ confident, candidate }: TierMeanings): string =>
  sentences(confident && `Confident: ${confident}`, candidate && `Candidate: ${candidate}`);
