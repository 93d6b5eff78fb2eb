import type { Sample } from "./contrast.ts";
import { cellsOf, numbersIn } from "./covariates.ts";
import { levelsOf, type SampleTable } from "./sample-table.ts";

/** One of the sheet's columns, in few enough levels to be shown by colour. */
export interface Annotation {
  name: string;
  levels: string[];
  /** For each item; "" where it has no one value. */
  values: string[];
}

const mostLevels = 8;

/** Numbers are cut into three ranges of equal size. */
function inRanges(cells: string[], numbers: number[]): Omit<Annotation, "name"> {
  const sorted = numbers.toSorted((a, b) => a - b);
  const ends = [...new Set([1, 2, 3].map((third) => sorted[Math.ceil((third * sorted.length) / 3) - 1]))];
  const levels = ends.map((end, i) => `${sorted.find((value) => i === 0 || value > ends[i - 1])} to ${end}`);
  const rest = [...numbers];
  const levelOf = (value = 0) => levels[ends.findIndex((end) => value <= end)];
  return { levels, values: cells.map((cell) => cell && levelOf(rest.shift())) };
}

/** The columns that tell these items apart. An item is a sample, or the samples of one subject. */
export function annotationsOf({ sheet }: SampleTable, items: Sample[][]): Annotation[] {
  const roles = Object.values(sheet?.roles ?? {});
  return (sheet?.columns ?? []).flatMap((column) => {
    const cells = items.map((samples) => {
      const own = levelsOf(samples.flatMap((sample) => cellsOf(column, sample)));
      return own.length === 1 ? own[0] : "";
    });
    const levels = levelsOf(cells);
    if (roles.includes(column.name) || levels.length < 2) return [];
    if (levels.length <= Math.min(mostLevels, items.length - 1)) return { name: column.name, levels, values: cells };
    const numbers = numbersIn(column, cells.filter(Boolean));
    return numbers ? { name: column.name, ...inRanges(cells, numbers) } : [];
  });
}
