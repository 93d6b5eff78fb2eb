import { batch, effect, signal } from "@preact/signals";
import { recipeKeys } from "../../settings/examples.ts";
import type { Link } from "../../settings/link.ts";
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

// An example's settings suit the example. A lesson's assumption of little noise must not reach a real patient.
let own: Link = { settings: defaultSettings, view: defaultView };
effect(() => {
  if (!settings.value.example) own = { settings: settings.value, view: view.value };
});

/** The user's own settings and view: the present ones, or those from before an example was opened. */
export const ownLink = (): Link => own;

export function follow(link: Link): void {
  // The start screen belongs to the user's own work, so going there ends an example.
  const endsExample = link.settings.example && link.view.view === "home";
  batch(() => {
    replaceSettings(endsExample ? own.settings : link.settings);
    view.value = endsExample ? { ...own.view, view: "home" } : link.view;
  });
}

export function go(changes: Partial<View>): void {
  follow({ settings: settings.peek(), view: { ...view.peek(), ...changes } });
}

/** Keeps the example and its recipe, which stand for the data. */
export function resetSettings(): void {
  const kept = (["example", ...recipeKeys] as const).map((key) => [key, settings.peek()[key]]);
  replaceSettings(checkSettings(Object.fromEntries(kept)));
}
