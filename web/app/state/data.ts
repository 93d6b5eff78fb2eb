import { batch, computed, effect, signal } from "@preact/signals";
import type { Simulated } from "../../engine/simulate.ts";
import type { Decision, ReadChoices, Source } from "../../files/read/open.ts";
import type { Dataset, Design } from "../../model/dataset.ts";
import { type ExampleName, recipeKeys } from "../../settings/examples.ts";
import { spellOut } from "../../settings/resolve.ts";
import { defaultSettings, type Settings } from "../../settings/schema.ts";
import { defaultView, firstView, type Job } from "../../settings/view.ts";
import { notice, showProblem } from "./notice.ts";
import { changeSettings, follow, settings, view } from "./settings.ts";
import { engine } from "./workers.ts";

/** The user's data, with what it takes to read it again another way. */
export interface OwnData {
  dataset: Dataset;
  decisions: Decision[];
  choices: ReadChoices;
  /** What the files were added to, when they did not bring the counts themselves. */
  base?: Dataset;
  /** The files, as they were opened and then added. An encoding holds for its own files alone, unlike other choices. */
  batches: { sources: Source[]; encoding?: ReadChoices["encoding"] }[];
}

/** Stays open while an example is being looked at. */
export const ownData = signal<OwnData | undefined>();

const simulation = signal<{ recipe: string; simulated: Simulated } | undefined>();

const wantedRecipe = computed(() => {
  const full = spellOut(settings.value);
  return full.example && JSON.stringify([full.example, full.seed, recipeKeys.map((key) => full[key])]);
});

export const example = computed(() =>
  simulation.value?.recipe === wantedRecipe.value ? simulation.value?.simulated : undefined,
);

/** What the page is working on: the settings' example if they name one, or else the user's data. */
export const dataset = computed(() => (wantedRecipe.value ? example.value : ownData.value)?.dataset);

export const withoutExample = (from: Settings): Settings => ({
  ...from,
  example: undefined,
  ...Object.fromEntries(recipeKeys.map((key) => [key, undefined])),
});

// An example's settings suit the example. A lesson's assumption of little noise must not reach a real patient.
let beforeExample = { settings: defaultSettings, view: defaultView };
effect(() => {
  if (!settings.value.example) beforeExample = { settings: settings.value, view: view.value };
});

/** Goes back to the settings and the view from before the example. */
export const leaveExample = (): void => follow(beforeExample);

export function simulateExamples(): void {
  effect(() => {
    const recipe = wantedRecipe.value;
    if (!recipe || recipe === simulation.peek()?.recipe) return;
    const stop = new AbortController();
    engine.simulate(settings.peek(), { signal: stop.signal }).then(
      (simulated) => {
        simulation.value = { recipe, simulated };
      },
      (error) => {
        if (stop.signal.aborted) return;
        showProblem("The example could not be made", error);
        leaveExample();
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
};

export function openExample(name: ExampleName): void {
  notice.value = undefined;
  const job = exampleJobs[name];
  // Replicates are cultures, not people.
  follow({
    settings: { ...defaultSettings, example: name, material: job === "study" ? "isogenic" : "tissue" },
    view: firstView(job),
  });
}

/** Makes this the user's data. Other data that was open can be had back. */
export function adopt(next: OwnData, replaces: boolean): void {
  const earlier = ownData.peek();
  const isTheExample = next.base !== undefined && next.base === example.peek()?.dataset;
  const goBack = () => earlier && adopt(earlier, false);
  batch(() => {
    ownData.value = next;
    if (isTheExample) changeSettings(withoutExample(settings.peek()));
    else leaveExample();
    notice.value =
      earlier && replaces
        ? {
            kind: "done",
            title: "This replaces the data that was open",
            actions: [{ label: "Go back to the earlier data", run: goBack }],
          }
        : undefined;
  });
}

/** The open data as the user's own. A changed example is no longer what its link describes, so it becomes theirs too. */
export function editable(): { data: OwnData; wasExample: boolean } | undefined {
  const open = dataset.peek();
  const own = ownData.peek();
  if (!open) return undefined;
  if (own?.dataset === open) return { data: own, wasExample: false };
  return { data: { dataset: open, base: open, decisions: [], choices: {}, batches: [] }, wasExample: true };
}

export function changeDesign(design: Design): void {
  const open = editable();
  if (open) adopt({ ...open.data, dataset: { ...open.data.dataset, design } }, open.wasExample);
}
