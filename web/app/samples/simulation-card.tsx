import { zipSync } from "fflate";
import { simulationFiles } from "../../report/simulation-files.ts";
import { recipeKeys } from "../../settings/examples.ts";
import { download } from "../export/download.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { Downloads } from "../parts/downloads.tsx";
import { example } from "../state/data.ts";

function downloadSimulation(): void {
  const simulated = example.peek();
  if (simulated)
    download(
      "simulation.zip",
      zipSync(Object.fromEntries(simulationFiles(simulated)), { level: 1 }) as Uint8Array<ArrayBuffer>,
    );
}

export function SimulationCard() {
  return (
    <Card
      title="Simulation"
      about="These counts are drawn from a negative binomial model, so the truth is known. Change the recipe to see how the methods cope."
      actions={<Downloads what="the counts, sample sheet and truth" formats={{ ZIP: downloadSimulation }} />}
    >
      <div class="controls">
        {recipeKeys.map((name) => (
          <Setting key={name} name={name} />
        ))}
      </div>
    </Card>
  );
}
