/** 1234567 as "1,234,567". Not `toLocaleString`, whose first call costs more than reading a table. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (n: number, noun: string): string => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;

const clipped = (text: string): string => (text.length > 80 ? `${text.slice(0, 77)}…` : text);

export const quoted = (text: string): string => `"${clipped(text)}"`;

/** The first few items, and how many more there are. */
export function listed(items: readonly string[], most = 8): string {
  const shown = items.slice(0, most).map(clipped).join(", ");
  return items.length > most ? `${shown} and ${grouped(items.length - most)} more` : shown;
}

/** `selfJudging` is `self-judging` in links and flags. */
export const kebab = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
