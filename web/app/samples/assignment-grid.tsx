import { useMemo, useState } from "preact/hooks";
import type { StudySplit } from "../../engine/study/split.ts";
import type { Dataset } from "../../model/dataset.ts";
import { assignmentsOf, conditionsOf, type Design, groupsOfSubjects } from "../../model/design.ts";
import { type Use, withGroup, withLabel, withUse } from "../../model/edit-design.ts";
import type { Label } from "../../model/sample-table.ts";
import { counted, grouped } from "../../model/wording.ts";
import { Card } from "../parts/card.tsx";
import { Said } from "../parts/said.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { changeDesign, lastChange, undo } from "../state/data.ts";
import { view } from "../state/settings.ts";

const useLabels: Record<Use, string> = {
  auto: "Included",
  reference: "Reference set",
  prediction: "Prediction set",
  panel: "Noise panel",
  unused: "Left out",
};

const pageSize = 100;

interface UseSelectProps {
  label: string;
  value: Use | "";
  /** A sample of neither condition is not left out, and yet takes no part. */
  isIdle?: boolean;
  onUse(use: Use): void;
}

function UseSelect({ label, value, isIdle, onUse }: UseSelectProps) {
  const hidden = view.value.job === "study" ? ["panel"] : ["reference", "prediction"];
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onUse(currentTarget.value as Use)}>
      {!value && <option value="">Use as…</option>}
      {Object.entries(useLabels)
        .filter(([use]) => use === value || !hidden.includes(use))
        .map(([use, text]) => (
          <option key={use} value={use}>
            {isIdle && use === value ? "Not compared" : text}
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
      onChange={({ currentTarget }) => {
        const typed = currentTarget.value.trim();
        // What was typed may be read as the label that is there already.
        currentTarget.value = value;
        onLabel(typed);
      }}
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

export function AssignmentGrid({ open: { assay, design }, split }: { open: Dataset; split?: StudySplit }) {
  const [filter, setFilter] = useState("");
  const [page, setPage] = useState(0);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const totals = useMemo(() => new Map<number, number>(), [assay.values]);
  const totalOf = (column: number) => {
    if (!totals.has(column))
      totals.set(
        column,
        assay.values[column].reduce((sum, count) => sum + (count || 0), 0),
      );
    return totals.get(column) as number;
  };

  const matching = assignmentsOf(design)
    .map((assignment, column) => ({ ...assignment, column }))
    .filter(({ sample, condition, subject }) =>
      `${sample}\n${condition}\n${subject}`.toLowerCase().includes(filter.trim().toLowerCase()),
    );
  const pages = Math.ceil(matching.length / pageSize);
  const start = Math.min(page, Math.max(0, pages - 1)) * pageSize;
  // Only what can be seen is edited: a tick that the filter hides does not count.
  const chosen = matching.map(({ sample }) => sample).filter((sample) => ticked.has(sample));
  const allChosen = chosen.length > 0 && chosen.length === matching.length;
  const apply = (samples: string[], next: Design, what: string) => {
    // Ticks that outlived their edit would be caught by the next one.
    if (samples === chosen) setTicked(new Set());
    changeDesign(next, `the change of ${what}`);
  };
  const relabel = (samples: string[], label: Label) => (text: string) =>
    apply(samples, withLabel(design, samples, label, text), label);
  const regroup = (samples: string[]) => (text: string) => {
    const subjects = matching.flatMap(({ sample, subject }) => (samples.includes(sample) ? subject : []));
    apply(samples, withGroup(design, subjects, text), "group");
  };
  const [isCohort, groups] = [view.value.job === "cohort", groupsOfSubjects(design)];
  const setUse = (samples: string[]) => (use: Use) => apply(samples, withUse(design, samples, use), "use");
  const isIdle = (condition: string) =>
    Boolean(design.baseline && design.case) && condition !== design.baseline && condition !== design.case;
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
      actions={
        lastChange.value && (
          <button type="button" onClick={undo}>
            Undo {lastChange.value}
          </button>
        )
      }
    >
      {assay.samples.length > 4 && (
        <div class="bulk">
          <input
            type="search"
            aria-label="Filter the samples"
            placeholder="Filter the samples"
            autocomplete="off"
            value={filter}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
          {chosen.length === 0 ? (
            <span class="help">Tick samples to change many at once.</span>
          ) : (
            <div class="buttons" key={chosen.join()}>
              <b>{counted(chosen.length, "sample")}:</b>
              <LabelInput
                label="Condition of the ticked samples"
                placeholder="Set condition"
                value=""
                list="conditions"
                onLabel={relabel(chosen, "condition")}
              />
              <LabelInput
                label="Subject of the ticked samples"
                placeholder="Set subject"
                value=""
                onLabel={relabel(chosen, "subject")}
              />
              {isCohort && (
                <LabelInput
                  label="Group of the ticked samples"
                  placeholder="Set group"
                  value=""
                  onLabel={regroup(chosen)}
                />
              )}
              <UseSelect label="Use of the ticked samples" value="" onUse={setUse(chosen)} />
            </div>
          )}
        </div>
      )}
      <datalist id="conditions">
        {conditionsOf(design).map((condition) => (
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
              <th class="number">
                <Said>Reads</Said>
              </th>
              <th>Condition</th>
              <th>Subject</th>
              {isCohort && <th>Group</th>}
              <th>Use</th>
              {isStudy && <th>Split</th>}
            </tr>
          </thead>
          <tbody>
            {matching.slice(start, start + pageSize).map((row) => (
              <tr key={row.sample} class={row.set === "unused" || isIdle(row.condition) ? "left-out" : ""}>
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
                    onLabel={relabel([row.sample], "condition")}
                  />
                </td>
                <td>
                  <LabelInput
                    label={`Subject of ${row.sample}`}
                    value={row.subject}
                    onLabel={relabel([row.sample], "subject")}
                  />
                </td>
                {isCohort && (
                  <td>
                    {row.subject && (
                      <LabelInput
                        label={`Group of ${row.sample}`}
                        value={groups.get(row.subject) ?? ""}
                        onLabel={regroup([row.sample])}
                      />
                    )}
                  </td>
                )}
                <td>
                  <UseSelect
                    label={`Use of ${row.sample}`}
                    value={design.panel?.includes(row.sample) ? "panel" : row.set}
                    isIdle={row.set !== "unused" && isIdle(row.condition)}
                    onUse={setUse([row.sample])}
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
