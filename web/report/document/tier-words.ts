import { higherColour, lowerColour } from "../../charts/colours.ts";
import type { LegendEntry } from "../../charts/frame.ts";
import { tier } from "../../engine/runtime/core.ts";

const tierLabels = ["", "Candidate", "Confident"];

/** Empty for a gene or pathway in neither tier. */
export const tierLabel = (signed: number): string => tierLabels[Math.abs(signed)];

/** The colour gives the direction, and a candidate's is fainter. */
export const tierStyle = (signed: number): LegendEntry => ({
  label: `${tierLabel(signed)}, ${signed > 0 ? "higher" : "lower"}`,
  colour: signed > 0 ? higherColour : lowerColour,
  opacity: Math.abs(signed) === tier.confident ? 1 : 0.45,
});

export const geneTierMeanings = {
  confident: "Stands clear of the noise that the pair itself shows, at the false discovery rate of the cut.",
  candidate: "Called by the ensemble of published methods. Worth a look, with no promised error rate.",
};

export const pathwayTierMeanings = (isPair: boolean) => ({
  confident: `Holds more ${isPair ? "confident genes" : "of the majority's calls"} than chance would put there (Fisher's test).`,
  candidate: "Its genes lean one way as a whole (rank-sum test). This can happen where nothing has changed.",
});

export const bothMeanings = ({ confident, candidate }: typeof geneTierMeanings): string =>
  `Confident: ${confident} Candidate: ${candidate}`;
