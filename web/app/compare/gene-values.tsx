import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { groupAnnotation } from "../../report/cohort/figures.ts";
import { geneValuesFigure } from "../../report/document/gene-values.ts";
import { Chart } from "../parts/chart.tsx";
import { FigureDownloads } from "../parts/downloads.tsx";

export function GeneValues({ result, gene }: { result: CompareResult | CohortResult; gene: number }) {
  const figure = useMemo(
    () => geneValuesFigure(result, gene, result.job === "cohort" ? groupAnnotation(result) : undefined),
    [result, gene],
  );
  return (
    <div class="gene-values">
      <Chart figure={figure} />
      <div class="table-tools">
        <span class="help">{figure.caption}</span>
        <FigureDownloads figure={figure} />
      </div>
    </div>
  );
}
