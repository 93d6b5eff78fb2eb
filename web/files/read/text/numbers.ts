export type Mark = "point" | "comma";

const exponent = String.raw`(?:[eE][+-]?\d{1,4})?`;
const pattern = (mark: string, separators: string) =>
  new RegExp(
    String.raw`^[+-]?(?:(?:\d+(?:${mark}\d*)?|${mark}\d+)${exponent}|[1-9]\d{0,2}(?:[${separators}]\d{2}){0,4}(?:[${separators}]\d{3})+(?:${mark}\d*)?)$`,
  );
const spaces = " '’";
const written = { point: pattern("\\.", `,${spaces}`), comma: pattern(",", `.${spaces}`) };

/** Spreadsheets mark a number as text with an apostrophe, and typesetting has its own minus, digits and spaces. */
export const bare = (cell: string): string => cell.normalize("NFKC").replace(/^'/, "").replace("−", "-");

/** The cell's value when the decimal mark is `mark`; NaN if it is not a number written that way. */
export function numberWith(mark: Mark, cell: string): number {
  const text = bare(cell);
  if (text.length > 400 || !written[mark].test(text)) return Number.NaN;
  return Number(mark === "point" ? text.replace(/[^\d.eE+-]/g, "") : text.replace(/[^\d,eE+-]/g, "").replace(",", "."));
}

export function isNumber(cell: string): boolean {
  return (
    /^\d+$/.test(cell) || (cell.length <= 400 && (written.point.test(bare(cell)) || written.comma.test(bare(cell))))
  );
}

export const isMissing = (cell: string): boolean => /^(|na|n\/a|#n\/a|<na>|nan|null|none|[-–—.?])$/i.test(cell);

/** For values that are never grouped in thousands, such as fold changes and p-values. */
export function plainNumber(cell: string): number {
  if (/^[+-]?inf(inity)?$/i.test(cell)) return cell.startsWith("-") ? -Infinity : Infinity;
  return numberWith(cell.includes(".") ? "point" : "comma", cell);
}
