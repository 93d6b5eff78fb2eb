import { useEffect, useMemo, useState } from "preact/hooks";
import type { SharedGenes } from "../../engine/cohort/cohort.ts";
import { sharedMeaning, sharedSoFarText } from "../../report/cohort/text.ts";
import { geneName } from "../../report/document/columns.ts";
import { Said } from "../parts/said.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { textColumn, useRows } from "../parts/use-rows.ts";
import { placeIn } from "./place.ts";
import { testColumns } from "./test-columns.tsx";
import "./cohort.css";

function SharedTable({ shared }: { shared: SharedGenes }) {
  const { test, order } = shared;
  const columns = useMemo(
    () => [textColumn("Gene", 7, (gene) => geneName(shared, gene)), ...testColumns("Change (log2)", test)],
    [shared],
  );
  const table = useRows(order, columns, shared, undefined, placeIn(shared, "genes"));
  return (
    <div class="stack early">
      <section class="summary">
        <p class="lead">
          <Said>{sharedSoFarText(shared)}</Said>
        </p>
        <p>Each patient's own answer, and the checks of the samples, will follow.</p>
      </section>
      <TableCard title="Shared genes, surest first" about={sharedMeaning} noun="gene" table={table} />
    </div>
  );
}

/** A small cohort is finished within this time, and nothing flashes by. */
const patienceMilliseconds = 700;

/** The paired test, while the patients are still being computed. */
export function SharedSoFar({ shared }: { shared: SharedGenes }) {
  const [hasWaited, setHasWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), patienceMilliseconds);
    return () => clearTimeout(timer);
  }, []);
  return hasWaited && shared.order.length > 0 ? <SharedTable shared={shared} /> : null;
}
