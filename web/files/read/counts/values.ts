// Whether a table holds reads, abundances or logarithms, and of what.
import type { Measure, ValueKind } from "../../../model/assay.ts";
import { grouped } from "../../../model/wording.ts";

export interface ValuesLook {
  kind: ValueKind;
  /** Completes "taken as …, since". */
  why: string;
  /** The evidence goes both ways, so the user has to say. */
  isInDoubt?: boolean;
  isFractional: boolean;
  areIntensities?: boolean;
}

export function total(column: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < column.length; i++) sum += column[i] || 0;
  return sum;
}

/** Shares are of the values above 0, except that of the zeros. */
function tally(columns: Float64Array[]) {
  const stride = Math.ceil(columns.length / 6);
  const some = columns.filter((_, i) => i % stride === 0);
  const limits = [1, 5, 10, 50, 1e5];
  const below = limits.map(() => 0);
  let [count, zeros, whole, tenths, largest] = [0, 0, 0, 0, 0];
  for (const column of some) {
    for (let i = 0; i < column.length; i++) {
      const value = column[i];
      if (value === 0) zeros++;
      if (!(value > 0)) continue;
      count++;
      if (value === Math.floor(value)) whole++;
      else if (Math.abs(value * 10 - Math.round(value * 10)) < 1e-6) tenths++;
      for (let k = limits.length - 1; k >= 0 && value < limits[k]; k--) below[k]++;
      if (value > largest) largest = value;
    }
  }
  const [under1, under5, under10, under50, under100k] = below.map((part) => part / count);
  // Of values that were rounded to one decimal, a tenth are whole by chance.
  const byChance = count >= 20 && tenths > 0 && whole + tenths === count ? 0.1 : 0;
  const shares = {
    zeros: zeros / (zeros + count),
    whole: whole / count - byChance,
    under1,
    under5,
    under10,
    under50,
    under100k,
  };
  return { count, largest, totals: some.map(total), areWhole: whole === count, ...shares };
}

export interface Clues {
  /** The unit that a heading or the file's name mentions. */
  unit?: string;
  noun?: Measure["noun"];
  negatives: number;
}

type Seen = ReturnType<typeof tally> & Clues;
type Rule = [applies: (seen: Seen) => boolean, kind: ValueKind | "ask", why: string | ((seen: Seen) => string)];

const isLogUnit = (unit = "") => /LOG|VST|VOOM|ZSCORE|NPX/.test(unit);
const sumToMillion = ({ totals }: Seen) => totals.every((sum) => Math.abs(sum - 1e6) < 1e4);
const areHuge = ({ count, under100k }: Seen) => count >= 50 && under100k < 0.5;
const named = ({ unit }: Seen) => `the name or headings say ${unit}`;
const millionWords = `each column sums to ${grouped(1e6)}, as TPM and CPM do`;

/**
 * The first that applies decides. Estimated counts are fractional too, but keep many whole numbers (genes whose reads
 * are all their own) or else are large, and are seldom between 0 and 1.
 */
const rules: Rule[] = [
  [(s) => s.negatives > 1 && !s.areWhole, "log", "some are below zero"],
  [(s) => isLogUnit(s.unit) && s.whole < 0.5, "log", named],
  [
    (s) => s.noun === "metabolite" && s.under1 > 0.25 && s.under1 < 0.75,
    "abundance",
    "they lie about 1, as scaled intensities do",
  ],
  [(s) => s.whole < 0.5 && sumToMillion(s), "abundance", millionWords],
  [(s) => s.whole < 0.5 && s.count >= 200 && s.largest <= 20, "log", "they are fractions, and none is above 20"],
  [
    (s) => s.whole < 0.5 && s.count >= 20 && s.largest <= 45 && s.under5 === 0,
    "log",
    "they are fractions in a narrow range",
  ],
  [(s) => s.unit === "intensity" || s.unit === "coverage", "abundance", named],
  [areHuge, "abundance", `most are above ${grouped(1e5)}, as intensities are`],
  [
    (s) => s.count >= 2000 && s.totals.every((sum) => sum > 1e9),
    "abundance",
    "the columns sum to billions, as coverage and intensities do",
  ],
  [(s) => s.whole < 0.5 && s.unit !== undefined, "abundance", named],
  [(s) => s.whole < 0.5 && s.count >= 4 && s.largest <= 25, "log", "they are fractions, and none is above 25"],
  [(s) => s.noun !== undefined && (s.whole < 0.5 || s.under50 < 0.1), "abundance", (s) => `the rows are ${s.noun}s`],
  [
    (s) => s.count >= 500 && s.zeros > 0.05 && s.under10 < 0.04 && s.under50 < 0.15,
    "ask",
    "many are 0 but hardly any is under 10, as with coverage or intensities",
  ],
  [(s) => s.count >= 500 && s.totals.length > 1 && sumToMillion(s), "ask", millionWords],
  [
    (s) => s.count >= 200 && /^[TCFR]PK?M$/.test(s.unit ?? ""),
    "ask",
    (s) => `${named(s)}, though they are whole numbers`,
  ],
  [(s) => s.whole >= 0.5 || s.totals.every((sum) => sum > 4e6), "counts", ""],
  [
    (s) => s.count >= 20 && s.whole < 0.08 && s.under1 > 0.15,
    "abundance",
    "hardly any is a whole number, and many lie between 0 and 1",
  ],
  [
    (s) => s.count >= 200 && s.whole < 0.02 && s.under50 > 0.6,
    "abundance",
    "hardly any is a whole number, and most are small",
  ],
];

export function judgeValues(columns: Float64Array[], clues: Clues): ValuesLook {
  const seen = { ...tally(columns), ...clues };
  const [, kind, why] = rules.find(([applies]) => applies(seen)) ?? [undefined, "counts", ""];
  const isFractional = !seen.areWhole;
  const words =
    (typeof why === "string" ? why : why(seen)) ||
    (isFractional ? "they look like estimated counts" : "they are whole numbers");
  const areIntensities = clues.unit ? clues.unit === "intensity" : areHuge(seen);
  return {
    kind: kind === "ask" ? "abundance" : kind,
    why: words,
    isInDoubt: kind === "ask",
    isFractional,
    areIntensities,
  };
}

const uniprot = /^(sp\||tr\|)?([OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d([A-Z][A-Z\d]{2}\d){1,2})\b/;

/** What the rows are, if not genes: by the heading over them, their ids, or the file's name. */
export function nounOf(heading: string, ids: string[], fileName: string): Measure["noun"] {
  const some = ids.slice(0, 200);
  const areMostly = (pattern: RegExp) =>
    some.length >= 5 && some.filter((id) => pattern.test(id)).length > 0.7 * some.length;
  if (/metabol|compound|biochemical|lipid|hmdb/i.test(heading) || areMostly(/^HMDB\d+$/)) return "metabolite";
  if (/protein|uniprot|olink/i.test(heading) || areMostly(uniprot)) return "protein";
  if (/metabolo|lipidom/i.test(fileName)) return "metabolite";
  return /proteom|olink|(?<![a-z])(lfq|npx)(?![a-z])/i.test(fileName) ? "protein" : undefined;
}
