import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { patientCounts, subjectsTable } from "../../report/cohort/tables.ts";
import { fixed } from "../../report/document/numbers.ts";
import { TableCard } from "../parts/table-card.tsx";
import { numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { openPatient } from "./open-patient.ts";

export function PatientsCard({ result }: { result: CohortResult }) {
  const { order, columns, names } = useMemo(() => {
    const { subjects } = result;
    const columns = [
      textColumn("Patient", 6, (i) => subjects[i].name),
      ...(subjects.some(({ response }) => !Number.isNaN(response))
        ? [numberColumn("Response", 5.5, (i) => subjects[i].response, fixed)]
        : []),
      ...patientCounts(result).map(({ title, counts }) =>
        numberColumn(title, 1.5 + Math.min(title.length, 10) / 2.1, (i) => counts[i]),
      ),
    ];
    return { order: Uint32Array.from(subjects.keys()), columns, names: subjects.map(({ name }) => name) };
  }, [result]);
  const table = useRows(order, columns, [names]);
  const build = (rows: Uint32Array) =>
    subjectsTable(result).map(({ name, values }) => ({ name, values: Array.from(rows, (row) => values[row]) }));
  return (
    <TableCard
      title="Patients"
      about="Genes in each tier. Choose a patient to open their result."
      noun="patient"
      name="subjects"
      build={build}
      table={table}
      onOpen={(position) => openPatient(result, position)}
    />
  );
}
