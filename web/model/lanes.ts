// Lanes and technical replicates share a library's biology, so they are summed and never taken for replicates.
import { byName, gather, namesOf, type Sample } from "./contrast.ts";
import { libraryInName } from "./name-patterns.ts";
import { columnFor, levelsOf, type SampleColumn, type SampleTable } from "./sample-table.ts";

export type LaneEvidence = "names" | "sheet" | "counts";

/** For each sample, by name, a label that the lanes of one library share. */
export type LaneLabels = ReadonlyMap<string, string | number>;

export interface SummedLibrary {
  name: string;
  members: string[];
  by: LaneEvidence;
}

const keyOf = ({ name }: SampleColumn) => name.toLowerCase().replace(/[^a-z]+/g, "");
const namesLibrary = (column: SampleColumn) =>
  /^(libraryid|biosample|biologicalsample|(tech(nical)?)?rep(licate)?of)$/.test(keyOf(column)) ||
  levelsOf(column.values).every((value) => /^(SAM[NED]A?|[SED]R[SX]|GSM)\d{4,}$/.test(value));
const numbersLanes = (column: SampleColumn) => /^(lane|tech(nical)?rep(licate)?)(s|id|no|number)?$/.test(keyOf(column));
const namesSpecimen = (column: SampleColumn) =>
  /^(sample|specimen|library|(bio|biological)?rep(licate)?)(id|name|no|number)?$/.test(keyOf(column));

/** A sheet says so with a column of libraries, or with rows of one specimen that differ in their lane alone. */
function lanesInSheet(table: SampleTable): LaneLabels {
  const { samples, sheet } = table;
  const repeating = (sheet?.columns ?? []).filter(({ values }) => {
    const filled = values.filter(Boolean);
    return new Set(filled).size < filled.length;
  });
  const library = repeating.find(namesLibrary);
  if (library) return new Map(samples.flatMap((sample, i) => (library.values[i] ? [[sample, library.values[i]]] : [])));
  const lane = repeating.find(numbersLanes);
  const specimens = [columnFor(table, "subject"), ...repeating.filter(namesSpecimen)];
  if (!lane) return new Map();
  const rest = [columnFor(table, "condition"), ...specimens, ...repeating.filter((column) => !numbersLanes(column))];
  const rows = samples.map((_, i) => JSON.stringify(rest.map(({ values }) => values[i])));
  // Two such rows with one lane are replicates that the sheet does not tell apart.
  if (new Set(rows.map((row, i) => row + lane.values[i])).size < samples.length) return new Map();
  return new Map(
    samples.flatMap((sample, i) => (specimens.some(({ values }) => values[i]) ? [[sample, rows[i]]] : [])),
  );
}

interface Group {
  samples: Sample[];
  by: LaneEvidence;
}

/** Joins the groups whose samples have one label, and that are put to the same use. */
function joined(groups: Group[], labels: LaneLabels, by: LaneEvidence): Group[] {
  const keyOf = (group: Group) => {
    const { name, condition, set, inPanel } = group.samples[0];
    return labels.has(name) ? JSON.stringify([labels.get(name), condition, set, inPanel]) : group;
  };
  return gather(groups, keyOf).map((some) =>
    some.length === 1 ? some[0] : { samples: some.flatMap(({ samples }) => samples).sort(byName), by },
  );
}

const subjectsOf = ({ samples }: Group) => levelsOf(samples.map(({ subject }) => subject)).sort();

/** Several subjects are one only if they are in every condition. Otherwise a sample was mixed up. */
function isOfOneSubject(groups: Group[]): (group: Group) => boolean {
  const company = new Map<string, Set<string>>();
  for (const subjects of groups.map(subjectsOf)) {
    for (const subject of subjects) company.set(subject, (company.get(subject) ?? new Set()).add(subjects.join("\n")));
  }
  return (group) => subjectsOf(group).length < 2 || subjectsOf(group).every((one) => company.get(one)?.size === 1);
}

/** Results are cached by the identity of a column, so the same lanes must give the same sum. */
const sums = new WeakMap<Float64Array, Map<string, Float64Array>>();

function sumOf(samples: Sample[]): Float64Array {
  const first = samples[0].values;
  const [known, key] = [sums.get(first) ?? new Map<string, Float64Array>(), JSON.stringify(namesOf(samples))];
  const added = (_: number, gene: number) => {
    let [total, measured] = [0, 0];
    for (const { values } of samples)
      if (!Number.isNaN(values[gene])) [total, measured] = [total + values[gene], measured + 1];
    return samples[0].kind === "counts" ? total : total / measured;
  };
  const sum = known.get(key) ?? first.map(added);
  sums.set(first, known.set(key, sum));
  return sum;
}

/** One sample with the reads of them all, or the mean of other values, under a name that is not yet `taken`. */
export function summedSample(samples: Sample[], taken: Set<string>): Sample {
  const names = namesOf(samples);
  const [shared, ...others] = new Set(names.map(libraryInName));
  const isFree = others.length === 0 && !taken.has(shared);
  const name = isFree ? shared : names.length > 2 ? `${names[0]} + ${names.length - 1} more` : names.join(" + ");
  taken.add(name);
  return { ...samples[0], name, values: sumOf(samples), rows: samples.flatMap(({ rows }) => rows) };
}

export interface WithLanesSummed {
  samples: Sample[];
  libraries: SummedLibrary[];
  /** Samples that are one library by their counts, and yet are said to be of different subjects. */
  mixedUp: string[][];
}

/** `alike` labels the samples whose counts differ by sampling alone. */
export function sumLanes(samples: Sample[], table: SampleTable, alike: LaneLabels = new Map()): WithLanesSummed {
  const names = new Map(samples.map(({ name }) => [name, libraryInName(name)]));
  const single = samples.map((sample): Group => ({ samples: [sample], by: "names" }));
  const found = joined(joined(joined(single, names, "names"), lanesInSheet(table), "sheet"), alike, "counts");
  const isWhole = isOfOneSubject(found);
  const groups = found.flatMap((group) =>
    isWhole(group)
      ? group
      : gather(group.samples, ({ subject }) => subject).map((some) => ({ ...group, samples: some })),
  );
  const taken = new Set(table.samples);
  const libraries: SummedLibrary[] = [];
  const summed = groups.map((group) => {
    if (group.samples.length === 1) return group.samples[0];
    const sum = summedSample(group.samples, taken);
    libraries.push({ name: sum.name, members: namesOf(group.samples), by: group.by });
    return { ...sum, subject: subjectsOf(group)[0] ?? "" };
  });
  const mixedUp = found.filter((group) => group.by === "counts" && !isWhole(group));
  return { samples: summed.sort(byName), libraries, mixedUp: mixedUp.map((group) => namesOf(group.samples)) };
}
