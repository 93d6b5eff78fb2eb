import { gather } from "../model/contrast.ts";
import type { Design } from "../model/design.ts";
import { withFilter } from "../model/edit-design.ts";
import { Refusal } from "../model/refusal.ts";
import { columnNamed } from "../model/sample-table.ts";
import { commaList, type Flags } from "./flags.ts";

function filtered(design: Design, where: string[]): Design {
  const tests = where.map((text) => {
    if (!text.includes("=")) throw new Refusal("--where takes COLUMN=VALUE, such as tissue=liver.");
    const [column, value] = text.split(/=(.*)/);
    return { column: columnNamed(design.table, column).name, value };
  });
  return gather(tests, ({ column }) => column).reduce<Design>(
    (done, same) =>
      withFilter(
        done,
        same[0].column,
        same.map(({ value }) => value),
      ),
    { ...design, where: [] },
  );
}

/** Each flag replaces what a project or an earlier run said. */
export function withDesignFlags(
  design: Design,
  { where, panel, lanes, covariates, groupColumn, timeColumn, times }: Flags,
): Design {
  const nameOf = (column: string) => columnNamed(design.table, column).name;
  return {
    ...(where ? filtered(design, where) : design),
    ...(panel !== undefined && { panel: commaList(panel) }),
    ...(lanes && { keepLanes: lanes === "keep" }),
    ...(covariates !== undefined && { covariates: commaList(covariates).map(nameOf) }),
    ...(timeColumn !== undefined && { timeColumn: nameOf(timeColumn), times: undefined }),
    ...(times !== undefined && { times: commaList(times) }),
    ...(groupColumn !== undefined && { groupColumn: nameOf(groupColumn), groups: [] }),
  };
}
