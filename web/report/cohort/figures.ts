import { heatMap } from "../../charts/heat-map.ts";
import type { CohortResult, Recurring } from "../../engine/cohort/cohort.ts";
import { type SubjectSummary, tier } from "../../engine/runtime/core.ts";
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
  /** The rows that were tested, most recurrent first. */
  order: Uint32Array;
  bySubject: SubjectSummary[];
}

export const geneLevel = (result: CohortResult): CohortLevel => ({
  noun: "gene",
  name: (gene) => geneName(result, gene),
  recurrence: result.recurrence,
  order: result.recurrence.order,
  bySubject: result.subjects.map(({ genes }) => genes),
});

export function pathwayLevel({ pathways, subjects }: CohortResult): CohortLevel | undefined {
  if (!pathways) return undefined;
  const { names, recurrence } = pathways;
  const order = testedSets(recurrence);
  const bySubject = subjects.flatMap((subject) => subject.pathways ?? []);
  return order.length > 0 ? { noun: "pathway", name: (set) => names[set], recurrence, order, bySubject } : undefined;
}

export const mapRows = 25;
const mostPatientsForCellTips = 50;

/**
 * Some rows by every patient. With `isPickable`, a `data-pick` is a patient's position and, where cells are large
 * enough to aim at, a comma and the row.
 */
function patientMap(result: CohortResult, level: CohortLevel, rows: number[], isPickable: boolean) {
  const { subjects, conditions } = result;
  const { name, noun, bySubject } = level;
  const direction = directionWords(conditions);
  const value = (row: number, patient: number) => bySubject[patient].change[rows[row]];
  const tierAt = (row: number, patient: number) => bySubject[patient].tiers[rows[row]];
  const reach = noun === "gene" ? 5 : 1.5;
  const cellTarget = (row: number, patient: number) => {
    const change = value(row, patient);
    const words = Number.isNaN(change) ? "not tested" : `${direction(change)} (${fixed(change)})`;
    const tip = `${subjects[patient].name}, ${name(rows[row])}: ${words}. ${tierLabel(tierAt(row, patient))}`;
    return { tip, pick: `${patient},${rows[row]}` };
  };
  const columnTarget = (patient: number) => ({ tip: subjects[patient].name, pick: String(patient) });
  const draw: Figure["draw"] = (options) =>
    heatMap(options, {
      rows: rows.map(name),
      columns: subjects.map((subject) => subject.name),
      rowHeight: 18,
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

/** The first rows of `order`, those mostly higher above those mostly lower. */
export function recurrenceFigure(
  result: CohortResult,
  level: CohortLevel,
  order = level.order,
  isPickable = false,
): Figure {
  const { noun, recurrence } = level;
  const isLower = (row: number) => Number(recurrence.lower[row] > recurrence.higher[row]);
  const rows = [...order.subarray(0, mapRows)].sort((a, b) => isLower(a) - isLower(b));
  return {
    name: `${noun}s-by-patients`,
    title: `${noun === "gene" ? "Genes" : "Pathways"} by patients`,
    caption: `The first ${noun}s of the table, in every patient. A row of one colour is a change that they share.`,
    ...patientMap(result, level, rows, isPickable),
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
  "A change is private when it is in a tier for one patient only, and lies far outside what the other patients show.";

export function privateFigure(result: CohortResult, order = privateGenes(result), isPickable = false): Figure {
  return {
    name: "private-by-patients",
    title: "Private changes by patients",
    caption: "The largest private changes, patient by patient, as far as there is room. The mark shows whose it is.",
    ...patientMap(result, geneLevel(result), leadingPrivateGenes(result, order, mapRows), isPickable),
  };
}
