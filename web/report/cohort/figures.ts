import { agreementColour, levelColour, levelLegend } from "../../charts/colours.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { waterfallChart } from "../../charts/waterfall.ts";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { Recurring } from "../../engine/cohort/recurrence.ts";
import { type SubjectSummary, tier } from "../../engine/runtime/core.ts";
import { type Annotation, annotationsOf } from "../../model/annotations.ts";
import { type Collection, collectionsIn } from "../document/collections.ts";
import { directionWords, geneName, tableOf, tierName } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { fixed } from "../document/numbers.ts";
import { tierLabel } from "../document/tier-words.ts";
import { privateGenes, testedSets } from "./tables.ts";

/** A cohort's genes, or its pathways: the two are shown alike. */
export interface CohortLevel {
  noun: "gene" | "pathway";
  name(row: number): string;
  recurrence: Recurring;
  /** The rows that were tested, best first. */
  order: Uint32Array;
  bySubject: SubjectSummary[];
  /** Pathways are shown one collection at a time. */
  collection?: Collection;
}

export const geneLevel = (result: CohortResult): CohortLevel => ({
  noun: "gene",
  name: (gene) => geneName(result, gene),
  recurrence: result.recurrence,
  order: result.recurrence.order,
  bySubject: result.subjects.map(({ genes }) => genes),
});

export function pathwayLevels({ pathways, subjects }: CohortResult): (CohortLevel & { collection: Collection })[] {
  if (!pathways) return [];
  const { titles, recurrence } = pathways;
  const bySubject = subjects.flatMap((subject) => subject.pathways ?? []);
  return collectionsIn(pathways, testedSets(recurrence)).map((collection) => ({
    noun: "pathway",
    name: (set) => titles[set],
    recurrence,
    order: collection.heads,
    bySubject,
    collection,
  }));
}

export const groupAnnotation = ({ groups, record }: CohortResult): Annotation | undefined =>
  groups && { name: record.design.groupColumn ?? "group", levels: groups.labels, values: groups.ofSubject };

/** The patients' groups, and the sheet's other columns that tell them apart. */
export function patientAnnotations(result: CohortResult): Annotation[] {
  const byName = new Map(result.samples.map((sample) => [sample.name, sample]));
  const items = result.subjects.map(({ baselineSample, caseSample }) =>
    [baselineSample, caseSample].flatMap((name) => byName.get(name) ?? []),
  );
  const group = groupAnnotation(result);
  const others = annotationsOf(result.record.design.table, items).filter(({ name }) => name !== group?.name);
  // More strips than this would need a legend taller than the map.
  return [...(group ? [group] : []), ...others].slice(0, 4);
}

export const mapRows = 25;
const mostPatientsForCellTips = 50;

/**
 * Some rows by every patient. With `isPickable`, a `data-pick` is a patient's position and, where cells are large
 * enough to aim at, a comma and the row.
 */
function patientMap(
  result: CohortResult,
  level: CohortLevel,
  rows: number[],
  isPickable: boolean,
  patients = [...result.subjects.keys()],
) {
  const { conditions } = result;
  const { name, noun } = level;
  const [subjects, bySubject] = [patients.map((i) => result.subjects[i]), patients.map((i) => level.bySubject[i])];
  const annotations = patientAnnotations(result).map((one) => ({ ...one, values: patients.map((i) => one.values[i]) }));
  const direction = directionWords(conditions);
  const value = (row: number, patient: number) => bySubject[patient].change[rows[row]];
  const tierAt = (row: number, patient: number) => bySubject[patient].tiers[rows[row]];
  const reach = noun === "gene" ? 5 : 1.5;
  const cellTarget = (row: number, patient: number) => {
    const change = value(row, patient);
    const words = Number.isNaN(change) ? "not tested" : `${direction(change)} (${fixed(change)})`;
    const tip = `${subjects[patient].name}, ${name(rows[row])}: ${words}. ${tierLabel(tierAt(row, patient))}`;
    return { tip, pick: `${patients[patient]},${rows[row]}` };
  };
  const columnTarget = (patient: number) => ({ tip: subjects[patient].name, pick: String(patients[patient]) });
  const draw: Figure["draw"] = (options) =>
    heatMap(options, {
      rows: rows.map(name),
      columns: subjects.map((subject) => subject.name),
      rowHeight: 18,
      fills: true,
      annotations,
      value,
      mark: (row, patient) => ([undefined, "ring", "dot"] as const)[Math.abs(tierAt(row, patient))],
      legend: [
        { label: tierLabel(tier.confident), colour: "currentColor" },
        { label: tierLabel(tier.candidate), colour: "currentColor", shape: "ring" },
      ],
      ramp: {
        label: `${noun === "gene" ? "Change" : "Mean change of its genes"} (log2 fold)`,
        domain: [-reach, reach],
        ends: [`−${reach}, ${direction(-1)}`, `+${reach}, ${direction(1)}`],
      },
      ...(isPickable && (subjects.length <= mostPatientsForCellTips ? { cellTarget } : { columnTarget })),
    });
  const cells = () => [...rows.keys()].flatMap((row) => subjects.map((_, patient) => [row, patient] as const));
  const data = () =>
    tableOf(cells(), {
      [noun]: ([row]) => name(rows[row]),
      subject: ([, patient]) => subjects[patient].name,
      log2fc: (cell) => value(...cell),
      direction: (cell) => direction(value(...cell)),
      tier: (cell) => tierName(tierAt(...cell)),
    });
  return { wide: true, draw, data };
}

