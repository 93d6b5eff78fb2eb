import { batch, signal } from "@preact/signals";
import { recipeKeys } from "../../settings/examples.ts";
import { checkSettings, withSetting } from "../../settings/resolve.ts";
import { defaultSettings, type Settings } from "../../settings/schema.ts";
import { defaultView, type View } from "../../settings/view.ts";

export const settings = signal<Settings>(defaultSettings);
export const view = signal<View>(defaultView);

function replaceSettings(next: Settings): void {
  // A new object would start the job again.
  if (JSON.stringify(next) !== JSON.stringify(settings.peek())) settings.value = next;
}

/** Throws a `Refusal`, and changes nothing, when a value cannot be used. */
export function changeSettings(changes: Partial<Settings>): void {
  replaceSettings(checkSettings({ ...settings.peek(), ...changes }));
}

/** The same for one setting or method option, named and typed as in a link. */
export function typeSetting(name: string, text: string): void {
  replaceSettings(checkSettings(withSetting(settings.peek(), name, text)));
}

export function go(changes: Partial<View>): void {
  view.value = { ...view.peek(), ...changes };
}

export function follow(link: { settings: Settings; view: View }): void {
  batch(() => {
    replaceSettings(link.settings);
    view.value = link.view;
  });
}

/** Keeps the example and its recipe, which stand for the data. */
export function resetSettings(): void {
  const kept = (["example", ...recipeKeys] as const).map((key) => [key, settings.peek()[key]]);
  replaceSettings(checkSettings(Object.fromEntries(kept)));
}
