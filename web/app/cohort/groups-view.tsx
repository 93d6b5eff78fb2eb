import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { groupDirection, groupOrder, groupsTable } from "../../report/cohort/tables.ts";
import { groupsMeaning } from "../../report/cohort/text.ts";
import { geneName } from "../../report/document/columns.ts";
import { Empty } from "../parts/card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { currentRow, textColumn, useRows } from "../parts/use-rows.ts";
import { GroupColumn } from "../samples/column-uses.tsx";
import { go } from "../state/settings.ts";
import { placeIn } from "./place.ts";
import { SharedGeneCard } from "./shared-gene-card.tsx";
import { testColumns } from "./test-columns.tsx";

function TestedGroups({ result, groups }: { result: CohortResult; groups: NonNullable<CohortResult["groups"]> }) {
  const place = placeIn(result, "groups");
  const order = useMemo(() => groupOrder(groups), [groups]);
  const columns = useMemo(
    () => [
      textColumn("Gene", 7, (gene) => geneName(result, gene)),
      textColumn("Its change is", 10, (gene) => groupDirection(groups, gene)),
      ...testColumns("Difference (log2)", groups.test),
    ],
    [result, groups],
  );
  const table = useRows(order, columns, result, undefined, place);
  const current = currentRow(table, place.row.value);
  const open = (row: number) => {
    place.row.value = row;
  };
  return (
    <div class="main-and-side">
      <TableCard
        title={`${groups.labels[1]} against ${groups.labels[0]}`}
        about={groupsMeaning(groups)}
        noun="gene"
        name="groups"
        build={(rows) => groupsTable(result, groups, rows)}
        table={table}
        current={current}
        onOpen={open}
        onMove={open}
      />
      {current !== undefined && <SharedGeneCard result={result} gene={current} />}
    </div>
  );
}

export function GroupsView({ result }: { result: CohortResult }) {
  if (result.groups) return <TestedGroups result={result} groups={result.groups} />;
  return (
    <Empty title="Does the change differ between two groups of patients?">
      <GroupColumn design={result.record.asked.design} />
      <button type="button" onClick={() => go({ view: "data" })}>
        Mark the groups by hand
      </button>
    </Empty>
  );
}
