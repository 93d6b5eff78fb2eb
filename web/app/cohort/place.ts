import { signal } from "@preact/signals";
import type { Tab } from "../../settings/view.ts";
import { newTablePlace } from "../parts/use-rows.ts";

const newPlace = () => ({
  ...newTablePlace(),
  row: signal<number | undefined>(),
  /** The genes of a pasted list. */
  chosen: signal<ReadonlySet<number> | undefined>(),
  listNote: signal(""),
  patient: signal(-1),
  isClustered: signal(false),
});

const byTable = new WeakMap<string[], Map<Tab, ReturnType<typeof newPlace>>>();

/** Where the reader is in one of a cohort's views. It lasts while a patient is open, and goes when the table does. */
export function placeIn({ genes }: { genes: string[] }, tab: Tab): ReturnType<typeof newPlace> {
  const byTab = byTable.get(genes) ?? new Map();
  const place = byTab.get(tab) ?? newPlace();
  byTable.set(genes, byTab.set(tab, place));
  return place;
}
