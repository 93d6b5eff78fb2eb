// Samples whose names read like a measure or a fact about a gene. Their numbers give them away.
import { headingKey, isAnnotationHeading, unitIn } from "../text/headings.ts";
import type { Column } from "./layout.ts";

const areWhole = ({ cells }: Column) => cells.length > 0 && cells.every((cell) => /^\d+$/.test(cell));

/** Every column holds at least these of the rows that were looked at. */
const lastOf = ({ cells }: Column) => cells.slice(-8).map(Number);

function sumsOthers(column: Column, all: Column[]): boolean {
  const samples = all.filter(
    (other) => other !== column && other.content === "numbers" && !isAnnotationHeading(other.heading),
  );
  // A total of several samples is never below one of them.
  const isBelow = (other: Column) => lastOf(other).every((value, row) => !(value > lastOf(column)[row]));
  return samples.length > 0 && samples.every(isBelow);
}

const has = (all: Column[], pattern: RegExp) => all.some(({ heading }) => pattern.test(headingKey(heading)));

/** For each such heading, what shows that a column of whole numbers is what the heading says. */
const proofs: Record<string, (column: Column, all: Column[]) => boolean> = {
  gc: ({ cells }) => cells.every((cell) => Number(cell) <= 100),
  sd: (_, all) => has(all, /^(mean|average|avg)/),
  total: sumsOthers,
  sum: sumsOthers,
  max: sumsOthers,
  end: (_, all) => has(all, /start|begin/) && holdsPositions(all),
  start: (_, all) => holdsPositions(all),
};

/** Whether Start and End are a gene's positions, and not the start and the end of an experiment. */
function holdsPositions(all: Column[]): boolean {
  if (has(all, /^(chr|seq|strand|length|width|contig|scaffold)/)) return true;
  const [start, end] = [/^(start|begin)$/, /^(end|stop)$/].map((pattern) =>
    all.find(({ heading }) => pattern.test(headingKey(heading))),
  );
  return start !== undefined && end !== undefined && lastOf(start).every((value, row) => value < lastOf(end)[row]);
}

export function isSampleInDisguise(column: Column, all: Column[]): boolean {
  const key = headingKey(column.heading);
  return !column.measure && Object.hasOwn(proofs, key) && areWhole(column) && !proofs[key](column, all);
}

/** Such as RPM_1: whole numbers, in a table with other whole numbers of which they are no normalised copy. */
export function countsUnderUnits(all: Column[]): Set<Column> {
  const raw = all.filter(({ heading }) => !unitIn(heading));
  const names = new Set(raw.map(({ heading }) => headingKey(heading).replace(/(raw|read)?counts?|reads/, "")));
  const isCounts = (column: Column) => {
    const unit = unitIn(column.heading) ?? "";
    if (column.measure || !/^(RPM|CPM|TPM|TMM)$/.test(unit) || !areWhole(column)) return false;
    const rest = headingKey(column.heading).replace(unit.toLowerCase(), "");
    return rest !== "" && !names.has(rest);
  };
  return new Set(raw.length > 0 ? all.filter(isCounts) : []);
}
