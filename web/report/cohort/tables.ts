import type { CohortResult, Recurring } from "../../engine/cohort/cohort.ts";
import type { SubjectSummary } from "../../engine/runtime/core.ts";
import { tiersMade } from "../../engine/steps/record.ts";
import type { Table } from "../../files/write/table.ts";
import type { Conditions } from "../../model/design.ts";
import { directionWords, geneColumns, inOrder, tableOf, tierName, wordsFor } from "../document/columns.ts";
import { soughtPrivate } from "./text.ts";

/** The way that a gene or pathway goes in most of the patients in whom it changed. */
export function recurringDirection(conditions: Conditions, { higher, lower }: Recurring): (row: number) => string {
  const direction = directionWords(conditions);
  return (row) => (higher[row] > 0 && higher[row] === lower[row] ? "mixed" : direction(higher[row] - lower[row]));
}

function recurrenceColumns({ conditions, subjects }: CohortResult, counts: Recurring, order: Uint32Array): Table {
  return [
    { name: "direction", values: wordsFor(order, recurringDirection(conditions, counts)) },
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
  { names, recurrence }: NonNullable<CohortResult["pathways"]>,
  order = testedSets(recurrence),
): Table {
  return [
    { name: "pathway", values: wordsFor(order, (set) => names[set]) },
    ...recurrenceColumns(result, recurrence, order),
  ];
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
    ...["confident", "candidates", "private"].map((name) => ({
      name,
      values: counted.find((column) => column.name === name)?.counts ?? subjects.map(() => Number.NaN),
    })),
  ];
}
