import { useMemo, useState } from "preact/hooks";
import type { CompareResult } from "../../engine/compare/compare.ts";
import {
  geneLayers,
  labelsFor,
  type Marking,
  maPlot,
  markedLayers,
  topGenes,
  volcanoMethods,
  volcanoPlot,
} from "../../report/compare/gene-figures.ts";
import { truthLayers } from "../../report/compare/truth.ts";
import { methodName } from "../../settings/methods.ts";
import { TruthBanner, useVerdicts } from "../lessons/truth.tsx";
import { focusOf } from "./focus.ts";
import { GenePlotCard } from "./gene-plot-card.tsx";

export function useMarking(result: CompareResult): Marking | undefined {
  const selection = focusOf(result).selection.value;
  return useMemo(() => {
    if (!selection) return undefined;
    const mask = new Uint8Array(result.genes.length);
    for (const gene of selection.genes(result)) mask[gene] = 1;
    return { label: selection.label, mask };
  }, [result, selection]);
}

/** The MA plot and the volcano plot, which share their marks and labels. */
export function GenePlots({ result, current }: { result: CompareResult; current?: number }) {
  const { labelled, labelsTop } = focusOf(result);
  const marking = useMarking(result);
  const [chosen, choose] = useState("");
  const methods = volcanoMethods(result);
  const method = methods.find(({ id }) => id === chosen) ?? methods.at(0);

  // A new cut moves no point, so it redraws no axis.
  const fixedBy = [result.changes, result.conditions.case];
  const ma = useMemo(() => maPlot(result), fixedBy);
  const volcano = useMemo(() => method && volcanoPlot(result, method), [...fixedBy, method]);
  const verdicts = useVerdicts(result);
  const layers = useMemo(() => (verdicts ? truthLayers(verdicts) : geneLayers(result)), [result, verdicts]);
  const marked = useMemo(() => markedLayers(layers, marking), [layers, marking]);
  const labels = useMemo(
    () => labelsFor(result, [...labelled.value, ...(labelsTop.value ? topGenes(result, marking) : [])]),
    [result, marking, labelled.value, labelsTop.value],
  );
  const shared = { result, current, marks: { layers, marked, labels } };
  const toggleTop = () => {
    labelsTop.value = !labelsTop.value;
  };
  return (
    <div class="cards">
      {verdicts && (
        <div class="wide">
          <TruthBanner result={result} verdicts={verdicts} />
        </div>
      )}
      <GenePlotCard plot={ma} {...shared}>
        <div class="table-tools">
          <label class="check">
            <input type="checkbox" checked={labelsTop.value} onChange={toggleTop} /> Label the best-ranked
          </label>
          <span class="help">Click a point to open it, or drag a box to mark several.</span>
        </div>
      </GenePlotCard>
      {volcano && (
        <GenePlotCard plot={volcano} {...shared}>
          <label class="check">
            Evidence from
            <select value={method?.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
              {methods.map(({ id }) => (
                <option key={id} value={id}>
                  {methodName(id)}
                </option>
              ))}
            </select>
          </label>
        </GenePlotCard>
      )}
    </div>
  );
}
