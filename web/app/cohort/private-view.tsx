import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { privateFigure, privateMeaning } from "../../report/cohort/figures.ts";
import { privateCounts, privateGenes, privateTable, soughtPrivate } from "../../report/cohort/tables.ts";
import { geneName } from "../../report/document/columns.ts";
import { fixed } from "../../report/document/numbers.ts";
import { fewestForPrivate } from "../../settings/methods.ts";
import { directionColumn, tierColumn } from "../compare/tier-parts.tsx";
import { Empty } from "../parts/card.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { go } from "../state/settings.ts";
import { openPatient, openPicked } from "./open-patient.ts";
import { placeIn } from "./place.ts";

function privateColumns(result: CohortResult): Column[] {
  const { subjects, recurrence, conditions } = result;
  const owner = (gene: number) => subjects[recurrence.privateTo[gene]];
  const signed = (gene: number) => owner(gene).genes.tiers[gene];
  return [
    textColumn("Gene", 7, (gene) => geneName(result, gene)),
    textColumn("Patient", 11, (gene) => owner(gene).name),
    tierColumn(signed),
    directionColumn(conditions, signed),
    numberColumn("Change (log2)", 8, (gene) => owner(gene).genes.change[gene], fixed),
    numberColumn("Cohort's median", 9, (gene) => recurrence.medianChange[gene], fixed),
  ];
}

function NonePrivate({ wasSought }: { wasSought: boolean }) {
  return (
    <Empty
      title={
        wasSought
          ? "No change is private to one patient"
          : `Private changes need ${fewestForPrivate} patients or more, and a confident tier`
      }
    >
      <p>{privateMeaning}</p>
      <button type="button" class="primary" onClick={() => go({ view: "genes" })}>
        See what is shared
      </button>
    </Empty>
  );
}

export function PrivateView({ result }: { result: CohortResult }) {
  const { subjects, recurrence } = result;
  const place = placeIn(result, "private");
  const patient = place.patient.value < subjects.length ? place.patient.value : -1;
  const [order, counts, columns] = useMemo(
    () => [privateGenes(result), privateCounts(result), privateColumns(result)] as const,
    [result],
  );
  const keep = useMemo(
    () => (gene: number) => patient < 0 || recurrence.privateTo[gene] === patient,
    [recurrence, patient],
  );
  const table = useRows(order, columns, result, keep, place);
  const figure = useMemo(() => privateFigure(result, table.rows, true), [result, table.rows]);
  if (order.length === 0) return <NonePrivate wasSought={soughtPrivate(result)} />;
  return (
    <>
      <TableCard
        title="Private changes"
        about={`${privateMeaning} Choose a gene to open it in that patient.`}
        noun="gene"
        name="private"
        build={(rows) => privateTable(result, rows)}
        table={table}
        onOpen={(gene) => openPatient(result, recurrence.privateTo[gene], "gene", gene)}
        filters={
          <select
            aria-label="Patient"
            value={patient}
            onChange={({ currentTarget }) => {
              place.patient.value = Number(currentTarget.value);
            }}
          >
            <option value={-1}>All patients</option>
            {subjects.map(({ name }, position) => (
              <option key={name} value={position}>
                {name} ({counts[position]})
              </option>
            ))}
          </select>
        }
      />
      {table.rows.length > 0 && (
        <div class="patient-map">
          <FigureCard figure={figure} onPick={openPicked(result, "gene")} />
        </div>
      )}
    </>
  );
}
