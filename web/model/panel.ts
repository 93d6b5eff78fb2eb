import { byName, type Pair, type Sample } from "./contrast.ts";
import type { Dataset } from "./dataset.ts";
import { Refusal } from "./refusal.ts";
import { quoted } from "./wording.ts";

export type PanelSample = Pick<Sample, "name" | "counts">;

const smallestPanel = 3;

/**
 * The samples that show how much the baseline varies by itself. Those of another condition can vary along the very
 * change that is being looked for, so they are refused.
 */
export function panelSamples({ table, design }: Dataset, baseline: string): PanelSample[] {
  const panel = [...new Set(design.panel)].map((name) => {
    const column = table.samples.indexOf(name);
    if (column < 0) throw new Refusal(`The panel names ${quoted(name)}, which is not a sample.`);
    const { condition } = design.assignments[column];
    if (condition !== baseline) {
      const is = condition ? `is ${quoted(condition)}` : "has no condition";
      throw new Refusal(`A panel may only be other baseline samples (${quoted(baseline)}), and ${quoted(name)} ${is}.`);
    }
    return { name, counts: table.counts[column] };
  });
  if (panel.length > 0 && panel.length < smallestPanel) {
    throw new Refusal(`A panel needs at least ${smallestPanel} baseline samples, and this one has ${panel.length}.`);
  }
  return panel.sort(byName);
}

/** A patient's own baseline sample cannot be in that patient's panel. */
export function panelFor(pair: Pair, panel: PanelSample[]): { panel: PanelSample[]; notes: string[] } {
  const others = panel.filter(({ name }) => name !== pair.baseline.name);
  if (panel.length === 0 || others.length >= smallestPanel) return { panel: others, notes: [] };
  return {
    panel: [],
    notes: [`Without its own baseline sample the panel is too small for ${pair.name}, and was not used.`],
  };
}
