import { batch, effect } from "@preact/signals";
import type { ExampleName } from "../../settings/examples.ts";
import type { Link } from "../../settings/link.ts";
import { defaultSettings } from "../../settings/schema.ts";
import { firstView, type Job } from "../../settings/view.ts";
import { exampleDesk, type OpenData, recipeOf, wantedRecipe, withoutFiles } from "./data.ts";
import { notice, showProblem } from "./notice.ts";
import { follow, ownLink, settings } from "./settings.ts";
import { engine } from "./workers.ts";

function lay(recipe: string, data: OpenData): void {
  exampleDesk.value = { recipe, data, history: [] };
}

export function simulateExamples(): void {
  effect(() => {
    const recipe = wantedRecipe.value;
    if (!recipe || recipe === exampleDesk.peek()?.recipe) return;
    const stop = new AbortController();
    engine.simulate(settings.peek(), { signal: stop.signal }).then(
      ({ dataset }) => lay(recipe, withoutFiles(dataset)),
      (error) => {
        if (stop.signal.aborted) return;
        showProblem("The example could not be made", error);
        follow(ownLink());
      },
    );
    return () => stop.abort();
  });
}

const exampleJobs: Record<ExampleName, Job> = {
  patient: "compare",
  cohort: "cohort",
  "few-changes": "study",
  "many-changes": "study",
  proteome: "compare",
  series: "series",
  outliers: "outliers",
};

export function openExample(name: ExampleName): void {
  notice.value = undefined;
  const job = exampleJobs[name];
  // Replicates are cultures, not people.
  follow({
    settings: {
      ...defaultSettings,
      example: name,
      material: job === "study" ? "isogenic" : job === "series" || job === "outliers" ? "auto" : "tissue",
    },
    view: firstView(job),
  });
}

/** An example that was saved, with any edits, is still an example. */
export function openSavedExample(data: OpenData, link: Link): void {
  batch(() => {
    follow(link);
    lay(recipeOf(link.settings) ?? "", data);
    notice.value = undefined;
  });
}
