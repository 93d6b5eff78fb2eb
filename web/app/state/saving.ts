import { computed, signal } from "@preact/signals";
import { projectExtension } from "../../files/project/file.ts";
import type { Composition } from "../../model/composition.ts";
import type { Dataset } from "../../model/dataset.ts";
import type { Settings } from "../../settings/schema.ts";
import { saveFile } from "../export/download.ts";
import { pageHolding } from "../export/saved-page.ts";
import { fragment } from "./address.ts";
import { dataset, openData, ownData } from "./data.ts";
import { showProblem } from "./notice.ts";
import { settings } from "./settings.ts";
import { filePool } from "./workers.ts";

const saved = signal<{ dataset?: Dataset; settings?: Settings; composition?: Composition }>({});

const stateNow = () => ({
  dataset: dataset.peek(),
  settings: settings.peek(),
  composition: openData.peek()?.composition,
});

export function markSaved(state = stateNow()): void {
  if (state.dataset === ownData.peek()?.dataset) saved.value = state;
}

/** An example needs no saving: its link holds all of it. */
export const hasUnsavedWork = computed(() => {
  const own = ownData.value?.dataset;
  const settingsMoved = own === dataset.value && saved.value.settings !== settings.value;
  return (
    own !== undefined &&
    (saved.value.dataset !== own || settingsMoved || saved.value.composition !== ownData.value?.composition)
  );
});

async function save(name: string, wrap: (project: Blob) => Promise<Blob> | Blob): Promise<void> {
  const state = stateNow();
  if (!state.dataset) return;
  try {
    saveFile(
      name,
      await wrap(
        new Blob([
          await filePool.run("writeProject", [
            { dataset: state.dataset, link: fragment.peek(), composition: state.composition },
          ]),
        ]),
      ),
    );
    markSaved(state);
  } catch (error) {
    showProblem("Nothing was saved", error);
  }
}

export const saveProject = (): Promise<void> => save(`project${projectExtension}`, (project) => project);

export const saveAsPage = (): Promise<void> => save("nof1seq-with-data.html", pageHolding);

export function warnBeforeClosing(): void {
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork.peek()) event.preventDefault();
  });
}
