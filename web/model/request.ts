// What the user asked of some files beyond the settings, in a form that can be written down and asked again.
import type { Dataset } from "./dataset.ts";
import { type Assignment, assignmentsOf, type ColumnUses, type Conditions, type Design, withSides } from "./design.ts";
import type { Reading } from "./reading.ts";
import type { Target } from "./record.ts";
import { type Label, labels, relabelled, sheetColumn, withRole } from "./sample-table.ts";

export interface Request extends Conditions, ColumnUses {
  /** The checksums of the counts, and of the sample sheet. */
  counts: string[];
  sheet?: string;
  choices: Reading["choices"];
  /** The sheet's column for each part, as in `SampleSheet.roles`. */
  roles: Partial<Record<Label, string>>;
  samples: Assignment[];
  panel: string[];
  keepLanes?: boolean;
  target: Target;
}

const usesOf = ({ where, covariates, groupColumn, groups, timeColumn, times }: ColumnUses): ColumnUses => ({
  where,
  covariates,
  groupColumn,
  groups,
  timeColumn,
  times,
});

export function requestOf({ reading, design }: Dataset, target: Target): Request {
  const { sheet } = design.table;
  return {
    counts: reading.inputs.map(({ sha256 }) => sha256).sort(),
    sheet: sheet?.input?.sha256,
    choices: reading.choices,
    roles: { condition: sheet?.roles.condition, subject: sheet?.roles.subject },
    samples: assignmentsOf({ ...design, where: [] }),
    baseline: design.baseline,
    case: design.case,
    panel: design.panel ?? [],
    keepLanes: design.keepLanes,
    ...usesOf(design),
    target,
  };
}

export function isOnSameCounts(request: Request, dataset: Dataset): boolean {
  const own = requestOf(dataset, {});
  return (
    String(own.counts) === String(request.counts) &&
    own.samples.some((one, i) => one.sample === request.samples[i]?.sample)
  );
}

/** The design as it was asked for. Labels that are `fixed`, or that another sheet now gives, stay as they are. */
export function requestedDesign(request: Request, design: Design, fixed: Label[]): Design {
  let { table } = design;
  const isSameSheet = !table.sheet || table.sheet.input?.sha256 === request.sheet;
  for (const label of labels.filter((one) => isSameSheet && !fixed.includes(one))) {
    const wanted = withRole(table, label, request.roles[label]);
    if (!request.roles[label] || sheetColumn(wanted, label)) table = wanted;
    table = relabelled(table, label, new Map(request.samples.map((one) => [one.sample, one[label]])));
  }
  const now = new Map(assignmentsOf({ ...design, table, where: [] }).map(({ sample, set }) => [sample, set]));
  const differing = request.samples.filter(({ sample, set }) => isSameSheet && (now.get(sample) ?? set) !== set);
  const picked = [...(design.picked ?? []), ...differing.map(({ sample, set }) => ({ sample, set }))];
  return withSides({ table, picked, panel: request.panel, keepLanes: request.keepLanes, ...usesOf(request) }, request);
}
