import { chooseGroups } from "../../model/choose-groups.ts";
import type { Sample } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { assignmentsOf } from "../../model/design.ts";
import type { Target } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { levelsOf, relabelled } from "../../model/sample-table.ts";
import { counted } from "../../model/wording.ts";
import { fewestReferences } from "../../settings/methods.ts";
import { type LaneOptions, type Selection, selectAll } from "../steps/samples.ts";

export interface OutlierSelection extends Selection {
  references: Sample[];
  /** With none, each reference is set against the others. */
  cases: Sample[];
}

/** The references are the baseline if one is named, and else every sample but the cases and their subjects' others. */
export function selectOutliers(dataset: Dataset, target: Target = {}, lanes: LaneOptions = {}): OutlierSelection {
  const chosen = chooseGroups(dataset.design, target.baseline, target.case);
  const all = assignmentsOf(chosen).filter(({ set }) => set !== "unused");
  const isCase = ({ condition }: { condition: string }) => target.case !== undefined && condition === chosen.case;
  const own = new Set(levelsOf(all.filter(isCase).map(({ subject }) => subject)));
  const isReference = (one: (typeof all)[0]) =>
    !isCase(one) &&
    (target.baseline ? one.condition === chosen.baseline : true) &&
    !(own.has(one.subject) && own.size < levelsOf(all.map(({ subject }) => subject)).length);
  const conditions = { baseline: "the references", case: target.case ? chosen.case : "each sample" };
  const labels = new Map(
    all.map((one) => [one.sample, isCase(one) ? conditions.case : isReference(one) ? conditions.baseline : ""]),
  );
  const selection = selectAll(
    dataset,
    { ...chosen, table: relabelled(chosen.table, "condition", labels) },
    conditions,
    target,
    lanes,
  );
  const [references, cases] = [conditions.baseline, conditions.case].map((label) =>
    selection.samples.filter(({ condition }) => condition === label),
  );
  if (references.length < fewestReferences) {
    throw new Refusal(
      `A reference range needs ${fewestReferences} samples of other people, and there ${references.length === 1 ? "is" : "are"} ${counted(references.length, "sample")}. With fewer, compare them as two groups.`,
    );
  }
  const unused = all.filter(({ sample }) => !labels.get(sample)).map(({ sample }) => sample);
  const subjects = new Set(references.map(({ subject, name }) => subject || name)).size;
  if (unused.length > 0) selection.notes.push({ code: "not-references", samples: unused });
  if (subjects < references.length)
    selection.notes.push({ code: "related-references", samples: references.length, subjects });
  return { ...selection, design: dataset.design, references, cases };
}
