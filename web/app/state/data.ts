import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { Decision, ReadChoices, Source } from "../../files/read/open.ts";
import { type Composition, noComposition } from "../../model/composition.ts";
import type { Dataset } from "../../model/dataset.ts";
import type { Design } from "../../model/design.ts";
import { asWritten, vocabularyOf } from "../../report/document/vocabulary.ts";
import { recipeKeys } from "../../settings/examples.ts";
import type { Link } from "../../settings/link.ts";
import { spellOut } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import { notice } from "./notice.ts";
import { follow, ownLink, settings } from "./settings.ts";

/** A data set, with what it takes to read it again another way. */
export interface OpenData {
  dataset: Dataset;
  composition?: Composition;
  decisions: Decision[];
  choices: ReadChoices;
  /** What the files were added to, when they did not bring the counts themselves. */
  base?: Dataset;
  /** The files, as they were opened and then added. An encoding holds for its own files alone, unlike other choices. */
  batches: { sources: Source[]; encoding?: ReadChoices["encoding"] }[];
}

export const withoutFiles = (dataset: Dataset, composition?: Composition): OpenData => ({
  dataset,
  composition,
  base: dataset,
  decisions: [],
  choices: {},
  batches: [],
});

/** What a change replaced. Opening other data also replaces the settings and the view. */
interface Step {
  label: string;
  data: OpenData;
  link?: Link;
}

interface Desk {
  data: OpenData;
  history: Step[];
}

// The user's data and the example each have a desk of their own, so that nothing done to one reaches the other.
const ownDesk = signal<Desk | undefined>();
export const exampleDesk = signal<(Desk & { recipe: string }) | undefined>();

export function recipeOf(from: Settings): string | undefined {
  const full = spellOut(from);
  return full.example && JSON.stringify([full.example, full.seed, recipeKeys.map((key) => full[key])]);
}

export const wantedRecipe = computed(() => recipeOf(settings.value));

effect(() => {
  if (!wantedRecipe.value) exampleDesk.value = undefined;
});

const desk = computed(() => {
  if (!wantedRecipe.value) return ownDesk.value;
  return exampleDesk.value?.recipe === wantedRecipe.value ? exampleDesk.value : undefined;
});

/** Stays open while an example is being looked at. */
export const ownData = computed(() => ownDesk.value?.data);

/** What the page is working on: the settings' example if they name one, or else the user's data. */
export const openData = computed(() => desk.value?.data);
export const dataset = computed(() => openData.value?.dataset);

/** Our words, as they suit what is open. */
export const say = computed(() => (dataset.value ? vocabularyOf(dataset.value.assay) : asWritten));

export const composition = computed(() => openData.value?.composition ?? noComposition);

/** What Undo would take back. */
export const lastChange = computed(() => desk.value?.history.at(-1)?.label);

/** Counts can fill the memory, so the history reaches back over one other table of them and no more. */
function remembering(history: Step[], step: Step): Step[] {
  const steps = [...history, step];
  const held = new Set<Float64Array[]>();
  return steps.slice(steps.findLastIndex(({ data }) => held.add(data.dataset.assay.values).size > 2) + 1);
}

const deskInUse = (): Signal<Desk | undefined> => (wantedRecipe.peek() ? exampleDesk : ownDesk);

export function undo(): void {
  const place = deskInUse();
  const now = place.peek();
  const step = now?.history.at(-1);
  if (!now || !step) return;
  batch(() => {
    place.value = { ...now, data: step.data, history: now.history.slice(0, -1) };
    if (step.link) follow(step.link);
    notice.value = undefined;
  });
}

const offerUndo = (title: string) => ({ kind: "done" as const, title, actions: [{ label: "Undo", run: undo }] });

/** Changes the data that is on show. `label` completes "Undo …", and `news` tells of a change that is easy to miss. */
export function changeData(data: OpenData, label: string, news?: string): void {
  const place = deskInUse();
  const now = place.peek();
  if (!now) return;
  batch(() => {
    place.value = { ...now, data, history: remembering(now.history, { label, data: now.data }) };
    notice.value = news ? offerUndo(news) : undefined;
  });
}

export function compose(next: Composition, label: string): void {
  const open = openData.peek();
  if (open) changeData({ ...open, composition: next }, label);
}

export function changeDesign(design: Design, label: string, news?: string): void {
  const open = openData.peek();
  if (open) changeData({ ...open, dataset: { ...open.dataset, design } }, label, news);
}

/** Makes this the user's data, under these settings. Whatever was open can be had back. */
export function replaceOwnData(data: OpenData, link: Link): void {
  const earlier = ownDesk.peek();
  const step = earlier && { label: "opening other data", data: earlier.data, link: ownLink() };
  batch(() => {
    ownDesk.value = { data, history: earlier && step ? remembering(earlier.history, step) : [] };
    follow(link);
    notice.value = step && offerUndo("This replaces the data that was open");
  });
}
