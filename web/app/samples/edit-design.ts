import type { Assignment, Design } from "../../model/dataset.ts";
import { conditionsOf, designOf } from "../../model/design.ts";

/** What a sample is used as: its set, or a member of the noise panel. */
export type Use = Assignment["set"] | "panel";

export type Edit = Partial<Pick<Assignment, "condition" | "subject"> & { use: Use }>;

export const roleOf = (design: Design, { sample, set }: Assignment): Use =>
  design.panel?.includes(sample) ? "panel" : set;

/** The chosen baseline and case stay while they exist, and follow a condition that is renamed as a whole. */
export function edited(design: Design, samples: ReadonlySet<string>, { use, ...labels }: Edit): Design {
  const set = use === "panel" ? "auto" : use;
  const assignments = design.assignments.map((one) =>
    samples.has(one.sample) ? { ...one, ...labels, ...(set && { set }) } : one,
  );
  const others = (design.panel ?? []).filter((sample) => !use || !samples.has(sample));
  const panel = use === "panel" ? [...others, ...samples] : others;

  const [before, after] = [conditionsOf(design.assignments), conditionsOf(assignments)];
  const renamed = labels.condition && !before.includes(labels.condition) ? labels.condition : "";
  const kept = (condition: string) => (after.includes(condition) ? condition : condition && renamed);
  const proposed = designOf(assignments);
  const baseline = kept(design.baseline) || proposed.baseline;
  return {
    ...withSides({ assignments, baseline, case: kept(design.case) }, "baseline", baseline),
    ...(panel.length > 0 && { panel }),
  };
}

/** Sets one side of the comparison. With two conditions, the other side follows. */
export function withSides(design: Design, side: "baseline" | "case", condition: string): Design {
  const opposite = side === "baseline" ? "case" : "baseline";
  const others = conditionsOf(design.assignments).filter((other) => other !== condition);
  const follows = condition && others.length === 1 ? others[0] : "";
  return { ...design, [side]: condition, [opposite]: others.includes(design[opposite]) ? design[opposite] : follows };
}
