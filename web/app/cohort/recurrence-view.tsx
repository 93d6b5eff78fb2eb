import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { tiersMade } from "../../engine/steps/record.ts";
import { matchWords } from "../../model/features.ts";
import { type CohortLevel, recurrenceFigure } from "../../report/cohort/figures.ts";
import { pathwayRecurrenceTable, recurrenceTable, recurringDirection } from "../../report/cohort/tables.ts";
import { fixed } from "../../report/document/numbers.ts";
import { geneTierMeanings, pathwayTierMeanings } from "../../report/document/tier-words.ts";
import { directionColumn, TierKey } from "../compare/tier-parts.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { openPicked } from "./open-patient.ts";
import { PatientsCard } from "./patients-card.tsx";

function recurrenceColumns(
  { conditions, subjects, record }: CohortResult,
  { noun, name, recurrence }: CohortLevel,
): Column[] {
  const { higher, lower, confidentHigher, confidentLower, medianChange } = recurrence;
  const ofAll = (count: number) => (count > 0 ? `${count} of ${subjects.length}` : "0");
  return [
    noun === "gene" ? textColumn("Gene", 7, name) : textColumn("Pathway", 15, name),
    directionColumn(conditions, (row) => higher[row] - lower[row], recurringDirection(conditions, recurrence)),
    numberColumn("Higher in", 6.25, (row) => higher[row], ofAll),
    numberColumn("Lower in", 6.25, (row) => lower[row], ofAll),
    ...(tiersMade(record).confident
      ? [numberColumn("Confident in", 6.25, (row) => confidentHigher[row] + confidentLower[row], ofAll)]
      : []),
    numberColumn("Median change", 5.25, (row) => medianChange[row], fixed),
  ];
}

/** Genes or pathways across the patients. The map follows the table's search and order. */
export function RecurrenceView({ result, level }: { result: CohortResult; level: CohortLevel }) {
  const { noun, order } = level;
  const sets = noun === "pathway" ? result.pathways : undefined;
  const columns = useMemo(() => recurrenceColumns(result, level), [result, level]);
  const table = useRows(order, columns, sets ? [sets.names, sets.descriptions] : [result.genes, result.symbols]);
  const figure = useMemo(() => recurrenceFigure(result, level, table.rows, true), [result, level, table.rows]);
  const recurrence = (
    <TableCard
      title={`Recurring ${noun}s`}
      about={`In how many patients each is in a tier, and its median change (log2). ${sets ? `Gene sets: ${matchWords(sets.match)}` : ""}`}
      noun={noun}
      name={sets ? "pathways" : "recurrence"}
      build={(rows) => (sets ? pathwayRecurrenceTable(result, sets, rows) : recurrenceTable(result, rows))}
      table={table}
      footer={<TierKey meanings={(sets ? pathwayTierMeanings : geneTierMeanings)(result.record)} />}
    />
  );
  return (
    <>
      <div class="patient-map">
        <FigureCard figure={figure} onPick={openPicked(result, noun)}>
          <p class="help">Click a column to open that patient.</p>
        </FigureCard>
      </div>
      <div class="main-and-side">
        {recurrence}
        <PatientsCard result={result} />
      </div>
    </>
  );
}
