import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { Recurring } from "../../engine/cohort/recurrence.ts";
import type { SharedChange } from "../../engine/runtime/core.ts";
import { tiersMade } from "../../engine/steps/record.ts";
import { leanOf, tallyWords } from "../../report/cohort/tables.ts";
import { intervalOf } from "../../report/document/columns.ts";
import { fixed } from "../../report/document/numbers.ts";
import { directionClass } from "../compare/tier-parts.tsx";
import { type Column, numberColumn } from "../parts/use-rows.ts";

/** A test's effect, interval and false discovery rate. */
export const testColumns = (title: string, { log2fc, lower, upper, fdr }: SharedChange): Column[] => [
  numberColumn(title, 6, (row) => log2fc[row], fixed),
  { ...numberColumn("95% interval", 7.5, (row) => lower[row]), cell: (row) => intervalOf(lower[row], upper[row]) },
  { ...numberColumn("FDR", 5, (row) => fdr[row]), descending: false },
];

/** What follows the name of a gene or pathway. */
export function recurrenceColumns(result: CohortResult, recurrence: Recurring): Column[] {
  const { rose, fell, confidentHigher, confidentLower } = recurrence;
  const ofAll = (count: number) => (count > 0 ? `${count} of ${result.subjects.length}` : "0");
  const tally = (row: number) => (
    <span class={directionClass(leanOf(recurrence, row))}>{tallyWords(result, recurrence, row)}</span>
  );
  return [
    { title: "Patients", width: 8.5, descending: true, value: (row) => rose[row] - fell[row], cell: tally },
    ...testColumns("Change (log2)", recurrence.shared),
    ...(tiersMade(result.record).confident
      ? [numberColumn("Confident in", 6.25, (row) => confidentHigher[row] + confidentLower[row], ofAll)]
      : []),
  ];
}
