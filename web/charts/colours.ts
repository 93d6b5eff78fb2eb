import type { Annotation } from "../model/annotations.ts";
import { methods } from "../settings/methods.ts";
import type { LegendEntry } from "./frame.ts";

// Okabe and Ito's colour-blind-safe palette, its yellow darkened to show on white; then grey, the colour of text and violet.
const palette = [
  "#0072b2",
  "#56b4e9",
  "#009e73",
  "#e69f00",
  "#cc79a7",
  "#a39b00",
  "#8c8c8c",
  "#d55e00",
  "currentColor",
  "#5b4bc4",
];
const further = ["#a6611a", "#17a2a8", "#e7298a"];

/** One colour per method, everywhere. Methods beyond the palette, the user's own among them, take theirs by name. */
export function methodColour(id: string): string {
  const own = palette[methods.findIndex((method) => method.id === id)];
  return own ?? further[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % further.length];
}

export const higherColour = "#d6452f";
export const lowerColour = "#2f7fd0";
export const unchangedColour = "#a3aab3";
/** Stronger where two things are more alike. */
export const agreementColour = "#137c99";
export const highlightColour = "#e6a700";

/** For the levels of a sample sheet's column. */
const levelColours = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#a39b00", "#5b4bc4"];

export const levelColour = ({ levels }: Annotation, value: string): string =>
  levelColours[levels.indexOf(value)] ?? unchangedColour;

export const levelLegend = (annotation: Annotation): LegendEntry[] =>
  annotation.levels.map((level) => ({
    label: `${annotation.name}: ${level}`,
    colour: levelColour(annotation, level),
    shape: "square",
  }));

/** The baseline's samples, then the case's. */
export const conditionColours = ["#1b9e8f", "#9b59c7"];
