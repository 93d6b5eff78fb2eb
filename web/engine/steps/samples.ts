import { chooseGroups } from "../../model/choose-groups.ts";
import { byName, type Contrast, namesOf, type Sample, twoGroups } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { assignmentsOf, type Conditions, conditionsOf, type Design } from "../../model/design.ts";
import { type LaneLabels, sumLanes } from "../../model/lanes.ts";
import type { RunNote, Target } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed, quoted } from "../../model/wording.ts";

/** The samples that a job starts from. */
export interface Selection {
  dataset: Dataset;
  target: Target;
  /** With the target applied. */
  design: Design;
  conditions: Conditions;
  /** Those of the two conditions, by name, so that the order of a file's columns changes nothing. Lanes are summed. */
  samples: Sample[];
  /** Does to other samples what was done to those. */
  sumLanes(samples: Sample[]): Sample[];
  notes: RunNote[];
}

export function samplesIn({ assay: { kind, values } }: Dataset, design: Design): Sample[] {
  const panel = new Set(design.panel);
  return assignmentsOf(design).map(({ sample, ...labels }, i) => ({
    name: sample,
    kind,
    values: values[i],
    inPanel: panel.has(sample),
    rows: [i],
    ...labels,
  }));
}

function checkConditions(design: Design): void {
  const conditions = conditionsOf(design);
  if (conditions.length < 2) {
    const found = conditions.length === 1 ? `only ${quoted(conditions[0])}` : "none";
    const columns = design.table.sheet?.columns.map(({ name }) => name) ?? [];
    const advice =
      columns.length > 0
        ? `Choose the sheet's column of conditions (${listed(columns, 8)}), or name the baseline and the case.`
        : "Give each sample its condition, in a sample sheet or by naming the baseline and the case.";
    throw new Refusal(`Two conditions are needed, and the samples have ${found}. ${advice}`);
  }
  for (const side of ["baseline", "case"] as const) {
    if (!conditions.includes(design[side])) {
      throw new Refusal(`Choose the ${side} from the conditions: ${listed(conditions)}.`);
    }
  }
  if (design.baseline === design.case) throw new Refusal("The baseline and the case must be different conditions.");
}

export interface LaneOptions {
  /** Labels the samples whose counts differ by sampling alone. */
  alike?: LaneLabels;
  /** A study may be of technical replicates, so it sums only the lanes that are said to be such. */
  keepAlike?: boolean;
}

function withLanes(samples: Sample[], { table, keepLanes }: Design, { alike, keepAlike }: LaneOptions) {
  const done = keepLanes ? { samples, libraries: [] } : sumLanes(samples, table, keepAlike ? undefined : alike);
  const { libraries, mixedUp } = sumLanes(samples, table, alike);
  const kept = keepLanes || keepAlike ? libraries.filter(({ by }) => keepLanes || by === "counts") : [];
  const notes: RunNote[] = [
    ...(done.libraries.length > 0 ? [{ code: "summed" as const, libraries: done.libraries }] : []),
    ...(kept.length > 0 ? [{ code: "lanes-kept" as const, libraries: kept }] : []),
    ...mixedUp.map((samples) => ({ code: "finding" as const, kind: "identical" as const, samples })),
  ];
  return { samples: done.samples, notes };
}

/** For the jobs that do not set two conditions against each other. `design` labels the samples as the job sees them. */
export function selectAll(
  dataset: Dataset,
  design: Design,
  conditions: Conditions,
  target: Target,
  lanes: LaneOptions,
): Selection {
  if (dataset.assay.samples.length === 0) throw new Refusal("There are no counts to analyse.");
  const used = samplesIn(dataset, design).filter(({ set, condition }) => set !== "unused" && condition);
  return selectionOf({ dataset, target, design, conditions }, used.sort(byName), lanes);
}

function selectionOf(
  about: Pick<Selection, "dataset" | "target" | "design" | "conditions">,
  used: Sample[],
  lanes: LaneOptions,
): Selection {
  const { samples, notes } = withLanes(used, about.design, lanes);
  const empty = samples.find(({ values }) => values.every((value) => !value));
  if (empty)
    throw new Refusal(
      `The sample ${quoted(empty.name)} has no ${empty.kind === "counts" ? "reads" : "values"}. Leave it out to go on.`,
    );
  if (about.dataset.reading.notes.some(({ code }) => code === "values-accepted"))
    notes.push({ code: "taken-for-reads" });
  return { ...about, samples, notes, sumLanes: (more) => withLanes(more, about.design, lanes).samples };
}

export function selectSamples(dataset: Dataset, target: Target = {}, lanes: LaneOptions = {}): Selection {
  if (dataset.assay.samples.length === 0) throw new Refusal("There are no counts to analyse.");
  const design = chooseGroups(dataset.design, target.baseline, target.case);
  checkConditions(design);
  const conditions = { baseline: design.baseline, case: design.case };
  const used = samplesIn(dataset, design)
    .filter(({ set, condition }) => set !== "unused" && condition)
    .sort(byName);
  const isCompared = ({ condition }: Sample) => condition === design.baseline || condition === design.case;
  const selection = selectionOf({ dataset, target, design, conditions }, used.filter(isCompared), lanes);
  const others = namesOf(used.filter((sample) => !isCompared(sample) && !sample.inPanel));
  if (others.length > 0) selection.notes.push({ code: "other-conditions", samples: others });
  return selection;
}

/** A sample that is set aside for the noise panel is in neither group. */
export const outsidePanel = ({ samples }: Selection): Sample[] => samples.filter(({ inPanel }) => !inPanel);

export function groupsOf(name: string, samples: Sample[], conditions: Conditions): Contrast {
  const side = (wanted: string) => samples.filter(({ condition }) => condition === wanted);
  return twoGroups(name, side(conditions.baseline), side(conditions.case));
}

/** A number for each subject, as the core takes them; -1 for none. */
export function subjectNumbers(samples: Sample[]): number[] {
  const numbers = new Map(samples.map(({ subject }, i) => [subject, i])).set("", -1);
  return samples.map(({ subject }) => numbers.get(subject) as number);
}
