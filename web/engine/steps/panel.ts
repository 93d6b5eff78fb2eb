import { byName, type Pair, type Sample } from "../../model/contrast.ts";
import { assignmentsOf } from "../../model/design.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { quoted } from "../../model/wording.ts";
import { smallestPanel } from "../../settings/methods.ts";
import { type Selection, samplesIn } from "./samples.ts";

/**
 * The samples that show how much the baseline varies by itself. Those of another condition can vary along the very
 * change that is being looked for, so they are refused.
 */
export function panelOf({ dataset, design, sumLanes }: Selection): Sample[] {
  // Naming samples relabels them, so the panel is held to the condition that they had before.
  const all = samplesIn(dataset, dataset.design);
  const baseline = all[assignmentsOf(design).findIndex(({ condition }) => condition === design.baseline)].condition;
  const named = [...new Set(design.panel)].map((name) => {
    const sample = all.find((one) => one.name === name);
    if (!sample) throw new Refusal(`The panel names ${quoted(name)}, which is not a sample.`);
    if (sample.condition === baseline) return sample;
    const is = sample.condition ? `is ${quoted(sample.condition)}` : "has no condition";
    throw new Refusal(`A panel may only be other baseline samples (${quoted(baseline)}), and ${quoted(name)} ${is}.`);
  });
  const panel = sumLanes(named.sort(byName));
  if (panel.length > 0 && panel.length < smallestPanel) {
    throw new Refusal(`A panel needs at least ${smallestPanel} baseline samples, and this one has ${panel.length}.`);
  }
  return panel;
}

/** A patient's own baseline sample cannot be in that patient's panel. */
export function panelFor(pair: Pair, panel: Sample[]): { panel: Sample[]; notes: RunNote[] } {
  const others = panel.filter(({ name }) => name !== pair.baseline.name);
  if (panel.length === 0 || others.length >= smallestPanel) return { panel: others, notes: [] };
  return { panel: [], notes: [{ code: "panel-too-small", subjects: [pair.name] }] };
}

/** For a job on replicates, which has no use for a panel. */
export const unusedPanelNotes = ({ design: { panel = [] } }: Selection): RunNote[] =>
  panel.length > 0 ? [{ code: "panel-needs-pair", samples: panel }] : [];
