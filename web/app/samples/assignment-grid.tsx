import { useMemo, useState } from "preact/hooks";
import type { StudySplit } from "../../engine/study/split.ts";
import type { Dataset } from "../../model/dataset.ts";
import { conditionsOf } from "../../model/design.ts";
import { counted, grouped } from "../../model/wording.ts";
import { Card } from "../parts/card.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { changeDesign } from "../state/data.ts";
import { view } from "../state/settings.ts";
import { type Edit, edited, roleOf, type Use } from "./edit-design.ts";

const useLabels: Record<Use, string> = {
  auto: "Included",
  reference: "Reference set",
  prediction: "Prediction set",
  panel: "Noise panel",
  unused: "Left out",
};

const pageSize = 100;

function UseSelect({ label, value, onUse }: { label: string; value: Use | ""; onUse(use: Use): void }) {
  const hidden = view.value.job === "study" ? ["panel"] : ["reference", "prediction"];
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onUse(currentTarget.value as Use)}>
      {!value && <option value="">Use as…</option>}
      {Object.entries(useLabels)
        .filter(([use]) => use === value || !hidden.includes(use))
        .map(([use, text]) => (
          <option key={use} value={use}>
            {text}
          </option>
        ))}
    </select>
  );
}

function LabelInput({
  label,
  value,
  list,
  placeholder,
  onLabel,
}: {
  label: string;
  value: string;
  list?: string;
  placeholder?: string;
  onLabel(text: string): void;
}) {
  // Keyed and uncontrolled, so that what is being typed survives the grid being drawn again.
  return (
    <input
      key={value}
      type="text"
      aria-label={label}
      list={list}
      placeholder={placeholder}
      autocomplete="off"
      defaultValue={value}
      onChange={({ currentTarget }) => onLabel(currentTarget.value.trim())}
    />
  );
}

function sidesOf(split: StudySplit | undefined): Map<string, string> {
  const sides = new Map<string, string>();
  for (const side of ["reference", "prediction"] as const)
    for (const { name } of split?.[side] ?? []) sides.set(name, side);
  split?.pairs.forEach((pair, i) => {
    for (const { name } of [pair.baseline, pair.case]) sides.set(name, `prediction, pair ${i + 1}`);
  });
  return sides;
}

export function AssignmentGrid({ open: { table, design }, split }: { open: Dataset; split?: StudySplit }) {
  const [filter, setFilter] = useState("");
  const [page, setPage] = useState(0);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const totals = useMemo(() => new Map<number, number>(), [table.counts]);
  const totalOf = (column: number) => {
    if (!totals.has(column))
      totals.set(
        column,
        table.counts[column].reduce((sum, count) => sum + count, 0),
      );
    return totals.get(column) as number;
  };

  const matching = design.assignments
    .map((assignment, column) => ({ ...assignment, column }))
    .filter(({ sample, condition, subject }) =>
      `${sample}\n${condition}\n${subject}`.toLowerCase().includes(filter.trim().toLowerCase()),
    );
  const pages = Math.ceil(matching.length / pageSize);
  const start = Math.min(page, Math.max(0, pages - 1)) * pageSize;
  // Only what can be seen is edited: a tick that the filter hides does not count.
  const chosen = new Set(matching.map(({ sample }) => sample).filter((sample) => ticked.has(sample)));
  const allChosen = chosen.size > 0 && chosen.size === matching.length;
  const apply = (samples: Iterable<string>, edit: Edit) => changeDesign(edited(design, new Set(samples), edit));
  const toggle = (sample: string) =>
    setTicked(new Set(ticked.has(sample) ? [...ticked].filter((other) => other !== sample) : [...ticked, sample]));
  const sides = sidesOf(split);
  const isStudy = view.value.job === "study";
  const uses = isStudy
    ? "Included samples are split by the seed."
    : "Three or more spare baseline samples can serve as a noise panel.";

  return (
    <Card
      title="Samples"
      about={`Check each sample's condition. Two samples with the same subject make a pair. ${uses}`}
    >
      {design.assignments.length > 4 && (
        <div class="bulk">
          <input
            type="search"
            aria-label="Filter the samples"
            placeholder="Filter the samples"
            autocomplete="off"
            value={filter}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
          {chosen.size === 0 ? (
            <span class="help">Tick samples to change many at once.</span>
          ) : (
            <div class="buttons" key={[...chosen].join()}>
              <b>{counted(chosen.size, "sample")}:</b>
              <LabelInput
                label="Condition of the ticked samples"
                placeholder="Set condition"
                value=""
                list="conditions"
                onLabel={(condition) => apply(chosen, { condition })}
              />
              <LabelInput
                label="Subject of the ticked samples"
                placeholder="Set subject"
                value=""
                onLabel={(subject) => apply(chosen, { subject })}
              />
              <UseSelect label="Use of the ticked samples" value="" onUse={(use) => apply(chosen, { use })} />
            </div>
          )}
        </div>
      )}
      <datalist id="conditions">
        {conditionsOf(design.assignments).map((condition) => (
          <option key={condition} value={condition} />
        ))}
      </datalist>
      <Scroller label="Sample assignments">
        <table class="assignments">
          <thead>
            <tr>
              <td>
                <input
                  type="checkbox"
                  aria-label="Tick all that match the filter"
                  checked={allChosen}
                  onChange={() => setTicked(new Set(allChosen ? [] : matching.map(({ sample }) => sample)))}
                />
              </td>
              <th>Sample</th>
              <th class="number">Reads</th>
              <th>Condition</th>
              <th>Subject</th>
              <th>Use</th>
              {isStudy && <th>Split</th>}
            </tr>
          </thead>
          <tbody>
            {matching.slice(start, start + pageSize).map((row) => (
              <tr key={row.sample} class={row.set === "unused" ? "left-out" : ""}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Tick ${row.sample}`}
                    checked={ticked.has(row.sample)}
                    onChange={() => toggle(row.sample)}
                  />
                </td>
                <th scope="row">{row.sample}</th>
                <td class="number">{grouped(Math.round(totalOf(row.column)))}</td>
                <td>
                  <LabelInput
                    label={`Condition of ${row.sample}`}
                    value={row.condition}
                    list="conditions"
                    onLabel={(condition) => apply([row.sample], { condition })}
                  />
                </td>
                <td>
                  <LabelInput
                    label={`Subject of ${row.sample}`}
                    value={row.subject}
                    onLabel={(subject) => apply([row.sample], { subject })}
                  />
                </td>
                <td>
                  <UseSelect
                    label={`Use of ${row.sample}`}
                    value={roleOf(design, row)}
                    onUse={(use) => apply([row.sample], { use })}
                  />
                </td>
                {isStudy && <td>{sides.get(row.sample)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {pages > 1 && (
        <div class="buttons">
          <button type="button" disabled={start === 0} onClick={() => setPage(start / pageSize - 1)}>
            Previous
          </button>
          <span>
            {grouped(start + 1)} to {grouped(Math.min(start + pageSize, matching.length))} of {grouped(matching.length)}
          </span>
          <button
            type="button"
            disabled={start + pageSize >= matching.length}
            onClick={() => setPage(start / pageSize + 1)}
          >
            Next
          </button>
        </div>
      )}
    </Card>
  );
}
