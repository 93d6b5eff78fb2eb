import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { counted } from "../../model/wording.ts";
import { judgeCalls, trulyChanged, type Verdicts } from "../../report/compare/truth.ts";
import { methodName } from "../../settings/methods.ts";
import { useTask } from "../parts/use-task.ts";
import { lastChange, wantedRecipe } from "../state/data.ts";
import { settings, view } from "../state/settings.ts";
import { engine } from "../state/workers.ts";

/** Which genes changed, in a lesson whose samples are as they were simulated. */
export function useTruth(result: CompareResult): Uint8Array | undefined {
  const recipe = view.value.lesson > 0 && !lastChange.value && wantedRecipe.value;
  const { value, busy } = useTask(
    async (signal) => (recipe ? engine.simulate(settings.peek(), { signal }) : undefined),
    [recipe],
  );
  return useMemo(() => (value && !busy ? trulyChanged(value, result.subject) : undefined), [value, busy, result]);
}

const chosenCaller = signal("confident");

function callersOf({ isPair, methods }: CompareResult): Record<string, string> {
  return {
    ...(isPair ? { confident: "Confident genes", candidate: "Candidates" } : { confident: "Called genes" }),
    ...Object.fromEntries(methods.map(({ id }) => [id, methodName(id)])),
  };
}

const callerIn = (result: CompareResult) =>
  chosenCaller.value in callersOf(result) ? chosenCaller.value : "confident";

export function useVerdicts(result: CompareResult): Verdicts | undefined {
  const [truth, caller] = [useTruth(result), callerIn(result)];
  return useMemo(() => truth && judgeCalls(result, truth, caller), [result, truth, caller]);
}

export function TruthBanner({ result, verdicts }: { result: CompareResult; verdicts: Verdicts }) {
  const { right, wrong, missed } = verdicts;
  const choose = (caller: string) => {
    chosenCaller.value = caller;
  };
  return (
    <section class="banner" aria-label="Against the truth">
      <label class="check">
        Mark on the plots:
        <select value={callerIn(result)} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {Object.entries(callersOf(result)).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <span aria-live="polite">
        <b>{counted(right.length, "true call")}</b>, <b>{counted(wrong.length, "false call")}</b> and{" "}
        {counted(missed.length, "missed change")}.
      </span>
    </section>
  );
}
