import { namesOf, type Sample } from "./contrast.ts";
import { Refusal } from "./refusal.ts";
import { columnNamed, levelsOf, type SampleColumn, type SampleTable } from "./sample-table.ts";
import { listed } from "./wording.ts";

export interface Covariate {
  name: string;
  /** Whether it enters as a number, and not as a set of levels. */
  isNumber: boolean;
  /** Its columns of the design: the number itself, or one for each level but the first. */
  columns: Float64Array[];
}

/** A sample's distinct values in a column: several, if it is a sum of samples that differ. */
export const cellsOf = ({ values }: SampleColumn, { rows }: Sample): string[] =>
  levelsOf(rows.map((row) => values[row]));

const labelHeading =
  /batch|lane|run|plate|flow.?cell|site|cent(er|re)|cage|litter|block|replicate|donor|patient|subject|pair|(^|[^a-z])id$/i;

/** The cells as numbers, unless some are not, or the heading shows that they only label things. */
export function numbersIn({ name }: SampleColumn, cells: string[]): number[] | undefined {
  const numbers = cells.map((cell) => Number(cell.replace(/^(-?\d+),(\d+)$/, "$1.$2")));
  return numbers.every(Number.isFinite) && !labelHeading.test(name) ? numbers : undefined;
}

export function covariateOf(table: SampleTable, name: string, samples: Sample[]): Covariate {
  const column = columnNamed(table, name);
  const lacking = samples.filter((sample) => cellsOf(column, sample).length === 0);
  if (lacking.length > 0) {
    throw new Refusal(
      `The covariate ${column.name} is not given for ${listed(namesOf(lacking))}. Fill it in, or leave them out.`,
    );
  }
  const mixed = samples.find((sample) => cellsOf(column, sample).length > 1);
  if (mixed) {
    throw new Refusal(
      `The covariate ${column.name} differs among the samples that are summed into ${mixed.name}. Use only the samples with one value of it.`,
    );
  }
  const cells = samples.map((sample) => cellsOf(column, sample)[0]);
  const levels = levelsOf(cells);
  const numbers = levels.length > 2 ? numbersIn(column, cells) : undefined;
  const columns = numbers
    ? [Float64Array.from(numbers)]
    : levels.slice(1).map((level) => Float64Array.from(cells, (cell) => Number(cell === level)));
  return { name: column.name, isNumber: Boolean(numbers), columns };
}
