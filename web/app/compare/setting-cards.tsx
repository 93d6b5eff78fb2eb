import type { CompareResult } from "../../engine/compare/compare.ts";
import { type MaterialEffect, ownSpread } from "../../engine/compare/material.ts";
import { grouped } from "../../model/wording.ts";
import { fixed } from "../../report/document/numbers.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { useTask } from "../parts/use-task.ts";
import { engine } from "../state/workers.ts";

const materialName = (material: MaterialEffect["material"]): string =>
  material === "tissue"
    ? "Tissue or blood (0.4)"
    : material === "isogenic"
      ? "Culture or inbred (0.1)"
      : `A spread of ${material}`;

function MaterialTable({ result }: { result: CompareResult }) {
  const { value, problem, busy } = useTask((signal) => engine.materialEffect(result, { signal }), [result]);
  if (problem) return <p class="problem">{problem}</p>;
  if (!value) return <p class="help">Working out what each choice would give…</p>;
  return (
    <table class="materials" aria-label="Genes in each tier, by material" aria-busy={busy}>
      <thead>
        <tr>
          <th>If it were</th>
          <th class="number">Confident</th>
          <th class="number">Candidates</th>
        </tr>
      </thead>
      <tbody>
        {value.map(({ material, confident, candidates }) => (
          <tr key={material} aria-current={material === result.settings.material ? "true" : undefined}>
            <th scope="row">{materialName(material)}</th>
            <td class="number">{grouped(confident)}</td>
            <td class="number">{grouped(candidates)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MaterialCard({ result }: { result: CompareResult }) {
  const spread = ownSpread(result);
  return (
    <Card title="What were the samples taken from?">
      <div class="halves">
        <div class="stack">
          <Setting name="material" />
          {spread !== undefined && (
            <p>
              <b>This pair's own spread is {fixed(spread)}.</b> That includes real change, so its noise is at most this.
            </p>
          )}
        </div>
        {result.rankedBy && <MaterialTable result={result} />}
      </div>
    </Card>
  );
}

/** Says what the calls rest on, where they are first seen, and leads to the controls. */
export function Assumptions({ result: { settings, isPair } }: { result: CompareResult }) {
  const material = isPair ? `Material: ${materialName(settings.material).toLowerCase()}. ` : "";
  return (
    <>
      {material}Cut: {settings.cut}.{" "}
      <button
        type="button"
        class="link"
        onClick={() => document.querySelector<HTMLElement>(".assumptions :is(select, input)")?.focus()}
      >
        Change {isPair ? "these" : "it"}
      </button>
    </>
  );
}

export function CutCard() {
  return (
    <Card title="How strict should a call be?">
      <Setting name="cut" />
    </Card>
  );
}