/** The first rows of `order`, those that mostly rose above those that mostly fell. */
export function leadingRows({ recurrence }: CohortLevel, order: Uint32Array, most = mapRows): number[] {
  const isLower = (row: number) => Number(recurrence.fell[row] > recurrence.rose[row]);
  return [...order.subarray(0, most)].sort((a, b) => isLower(a) - isLower(b));
}

export function recurrenceFigure(
  result: CohortResult,
  level: CohortLevel,
  {
    rows = leadingRows(level, level.order),
    patients,
    isPickable = false,
  }: { rows?: number[]; patients?: number[]; isPickable?: boolean } = {},
): Figure {
  const { noun } = level;
  return {
    name: `${noun}s-by-patients${level.collection?.suffix ?? ""}`,
    title: `${noun === "gene" ? "Genes" : "Pathways"} by patients`,
    caption: `The first ${noun}s of the table, in every patient. A row of one colour is a change that they share.`,
    ...patientMap(result, level, rows, isPickable, patients),
  };
}

/** Absent when the patients share too little for a response to be measured. */
export function responseFigure(result: CohortResult): Figure | undefined {
  const by = patientAnnotations(result).at(0);
  const bars = result.subjects
    .map(({ name, response }, i) => ({
      label: name,
      value: response,
      colour: by ? levelColour(by, by.values[i]) : agreementColour,
      note: fixed(response),
      pick: String(i),
    }))
    .filter(({ value }) => !Number.isNaN(value));
  if (bars.length === 0) return undefined;
  return {
    name: "responses",
    title: "Who responded",
    caption: "Each patient's change along the one that they share. 1 is typical, and 0 is no response.",
    draw: (options) => waterfallChart(options, bars, { axis: "Response", usual: 1, legend: by && levelLegend(by) }),
    data: () => tableOf(bars, { subject: ({ label }) => label, response: ({ value }) => value }),
  };
}

/** Each patient's largest private change, then each one's second, and so on while there is room. */
export function leadingPrivateGenes(
  { recurrence: { privateTo } }: CohortResult,
  order: Uint32Array,
  most: number,
): number[] {
  const seen = new Map<number, number>();
  const turns = Array.from(order, (gene, place) => {
    const turn = (seen.get(privateTo[gene]) ?? 0) + 1;
    seen.set(privateTo[gene], turn);
    return { gene, place, turn };
  });
  const chosen = turns.sort((a, b) => a.turn - b.turn).slice(0, most);
  return chosen.sort((a, b) => a.place - b.place).map(({ gene }) => gene);
}

export const privateMeaning =
  "A change is private when it is confident in one patient, and the others plainly did not change that way.";

export function privateFigure(result: CohortResult, order = privateGenes(result), isPickable = false): Figure {
  return {
    name: "private-by-patients",
    title: "Private changes by patients",
    caption: "The largest private changes, patient by patient, as far as there is room. The mark shows whose it is.",
    ...patientMap(result, geneLevel(result), leadingPrivateGenes(result, order, mapRows), isPickable),
  };
}
