// What the sheet's other columns can be used for. Each control appears only when some column could serve it.
import { useState } from "preact/hooks";
import { type Design, groupsOfSubjects } from "../../model/design.ts";
import { withFilter } from "../../model/edit-design.ts";
import { levelsOf, type SampleColumn } from "../../model/sample-table.ts";
import { changeDesign } from "../state/data.ts";

function spareColumns({ table: { sheet } }: Design): SampleColumn[] {
  const roles = Object.values(sheet?.roles ?? {});
  return (sheet?.columns ?? []).filter(({ name, values }) => !roles.includes(name) && levelsOf(values).length > 1);
}

const toggled = (chosen: string[], item: string) =>
  chosen.includes(item) ? chosen.filter((one) => one !== item) : [...chosen, item];

function Ticks({ items, chosen, onChange }: { items: string[]; chosen: string[]; onChange(next: string[]): void }) {
  return (
    <div class="inputs">
      {items.map((item) => (
        <label key={item} class="check">
          <input type="checkbox" checked={chosen.includes(item)} onChange={() => onChange(toggled(chosen, item))} />{" "}
          {item}
        </label>
      ))}
    </div>
  );
}

export function Covariates({ design }: { design: Design }) {
  const chosen = design.covariates ?? [];
  const items = [...new Set([...spareColumns(design).map(({ name }) => name), ...chosen])];
  if (items.length === 0) return null;
  return (
    <fieldset class="control">
      <legend>Adjust for</legend>
      <Ticks
        items={items}
        chosen={chosen}
        onChange={(covariates) => changeDesign({ ...design, covariates }, "the change of covariates")}
      />
    </fieldset>
  );
}

/** Beyond this, a column tells samples apart, and the grid picks those. */
const mostLevels = 24;

export function Filter({ design }: { design: Design }) {
  const { where = [], table } = design;
  const [opened, setOpened] = useState("");
  const columns = (table.sheet?.columns ?? []).filter(({ name, values }) => {
    const levels = levelsOf(values).length;
    return name !== table.sheet?.roles.condition && levels > 1 && levels <= Math.min(mostLevels, values.length - 1);
  });
  const shown = (table.sheet?.columns ?? []).filter(
    ({ name }) => name === opened || where.some(({ column }) => column === name),
  );
  const rest = columns.filter((column) => !shown.includes(column));
  return (
    <>
      {shown.map(({ name, values }) => (
        <fieldset key={name} class="control">
          <legend>Use only the samples where {name} is</legend>
          <Ticks
            items={levelsOf(values)}
            chosen={where.find(({ column }) => column === name)?.values ?? []}
            onChange={(next) => changeDesign(withFilter(design, name, next), "the choice of samples")}
          />
        </fieldset>
      ))}
      {rest.length > 0 && (
        <select
          aria-label="Use only some samples"
          value=""
          onChange={({ currentTarget }) => setOpened(currentTarget.value)}
        >
          <option value="">Use only some samples…</option>
          {rest.map(({ name }) => (
            <option key={name} value={name}>
              by {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

export function GroupColumn({ design }: { design: Design }) {
  const dividesInTwo = (groupColumn: string) =>
    new Set(groupsOfSubjects({ ...design, groupColumn, groups: [] }).values()).size === 2;
  const names = spareColumns(design).flatMap(({ name }) =>
    name === design.groupColumn || dividesInTwo(name) ? name : [],
  );
  const isByHand = !design.groupColumn && Boolean(design.groups?.some(({ group }) => group));
  if (names.length === 0 && !isByHand) return null;
  const choose = (name: string) =>
    changeDesign({ ...design, groupColumn: name || undefined, groups: [] }, "the change of groups");
  return (
    <label class="control">
      Compare two groups of patients
      <select
        value={isByHand ? " " : (design.groupColumn ?? "")}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">No groups</option>
        {isByHand && <option value=" ">As marked by hand</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            by {name}
          </option>
        ))}
      </select>
    </label>
  );
}
