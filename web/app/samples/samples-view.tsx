import type { Dataset } from "../../model/dataset.ts";
import { Busy } from "../parts/busy.tsx";
import { useTask } from "../parts/use-task.ts";
import { settings, view } from "../state/settings.ts";
import { engine } from "../state/workers.ts";
import { AssignmentGrid } from "./assignment-grid.tsx";
import { NextStep } from "./next-step.tsx";
import { SimulationCard } from "./simulation-card.tsx";
import { WhatWasRead } from "./what-was-read.tsx";

/** `open` is absent for a moment while an example is simulated again. */
export function SamplesView({ open }: { open?: Dataset }) {
  const isStudy = view.value.job === "study";
  const { seed, example } = settings.value;
  const split = useTask(
    async (signal) => (open && isStudy ? engine.split(open, { seed }, { signal }) : undefined),
    [open, isStudy, seed],
  );
  return (
    <div class="samples">
      <div class="stack">
        {example && <SimulationCard />}
        {open && <WhatWasRead open={open} />}
        {open ? (
          <AssignmentGrid key={open.assay} open={open} split={split.busy ? undefined : split.value} />
        ) : (
          <div class="card">
            <Busy label="Simulating…" />
          </div>
        )}
      </div>
      {open && <NextStep open={open} split={split} />}
    </div>
  );
}
