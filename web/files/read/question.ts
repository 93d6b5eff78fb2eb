import { isRefusal, Refusal } from "../../model/refusal.ts";
import { type Control, flagOf, type Question } from "./choices.ts";

/** A refusal as data, which survives the way out of a worker. */
export interface PlainRefusal {
  message: string;
  question?: Question;
}

/** A refusal that a choice can lift. Its message names the flag; its question lets a page draw buttons. */
export function ask(text: string, { key, alternatives }: Control): Refusal {
  const flag = flagOf(key);
  const ways = alternatives.slice(0, 8).map(({ label, value }) => {
    const words = String(value);
    const typed = value === true ? flag : `${flag} ${/^[\w.,-]+$/.test(words) ? words : JSON.stringify(words)}`;
    return label === value ? typed : `${typed} (${label})`;
  });
  return fromPlainRefusal({
    message: `${text} To go on, give ${ways.join(" or ") || flag}.`,
    question: { text, flag, key, alternatives },
  });
}

/** Undefined for an error that is not a refusal. */
export function toPlainRefusal(error: unknown): PlainRefusal | undefined {
  if (!isRefusal(error)) return undefined;
  const { message, question } = error as Error & PlainRefusal;
  return question ? { message, question } : { message };
}

export function fromPlainRefusal({ message, question }: PlainRefusal): Refusal {
  return Object.assign(new Refusal(message), question && { question });
}
