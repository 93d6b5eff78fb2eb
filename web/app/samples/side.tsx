import { batch } from "@preact/signals";
import { type Conditions, conditionsOf, type Design } from "../../model/design.ts";
import { withSide } from "../../model/edit-design.ts";
import { changeDesign } from "../state/data.ts";
import { go } from "../state/settings.ts";

const labels = { baseline: "Baseline", case: "Compared with it" };

/** With `inLine` it has no label to be seen, and choosing the other side's condition swaps the two. */
export function Side({
  design,
  side,
  inLine,
  unset = "Choose…",
}: {
  design: Design;
  side: keyof Conditions;
  inLine?: boolean;
  unset?: string;
}) {
  const opposite = side === "case" ? "baseline" : "case";
  const choose = (condition: string) => {
    const next = withSide(design, side, condition);
    batch(() => {
      // A patient goes by position, and other conditions may have other patients.
      if (inLine) go({ patient: 0 });
      changeDesign(inLine && !next[opposite] ? withSide(next, opposite, design[side]) : next, `the change of ${side}`);
    });
  };
  return (
    <label class={inLine ? "" : "control"}>
      <span class={inLine ? "unseen" : ""}>{labels[side]}</span>
      <select value={design[side]} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {!design[side] && <option value="">{unset}</option>}
        {conditionsOf(design).map((condition) => (
          <option key={condition}>{condition}</option>
        ))}
      </select>
    </label>
  );
}
