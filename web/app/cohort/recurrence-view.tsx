import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { counted } from "../../model/wording.ts";
import { geneLevel, responseFigure } from "../../report/cohort/figures.ts";
import { recurrenceTable } from "../../report/cohort/tables.ts";
import { sharedMeaning } from "../../report/cohort/text.ts";
import { geneTierMeanings } from "../../report/document/tier-words.ts";
import { PasteList } from "../compare/marking-parts.tsx";
import { CutCard } from "../compare/setting-cards.tsx";
import { TierKey } from "../compare/tier-parts.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { currentRow, textColumn, useRows } from "../parts/use-rows.ts";
import { MapCard } from "./map-card.tsx";
import { openPicked } from "./open-patient.ts";
import { PatientsCard } from "./patients-card.tsx";
import { placeIn } from "./place.ts";
import { SharedGeneCard } from "./shared-gene-card.tsx";
import { recurrenceColumns } from "./test-columns.tsx";

/** A map of more chosen genes than this would be taller than a screen or two. */
const mostChosen = 100;

/** Genes across the patients. The map follows the table's search and order. */
export function RecurrenceView({ result }: { result: CohortResult }) {
  const level = useMemo(() => geneLevel(result), [result]);
  const place = placeIn(result, "genes");
  const chosen = place.chosen.value;
  const columns = useMemo(
    () => [textColumn("Gene", 7, level.name), ...recurrenceColumns(result, level.recurrence)],
    [result, level],
  );
  const keep = useMemo(() => chosen && ((row: number) => chosen.has(row)), [chosen]);
  const table = useRows(level.order, columns, result, keep, place);
  const response = useMemo(() => responseFigure(result), [result]);
  const open = (row?: number) => {
    place.row.value = row;
  };
  const choose = (rows?: number[], note = "") => {
    place.listNote.value = note;
    place.chosen.value = rows && new Set(rows);
  };
  const current = currentRow(table, place.row.value);
  const list = chosen ? (
    <button type="button" onClick={() => choose()}>
      Clear your list of {counted(chosen.size, "gene")}
    </button>
  ) : (
    <PasteList features={result} onList={choose} />
  );
  return (
    <>
      <div class="main-and-side">
        <TableCard
          title="Shared genes, surest first"
          about={sharedMeaning}
          noun="gene"
          name="recurrence"
          build={(rows) => recurrenceTable(result, rows)}
          table={table}
          current={current}
          onOpen={open}
          onMove={open}
          filters={list}
          footer={<TierKey meanings={{ confident: geneTierMeanings(result.record).confident }} />}
        >
          {chosen && place.listNote.value && (
            <p class="help" role="status">
              {place.listNote.value}
            </p>
          )}
        </TableCard>
        {current !== undefined && <SharedGeneCard result={result} gene={current} />}
      </div>
      {table.rows.length > 0 && (
        <div class="patient-map">
          <MapCard
            result={result}
            level={level}
            order={table.rows}
            most={chosen && mostChosen}
            isClustered={place.isClustered}
          />
        </div>
      )}
      <div class={response ? "cards" : ""}>
        {response && <FigureCard figure={response} onPick={openPicked(result, "gene")} />}
        <PatientsCard result={result} />
      </div>
      <CutCard />
    </>
  );
}
