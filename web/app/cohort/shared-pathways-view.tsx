import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { SharedPathways } from "../../engine/cohort/pathways.ts";
import { type CohortLevel, pathwayLevels } from "../../report/cohort/figures.ts";
import { pathwayRecurrenceTable } from "../../report/cohort/tables.ts";
import { sharedMeaning } from "../../report/cohort/text.ts";
import { type Collection, fitWords, withFolded } from "../../report/document/collections.ts";
import { pathwayTierMeanings } from "../../report/document/tier-words.ts";
import { CollectionPicker, pathwayColumn, SetDetail, shownCollection } from "../compare/collection-parts.tsx";
import { NoPathways } from "../compare/no-pathways.tsx";
import { TierKey } from "../compare/tier-parts.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { currentRow, useRows } from "../parts/use-rows.ts";
import { go } from "../state/settings.ts";
import { MapCard } from "./map-card.tsx";
import { placeIn } from "./place.ts";
import { recurrenceColumns } from "./test-columns.tsx";

interface TestedProps {
  result: CohortResult;
  sets: SharedPathways;
  all: Collection[];
  level: CohortLevel & { collection: Collection };
}

function TestedPathways({ result, sets, all, level }: TestedProps) {
  const { collection } = level;
  const place = placeIn(result, "pathways");
  const columns = useMemo(() => [pathwayColumn(sets), ...recurrenceColumns(result, sets.recurrence)], [result, sets]);
  // A search also finds the sets that are folded away.
  const order = place.query.value ? collection.order : collection.heads;
  const table = useRows(order, columns, [sets.titles, sets.names, sets.descriptions], undefined, place);
  const chosen = place.row.value ?? -1;
  const current = !table.query && collection.order.includes(chosen) ? chosen : currentRow(table, chosen);
  const open = (set: number) => {
    place.row.value = set;
  };
  const openGene = (set: number, gene: number) => {
    const genes = placeIn(result, "genes");
    [genes.chosen.value, genes.row.value] = [new Set(sets.rows[set]), gene];
    [genes.listNote.value, genes.query.value] = [`The genes of ${sets.titles[set]}.`, ""];
    go({ view: "genes" });
  };
  return (
    <>
      <TableCard
        title="Shared pathways, surest first"
        about={`${sharedMeaning} ${fitWords(sets, collection)}`}
        noun="pathway"
        name="pathways"
        build={(rows) => pathwayRecurrenceTable(result, sets, withFolded(sets, collection, rows))}
        table={table}
        current={current}
        onOpen={open}
        onMove={open}
        filters={<CollectionPicker features={result} all={all} shown={collection} />}
        footer={<TierKey meanings={{ confident: pathwayTierMeanings(result.record).confident }} />}
      />
      {current !== undefined && (
        <SetDetail
          features={result}
          sets={sets}
          collection={collection}
          set={current}
          log2fc={result.recurrence.shared.log2fc}
          onGene={(gene) => openGene(current, gene)}
          onSet={open}
        />
      )}
      {table.rows.length > 0 && (
        <div class="patient-map">
          <MapCard result={result} level={level} order={table.rows} isClustered={place.isClustered} />
        </div>
      )}
    </>
  );
}

export function SharedPathwaysView({ result }: { result: CohortResult }) {
  const levels = useMemo(() => pathwayLevels(result), [result]);
  const all = levels.map(({ collection }) => collection);
  const level = levels.find(({ collection }) => collection === shownCollection(all));
  const { pathways } = result;
  if (!pathways || !level) return <NoPathways features={result} sets={pathways} />;
  return <TestedPathways result={result} sets={pathways} all={all} level={level} />;
}
