import { simulationFiles } from "../../report/simulation-files.ts";
import { recipeKeys } from "../../settings/examples.ts";
import { downloadZip } from "../export/download.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { Downloads } from "../parts/downloads.tsx";
import { settings } from "../state/settings.ts";
import { engine } from "../state/workers.ts";

async function downloadSimulation(): Promise<void> {
  const simulated = await engine.simulate(settings.peek());
  await downloadZip("simulation.zip", Object.fromEntries(simulationFiles(simulated)));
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
