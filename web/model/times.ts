// When each sample was taken, from labels as people write them.
import { recogniseBaseline } from "./baseline.ts";
import { assignmentsOf, type Design } from "./design.ts";
import { columnFor, findColumn, levelsOf, type SampleColumn } from "./sample-table.ts";

const hoursIn: [RegExp, number][] = [
  [/^(min|mins|minutes?)$/, 1 / 60],
  [/^(h|hr|hrs|hours?)$/, 1],
  [/^(d|days?)$/, 24],
  [/^(w|wk|wks|weeks?)$/, 168],
  [/^(m|mo|months?)$/, 730],
  [/^(y|yr|yrs|years?)$/, 8766],
  [/^(t|tp|time|timepoint|v|visit|c|cycle)$/, 1],
];

const unitOf = (word = "") => hoursIn.find(([pattern]) => pattern.test(word))?.[1];

const months = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** In hours. With slashes, the day comes first unless `monthFirst`. */
function dateIn(label: string, monthFirst: boolean): number | undefined {
  const text = label.replace(/\b([a-z]{3})[a-z]*\b/, (word, start) =>
    months.includes(start) ? `m${months.indexOf(start) + 1}` : word,
  );
  const [iso, named, slashed] = [
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ t](\d\d?):(\d\d))?/,
    /^(?:(\d\d?)[-. ]+m(\d+)|m(\d+)[-. ]+(\d\d?))[-., ]+(\d{2,4})$/,
    /^(\d\d?)[/.-](\d\d?)[/.-](\d{2,4})$/,
  ].map((pattern) => pattern.exec(text)?.slice(1).map(Number));
  const parts =
    iso ??
    (named && [named[4], named[1] || named[2], named[0] || named[3]]) ??
    (slashed && [slashed[2], slashed[monthFirst ? 0 : 1], slashed[monthFirst ? 1 : 0]]);
  return parts && Date.UTC(parts[0], parts[1] - 1, parts[2], parts[3] || 0, parts[4] || 0) / 3.6e6;
}

/** A number alone, or the last that stands beside a unit: day7, 6hr, act_12h, D-14. */
function amountIn(label: string): number | undefined {
  if (/^[-+]?\d+([.,]\d+)?$/.test(label)) return Number(label.replace(",", "."));
  const found = [...label.matchAll(/(?=(?<![a-z])([a-z]+)?[ _]?(?<![\d.])(-?\d+(?:\.\d+)?)[ _]?([a-z]+)?)/g)].flatMap(
    ([, before, number, after]) => {
      const [ahead, behind] = [unitOf(before), unitOf(after)];
      // In act-6h the hyphen is no minus.
      return behind
        ? (before && !ahead ? Math.abs(Number(number)) : Number(number)) * behind
        : ahead
          ? Number(number) * ahead
          : [];
    },
  );
  return found.at(0);
}

const late = /^(post|after|end|eot|final|last|follow.?up|rec|recovery|relapse|progression)/;

/** Each label's time, where it gives one. */
export function timesIn(labels: string[]): (number | undefined)[] {
  const plain = labels.map((label) => label.normalize("NFKC").toLowerCase().replace("−", "-").trim());
  const monthFirst = plain.some((label) => Number(/^\d\d?\/(\d\d?)\/\d+$/.exec(label)?.[1]) > 12);
  return plain.map((label) => dateIn(label, monthFirst) ?? amountIn(label));
}

/** Whether three or more are times, and two at most are not, such as "Fast" or "follow-up". */
export function areTimes(labels: string[]): boolean {
  const known = timesIn(labels).filter((time) => time !== undefined).length;
  return labels.length >= 3 && known >= Math.max(2, labels.length - 2);
}

/** Earliest first. A label with no time comes first unless it says that it is late; otherwise the file's order holds. */
export function inTimeOrder(labels: string[], byHand: string[] = []): string[] {
  const [times, baseline] = [timesIn(labels), recogniseBaseline(labels)];
  const far = Number.MAX_SAFE_INTEGER;
  const keys = labels.map(
    (label, i) => times[i] ?? (label === baseline ? -2 * far : late.test(label.toLowerCase()) ? far : -far),
  );
  const sorted = [...labels.keys()].sort((a, b) => keys[a] - keys[b]).map((i) => labels[i]);
  return [...byHand.filter((label) => labels.includes(label)), ...sorted.filter((label) => !byHand.includes(label))];
}

const timeHeading =
  /^(time|timepoint|tp|(collection|sampling|sample|visit)?(date|day|time)s?|hours?|hrs?|weeks?|months?|visit|cycle)(h|hr|hours|days?|weeks?|no|number)?$/;

/** The chosen column; or the conditions if they are times; or a column so headed; or else the conditions or the names. */
export function timeColumnOf(design: Design): SampleColumn {
  const { table, timeColumn } = design;
  const chosen = timeColumn && findColumn(table, timeColumn);
  if (chosen) return chosen;
  const inUse = assignmentsOf(design).map(({ set }) => set !== "unused");
  const levelsIn = ({ values }: SampleColumn) => levelsOf(values.filter((_, i) => inUse[i]));
  const conditions = columnFor(table, "condition");
  if (areTimes(levelsIn(conditions))) return conditions;
  const headed = table.sheet?.columns.find(
    (column) => timeHeading.test(column.name.toLowerCase().replace(/[^a-z]/g, "")) && levelsIn(column).length > 1,
  );
  return headed ?? (levelsIn(conditions).length > 1 ? conditions : { name: "sample names", values: table.samples });
}
