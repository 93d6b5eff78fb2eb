import { isNumber, numberWith } from "../files/read/text/numbers.ts";
import { quoted } from "../model/wording.ts";

/** Text that can be read in two ways. The message gives both. */
export class Ambiguity extends Error {}

/** Only a comma before exactly three digits can be either mark. Nobody writes ",000" for decimals. */
const eitherMark = /^[1-9]\d{0,2},(?!000)\d{3}$/;

/** A number with a decimal point or comma, its thousands grouped or not. Undefined unless it `fits`. */
export function typedNumber(text: string, fits: (value: number) => boolean): number | undefined {
  const readings = [numberWith("point", text), numberWith("comma", text)].filter((value) => !Number.isNaN(value));
  // Elsewhere the point comes first, since links are written with it.
  const [value, other] = (eitherMark.test(text) ? readings : readings.slice(0, 1)).filter(fits);
  if (other === undefined) return value;
  throw new Ambiguity(`the comma in ${quoted(text)} could mark thousands or decimals. Write ${value} or ${other}.`);
}

/**
 * The numbers of a list, still as text. Semicolons leave no doubt. Without them a comma or a space may stand between
 * numbers or inside one, and a piece such as "000" or "05" shows that it is inside.
 */
export function splitNumbers(text: string): string[] {
  if (text.includes(";")) return text.split(";").map((item) => item.trim());
  const items = /,\s/.test(text) ? text.split(/,\s+/) : text.includes(",") ? text.split(/\s+/) : [text];
  return items.flatMap((item) => {
    const pieces = item.split(/[\s,]+/).filter(Boolean);
    if (pieces.length < 2) return pieces;
    const mayBeOne = isNumber(item.trim());
    const mayBeSeveral = !pieces.some((piece) => /^0\d/.test(piece));
    if (mayBeOne && !mayBeSeveral) return item.trim();
    // With no other separator in the list this one must be it, as in a link's "5,100".
    if (mayBeSeveral && (!mayBeOne || items.length === 1)) return pieces;
    throw new Ambiguity(
      `it is not clear where one number ends and the next begins in ${quoted(item)}. Put semicolons between them.`,
    );
  });
}
