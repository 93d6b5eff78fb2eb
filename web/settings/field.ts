import { Refusal } from "../model/refusal.ts";
import { quoted } from "../model/wording.ts";
import { Ambiguity, splitNumbers, typedNumber } from "./typed-numbers.ts";

export interface Bounds {
  min: number;
  max: number;
  whole?: boolean;
}

/** How one kind of value is typed, in a link, a flag or a form. */
export interface Codec<T> {
  kind: "choice" | "number" | "numbers" | "choices" | "switch";
  /** Value: label. A choice that also has bounds takes a number too. */
  choices?: Record<string, string>;
  bounds?: Bounds;
  /** Completes "must be …". */
  expected: string;
  /** Undefined when the text is not such a value. Throws an `Ambiguity` when it could be either of two. */
  read(text: string): T | undefined;
}

export interface Field<T> extends Codec<T> {
  label: string;
  /** One plain sentence, shown beside the control and in `--help`. */
  help: string;
}

export type Fields<Values> = { [Key in keyof Values]-?: Field<Exclude<Values[Key], undefined>> };

export function toText(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(",") : String(value);
}

export function parse<T>(field: Codec<T>, text: string, name: string): T {
  let value: T | undefined;
  try {
    value = field.read(text.trim());
  } catch (error) {
    throw error instanceof Ambiguity ? new Refusal(`${name}: ${error.message}`) : error;
  }
  if (value === undefined) throw new Refusal(`${name} must be ${field.expected}, not ${quoted(text)}.`);
  return value;
}

export function number(bounds: Bounds): Codec<number> {
  const { min, max, whole } = bounds;
  const fits = (value: number) => value >= min && value <= max && (!whole || Number.isInteger(value));
  return {
    kind: "number",
    bounds,
    expected: `a ${whole ? "whole " : ""}number from ${min} to ${max}`,
    read: (text) => typedNumber(text, fits),
  };
}

export function choice<Value extends string>(choices: Record<Value, string>): Codec<Value> {
  const values = Object.keys(choices) as Value[];
  return {
    kind: "choice",
    choices,
    expected: values.length === 1 ? values[0] : `one of ${values.join(", ")}`,
    read: (text) => values.find((value) => value.toLowerCase() === text.toLowerCase()),
  };
}

export function choiceOrNumber<Value extends string>(
  choices: Record<Value, string>,
  bounds: Bounds,
): Codec<Value | number> {
  const [named, numeric] = [choice(choices), number(bounds)];
  return {
    ...named,
    bounds,
    expected: `${named.expected}, or ${numeric.expected}`,
    read: (text) => named.read(text) ?? numeric.read(text),
  };
}

function readList<T>(item: Codec<T>, texts: string[]): T[] | undefined {
  const values = texts.filter(Boolean).map(item.read);
  return values.every((value) => value !== undefined) ? [...new Set(values)] : undefined;
}

/** Kept in the order of `choices`, so that the order typed changes nothing. */
export function someOf<Value extends string>(choices: Record<Value, string>): Codec<Value[]> {
  const item = choice(choices);
  const order = Object.keys(choices);
  return {
    kind: "choices",
    choices,
    expected: `any of ${order.join(", ")}, with commas between, or none`,
    read: (text) =>
      readList(item, text === "none" ? [] : text.split(/[\s,]+/))?.sort((a, b) => order.indexOf(a) - order.indexOf(b)),
  };
}

export function risingNumbers(bounds: Bounds): Codec<number[]> {
  const item = number(bounds);
  return {
    kind: "numbers",
    bounds,
    expected: `numbers from ${bounds.min} to ${bounds.max}, with commas between`,
    read: (text) => {
      const values = readList(item, splitNumbers(text));
      return values?.length ? values.sort((a, b) => a - b) : undefined;
    },
  };
}

export const yesOrNo: Codec<boolean> = {
  kind: "switch",
  expected: "yes or no",
  read: (text) => (text === "yes" || text === "no" ? text === "yes" : undefined),
};
