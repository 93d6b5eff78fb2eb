import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { tiersMade } from "../../engine/steps/record.ts";
import { matchWords } from "../../model/features.ts";
import { counted } from "../../model/wording.ts";
import { type CohortLevel, responseFigure } from "../../report/cohort/figures.ts";
import { leanOf, pathwayRecurrenceTable, recurrenceTable, tallyWords } from "../../report/cohort/tables.ts";
import { sharedMeaning } from "../../report/cohort/text.ts";
import { geneTierMeanings, pathwayTierMeanings } from "../../report/document/tier-words.ts";
import { PasteList } from "../compare/marking-parts.tsx";
import { directionClass, TierKey } from "../compare/tier-parts.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { MapCard } from "./map-card.tsx";
import { openPicked } from "./open-patient.ts";
import { PatientsCard } from "./patients-card.tsx";
import { placeIn } from "./place.ts";
import { SharedGeneCard } from "./shared-gene-card.tsx";
import { testColumns } from "./test-columns.ts";

function recurrenceColumns(result: CohortResult, { noun, name, recurrence }: CohortLevel): Column[] {
  const { rose, fell, confidentHigher, confidentLower } = recurrence;
  const ofAll = (count: number) => (count > 0 ? `${count} of ${result.subjects.length}` : "0");
  const tally = (row: number) => (
    <span class={directionClass(leanOf(recurrence, row))}>{tallyWords(result, recurrence, row)}</span>
  );
  return [
    noun === "gene" ? textColumn("Gene", 7, name) : textColumn("Pathway", 15, name),
    { title: "Patients", width: 8.5, descending: true, value: (row) => rose[row] - fell[row], cell: tally },
    ...testColumns("Change (log2)", recurrence.shared),
    ...(tiersMade(result.record).confident
      ? [numberColumn("Confident in", 6.25, (row) => confidentHigher[row] + confidentLower[row], ofAll)]
      : []),
  ];
}

/** A map of more chosen genes than this would be taller than a screen or two. */
const mostChosen = 100;

/** Genes or pathways across the patients. The map follows the table's search and order. */
export function RecurrenceView({ result, level }: { result: CohortResult; level: CohortLevel }) {
  const { noun, order } = level;
  const sets = noun === "pathway" ? result.pathways : undefined;
  const place = placeIn(result, sets ? "pathways" : "genes");
  const chosen = place.chosen.value;
  const columns = useMemo(() => recurrenceColumns(result, level), [result, level]);
  const keep = useMemo(() => chosen && ((row: number) => chosen.has(row)), [chosen]);
  const table = useRows(
    order,
    columns,
    sets ? [sets.names, sets.descriptions] : [result.genes, result.symbols],
    keep,
    place,
  );
  const response = useMemo(() => responseFigure(result), [result]);
  const open = (row?: number) => {
    place.row.value = row;
  };
  const choose = (rows?: number[]) => {
    place.chosen.value = rows && new Set(rows);
  };
  const current = table.rows.find((row) => row === place.row.value) ?? table.rows.at(0);
  const list = chosen ? (
    <button type="button" onClick={() => choose()}>
      Clear your list of {counted(chosen.size, "gene")}
    </button>
  ) : (
    <PasteList features={result} onList={choose} />
  );
  return (
    <>
      <div class={sets ? "" : "main-and-side"}>
        <TableCard
          title={`Shared ${noun}s, surest first`}
          about={`${sharedMeaning} ${sets ? `Gene sets: ${matchWords(sets.match)}` : ""}`}
          noun={noun}
          name={sets ? "pathways" : "recurrence"}
          build={(rows) => (sets ? pathwayRecurrenceTable(result, sets, rows) : recurrenceTable(result, rows))}
          table={table}
          {...(!sets && { current, onOpen: open, onMove: open, filters: list })}
          footer={
            <TierKey
              meanings={{ confident: (sets ? pathwayTierMeanings : geneTierMeanings)(result.record).confident }}
            />
          }
        />
        {!sets && current !== undefined && <SharedGeneCard result={result} gene={current} />}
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
      {!sets && (
        <div class={response ? "cards" : ""}>
          {response && <FigureCard figure={response} onPick={openPicked(result, noun)} />}
          <PatientsCard result={result} />
        </div>
      )}
    </>
  );
}
