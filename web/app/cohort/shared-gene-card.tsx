import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { leanOf, tallyWords } from "../../report/cohort/tables.ts";
import { foldWords, geneName } from "../../report/document/columns.ts";
import { readable } from "../../report/document/numbers.ts";
import { GeneFrame } from "../compare/gene-frame.tsx";
import { GeneValues } from "../compare/gene-values.tsx";
import { directionClass } from "../compare/tier-parts.tsx";
import { say } from "../state/data.ts";

export function SharedGeneCard({ result, gene }: { result: CohortResult; gene: number }) {
  const { recurrence, subjects, settings } = result;
  const name = geneName(result, gene);
  const [log2fc, fdr] = [recurrence.shared.log2fc[gene], recurrence.shared.fdr[gene]];
  const owner = subjects[recurrence.privateTo[gene]];
  return (
    <GeneFrame features={result} gene={gene}>
      <p>
        <b class={directionClass(leanOf(recurrence, gene))}>
          {name} {tallyWords(result, recurrence, gene).replace(/^no/, "shows no")}.
        </b>{" "}
        {Number.isNaN(fdr)
          ? say.value("There are too few reads or patients to test whether that is shared.")
          : fdr < settings.cut
            ? `The shared change is ${foldWords(log2fc)}, at a false discovery rate of ${readable(fdr)}.`
            : `That could be chance: its false discovery rate is ${readable(fdr)}.`}
        {owner && ` The change in ${owner.name} is private.`}
      </p>
      <GeneValues result={result} gene={gene} />
    </GeneFrame>
  );
}
