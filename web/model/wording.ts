/** 1234567 as "1,234,567". Not `toLocaleString`, whose first call costs more than reading a table. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (n: number, noun: string): string => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;

const clipped = (text: string): string => (text.length > 80 ? `${text.slice(0, 77)}…` : text);

export const quoted = (text: string): string => `"${clipped(text)}"`;

/** The start of a list that may be too long to keep. */
export interface Excerpt {
  first: string[];
  count: number;
}

export const excerpt = (items: readonly string[]): Excerpt => ({ first: items.slice(0, 30), count: items.length });

/** The first few items, and how many more there are. */
export function listed(items: readonly string[] | Excerpt, most = 8): string {
  const { first, count } = "count" in items ? items : { first: items, count: items.length };
  const shown = first.slice(0, most).map(clipped).join(", ");
  return count > most ? `${shown} and ${grouped(count - most)} more` : shown;
}

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** `selfJudging` is `self-judging` in links and flags. */
export const kebab = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
