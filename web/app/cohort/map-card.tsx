import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { type CohortLevel, leadingRows, recurrenceFigure } from "../../report/cohort/figures.ts";
import { FigureCard } from "../parts/figure-card.tsx";
import { useTask } from "../parts/use-task.ts";
import { engine } from "../state/workers.ts";
import { openPicked } from "./open-patient.ts";

interface MapCardProps {
  result: CohortResult;
  level: CohortLevel;
  /** The table's rows, of which the first are drawn. */
  order: Uint32Array;
  most?: number;
  isClustered: Signal<boolean>;
}

async function clustered({ bySubject }: CohortLevel, rows: number[], signal: AbortSignal) {
  const byRow = rows.map((row) => Float64Array.from(bySubject, ({ change }) => change[row]));
  const byPatient = bySubject.map(({ change }) => Float64Array.from(rows, (row) => change[row]));
  const [places, patients] = await Promise.all([byRow, byPatient].map((points) => engine.cluster(points, { signal })));
  return { rows: Array.from(places, (place) => rows[place]), patients: [...patients] };
}

export function MapCard({ result, level, order, most, isClustered }: MapCardProps) {
  const rows = useMemo(() => leadingRows(level, order, most), [level, order, most]);
  const wanted = isClustered.value;
  const { value, busy } = useTask(
    async (signal) => (wanted ? clustered(level, rows, signal) : undefined),
    [level, rows, wanted],
  );
  const layout = busy ? undefined : value;
  const figure = useMemo(
    () => recurrenceFigure(result, level, { rows, ...layout, isPickable: true }),
    [result, level, rows, layout],
  );
  const toggle = () => {
    isClustered.value = !wanted;
  };
  return (
    <FigureCard figure={figure} onPick={openPicked(result, level.noun)}>
      <div class="table-tools">
        <label class="check">
          <input type="checkbox" checked={wanted} onChange={toggle} /> Cluster the rows and patients
        </label>
        <span class="help">Click a column to open that patient.</span>
      </div>
    </FigureCard>
  );
}
