import { timesOf } from "../../engine/series/plan.ts";
import type { Design } from "../../model/design.ts";
import { columnsOf, levelsOf } from "../../model/sample-table.ts";
import { timeColumnOf } from "../../model/times.ts";
import { changeDesign } from "../state/data.ts";

/** More than this could not be put in order by hand. */
const mostByHand = 24;

/** Which column holds the times, and their order. */
export function Times({ design }: { design: Design }) {
  const { name } = timeColumnOf(design);
  const columns = columnsOf(design.table).filter(({ values }) => levelsOf(values).length > 1);
  const times = timesOf(design);
  const moveUp = (i: number) =>
    changeDesign({ ...design, times: times.with(i - 1, times[i]).with(i, times[i - 1]) }, "the change of order");
  return (
    <>
      <label class="control">
        Times from
        <select
          value={name}
          onChange={({ currentTarget }) =>
            changeDesign({ ...design, timeColumn: currentTarget.value, times: undefined }, "the change of time column")
          }
        >
          {[...new Set([name, ...columns.map((column) => column.name)])].map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      </label>
      {times.length > 1 && times.length <= mostByHand && (
        <fieldset class="control">
          <legend>In this order</legend>
          <div class="chips">
            {times.map((time, i) => (
              <button
                key={time}
                type="button"
                class="small"
                disabled={i === 0}
                aria-label={`Move ${time} earlier`}
                onClick={() => moveUp(i)}
              >
                {i > 0 && "← "}
                {time}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
