import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { Recurring } from "../../engine/cohort/recurrence.ts";
import type { SharedChange, SubjectSummary } from "../../engine/runtime/core.ts";
import { hasNote, tiersMade } from "../../engine/steps/record.ts";
import type { Table } from "../../files/write/table.ts";
import { byCollection, collectionColumns } from "../document/collections.ts";
import { directionWords, geneColumns, inOrder, tableOf, tierName, wordsFor } from "../document/columns.ts";

export const soughtPrivate = ({ record }: CohortResult): boolean => !hasNote(record, "private-not-sought");

/** The sign of the shared change or, where that was not tested, of most patients' own. */
export const leanOf = ({ shared, rose, fell }: Recurring, row: number): number =>
  Math.sign(shared.log2fc[row] || rose[row] - fell[row]);

/** Such as "fell in 6 of 6". */
export function tallyWords({ subjects }: CohortResult, counts: Recurring, row: number): string {
  if (counts.rose[row] + counts.fell[row] === 0) return "no change";
  const [verb, count] = leanOf(counts, row) < 0 ? ["fell", counts.fell[row]] : ["rose", counts.rose[row]];
  return `${verb} in ${count} of ${subjects.length}`;
}

const testColumns = ({ log2fc, lower, upper, p, fdr }: SharedChange, order: Uint32Array): Table =>
  Object.entries({ log2fc, log2fc_low: lower, log2fc_high: upper, p, fdr }).map(([name, values]) => ({
    name,
    values: inOrder(values, order),
  }));

function recurrenceColumns({ conditions, subjects }: CohortResult, counts: Recurring, order: Uint32Array): Table {
  const direction = directionWords(conditions);
  return [
    { name: "direction", values: wordsFor(order, (row) => direction(leanOf(counts, row))) },
    ...testColumns(counts.shared, order),
    { name: "rose", values: inOrder(counts.rose, order) },
    { name: "fell", values: inOrder(counts.fell, order) },
    { name: "higher", values: inOrder(counts.higher, order) },
    { name: "lower", values: inOrder(counts.lower, order) },
    { name: "confident_higher", values: inOrder(counts.confidentHigher, order) },
    { name: "confident_lower", values: inOrder(counts.confidentLower, order) },
    { name: "median_log2fc", values: inOrder(counts.medianChange, order) },
    { name: "private_to", values: wordsFor(order, (row) => subjects[counts.privateTo[row]]?.name ?? "") },
  ];
}

export function recurrenceTable(result: CohortResult, order = result.recurrence.order): Table {
  return [...geneColumns(result, order), ...recurrenceColumns(result, result.recurrence, order)];
}

export const testedSets = ({ order, medianChange }: Recurring): Uint32Array =>
  order.filter((set) => !Number.isNaN(medianChange[set]));

export function pathwayRecurrenceTable(
  result: CohortResult,
  sets: NonNullable<CohortResult["pathways"]>,
  order = byCollection(sets, testedSets(sets.recurrence)),
): Table {
  return [
    { name: "pathway", values: wordsFor(order, (set) => sets.names[set]) },
    ...recurrenceColumns(result, sets.recurrence, order),
    ...collectionColumns(sets, order),
  ];
}

type TestedGroups = NonNullable<CohortResult["groups"]>;

export const groupOrder = ({ test: { rank, p } }: TestedGroups): Uint32Array =>
  Uint32Array.from(p.keys())
    .filter((gene) => !Number.isNaN(p[gene]))
    .sort((a, b) => rank[a] - rank[b] || a - b);

export const groupDirection = ({ labels, test }: TestedGroups, gene: number): string =>
  `${test.log2fc[gene] < 0 ? "lower" : "higher"} in ${labels[1]}`;

export function groupsTable(result: CohortResult, groups: TestedGroups, order = groupOrder(groups)): Table {
  const direction = { name: "direction", values: wordsFor(order, (gene) => groupDirection(groups, gene)) };
  return [...geneColumns(result, order), direction, ...testColumns(groups.test, order)];
}

/** The genes that are private to some subject: subject by subject, the largest change first. */
export function privateGenes({ recurrence: { order, privateTo }, subjects }: CohortResult): Uint32Array {
  const size = (gene: number) => Math.abs(subjects[privateTo[gene]].genes.change[gene]);
  return order.filter((gene) => privateTo[gene] >= 0).sort((a, b) => privateTo[a] - privateTo[b] || size(b) - size(a));
}

export function privateTable(result: CohortResult, order = privateGenes(result)): Table {
  const { subjects, recurrence } = result;
  const owner = (gene: number) => subjects[recurrence.privateTo[gene]];
  const own = (gene: number): SubjectSummary => owner(gene).genes;
  const direction = directionWords(result.conditions);
  return [
    { name: "subject", values: wordsFor(order, (gene) => owner(gene).name) },
    ...geneColumns(result, order),
    { name: "tier", values: wordsFor(order, (gene) => tierName(own(gene).tiers[gene])) },
    { name: "direction", values: wordsFor(order, (gene) => direction(own(gene).tiers[gene])) },
    { name: "log2fc", values: Float64Array.from(order, (gene) => own(gene).change[gene]) },
    { name: "median_log2fc", values: inOrder(recurrence.medianChange, order) },
  ];
}

/** How many genes are private to each subject. */
export function privateCounts({ subjects, recurrence }: CohortResult): Uint32Array {
  const owned = new Uint32Array(subjects.length);
  for (const subject of recurrence.privateTo) if (subject >= 0) owned[subject]++;
  return owned;
}

/** What was counted for each patient. A count that was not made is left out, since it is not zero. */
export function patientCounts(result: CohortResult): { name: string; title: string; counts: ArrayLike<number> }[] {
  const { subjects, record } = result;
  const made = tiersMade(record);
  return [
    made.confident && { name: "confident", title: "Confident", counts: subjects.map(({ confident }) => confident) },
    hasNote(record, "helped") && {
      name: "helped",
      title: "By the cohort",
      counts: subjects.map(({ helped }) => helped),
    },
    made.candidate && { name: "candidates", title: "Candidates", counts: subjects.map(({ candidates }) => candidates) },
    soughtPrivate(result) && { name: "private", title: "Private", counts: privateCounts(result) },
  ].filter((column) => column !== false);
}

export function subjectsTable(result: CohortResult): Table {
  const { subjects } = result;
  const counted = patientCounts(result);
  return [
    ...tableOf(subjects, {
      subject: ({ name }) => name,
      baseline: ({ baselineSample }) => baselineSample,
      case: ({ caseSample }) => caseSample,
    }),
    ...["confident", "candidates", "private", "helped"].map((name) => ({
      name,
      values: counted.find((column) => column.name === name)?.counts ?? subjects.map(() => Number.NaN),
    })),
    { name: "response", values: subjects.map(({ response }) => response) },
    ...(result.groups ? [{ name: "group", values: result.groups.ofSubject }] : []),
  ];
}
