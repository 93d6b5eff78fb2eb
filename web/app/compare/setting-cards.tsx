import type { CompareResult } from "../../engine/compare/compare.ts";
import { type MaterialEffect, ownBcv } from "../../engine/compare/material.ts";
import { hasNote, notedValue } from "../../engine/steps/record.ts";
import { grouped } from "../../model/wording.ts";
import { fixed } from "../../report/document/numbers.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { useTask } from "../parts/use-task.ts";
import { engine } from "../state/workers.ts";

const materialNames = { auto: "Judged from the pair", tissue: "Different people", isogenic: "Culture or inbred" };

const materialName = (material: MaterialEffect["material"]): string =>
  typeof material === "number" ? `A BCV of ${material}` : materialNames[material];

function MaterialTable({ result }: { result: CompareResult }) {
  const { value, problem, busy } = useTask((signal) => engine.materialEffect(result, { signal }), [result]);
  if (problem) return <p class="problem">{problem}</p>;
  if (!value) return <p class="help">Working out what each choice would give…</p>;
  return (
    <Scroller label="Materials">
      <table class="materials" aria-label="Genes in each tier, by material" aria-busy={busy}>
        <thead>
          <tr>
            <th>Material</th>
            <th class="number">BCV used</th>
            {result.confidentBy && <th class="number">Confident</th>}
            {result.candidatesBy && <th class="number">Candidates</th>}
          </tr>
        </thead>
        <tbody>
          {value.map(({ material, bcv, confident, candidates }) => (
            <tr key={material} aria-current={material === result.settings.material ? "true" : undefined}>
              <th scope="row">{materialName(material)}</th>
              <td class="number">{bcv ?? "none"}</td>
              {result.confidentBy && <td class="number">{grouped(confident)}</td>}
              {result.candidatesBy && <td class="number">{grouped(candidates)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function MaterialCard({ result }: { result: CompareResult }) {
  const bcv = result.settings.material === "auto" ? undefined : ownBcv(result);
  return (
    <Card title="How much do genes vary by nature?">
      <div class="halves">
        <div class="stack">
          <Setting name="material" />
          {bcv !== undefined && (
            <p>
              <b>This pair's own variation (BCV) is {fixed(bcv)}.</b> That includes real change, so its noise is at most
              this.
            </p>
          )}
        </div>
        {result.rankedBy && <MaterialTable result={result} />}
      </div>
    </Card>
  );
}

/** Says what the calls rest on, where they are first seen, and leads to the controls. */
export function Assumptions({ result: { settings, isPair, record } }: { result: CompareResult }) {
  const [own, bcv] = (["own-bcv", "assumed-bcv"] as const).map((code) => notedValue(record.contrasts[0].fits, code));
  const named = isPair && typeof settings.material === "string" && settings.material !== "auto";
  const material = named ? `Material: ${materialName(settings.material).toLowerCase()}. ` : "";
  return (
    <>
      {material}
      {own !== undefined && `Variation (BCV) taken from the pair: ${own}. `}
      {bcv !== undefined && `BCV assumed: ${bcv}. `}Cut: {settings.cut}.{" "}
      <button
        type="button"
        class="link"
        onClick={() => document.querySelector<HTMLElement>(".assumptions :is(select, input)")?.focus()}
      >
        Change these
      </button>
    </>
  );
}

export function LeadCard({ result: { contrast, record } }: { result: CompareResult }) {
  return (
    <Card title="How are the groups compared?">
      <div class="halves">
        <Setting name="lead" />
        {(contrast.subjects || hasNote(record, "pairing-ignored")) && <Setting name="unpaired" />}
      </div>
    </Card>
  );
}

export function CutCard() {
  return (
    <Card title="How strict should a call be?">
      <Setting name="cut" />
    </Card>
  );
}
