import type { CompareResult } from "../../engine/compare/compare.ts";
import { hasVoter } from "../../engine/runtime/core.ts";
import type { MethodRun } from "../../engine/steps/fit.ts";
import { directionWords, geneName } from "../../report/document/columns.ts";
import { fixed, readable } from "../../report/document/numbers.ts";
import { findMethod, reasons } from "../../settings/methods.ts";
import { Card } from "../parts/card.tsx";
import { MethodName } from "../parts/method-name.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { focusOf } from "./focus.ts";
import { directionClass, TierBadge } from "./tier-parts.tsx";

interface GeneProps {
  result: CompareResult;
  gene: number;
}

function Facts({ result: { samples, conditions, changes, methods, isPair }, gene }: GeneProps) {
  const adaptive = methods.find(({ id, failure }) => id === "adaptive" && !failure);
  const [lower, upper] = ["lower", "upper"].map(
    (end) => adaptive?.columns.find(({ name }) => name === end)?.values[gene] ?? Number.NaN,
  );
  return (
    <dl class="facts">
      {[false, true].map((isCase) => (
        <div key={isCase}>
          <dt>
            {isPair ? "Count" : "Counts"} in {isCase ? conditions.case : conditions.baseline}
          </dt>
          <dd>
            {samples
              .filter((sample) => sample.isCase === isCase)
              .map(({ name, counts }) => (
                <span key={name} title={name}>
                  {readable(counts[gene])}{" "}
                </span>
              ))}
          </dd>
        </div>
      ))}
      <div>
        <dt>Change as measured (log2)</dt>
        <dd>{changes.mean[gene] > 0 ? fixed(changes.log2fc[gene]) : "none: no reads"}</dd>
      </div>
      {adaptive && changes.mean[gene] > 0 && (
        <div>
          <dt>Shrunken (95% interval)</dt>
          <dd>
            {fixed(adaptive.log2fc[gene])} ({fixed(lower, 1)} to {fixed(upper, 1)})
          </dd>
        </div>
      )}
    </dl>
  );
}

function Verdict({ method, gene, isCalled }: { method: MethodRun; gene: number; isCalled: boolean }) {
  const { id, failure, reason, log2fc, fdr } = method;
  const blank = failure
    ? `Could not be fitted: ${failure}`
    : reason[gene] > 0 && `Not tested: ${reasons[reason[gene]]}`;
  return (
    <tr>
      <th scope="row">
        <MethodName id={id} />
      </th>
      {blank ? (
        <td colSpan={3} class="help">
          {blank}
        </td>
      ) : (
        <>
          <td>{isCalled ? <b>Called</b> : <span class="help">Not called</span>}</td>
          <td class="number">{Number.isNaN(log2fc[gene]) ? "no reads" : fixed(log2fc[gene])}</td>
          <td class="number">
            {readable(fdr[gene])}
            <span class="score-mark">{findMethod(id)?.trueFdr ? "" : "*"}</span>
          </td>
        </>
      )}
    </tr>
  );
}

/** All that is known of one gene. */
export function GeneCard({ result, gene }: GeneProps) {
  const { genes, changes, conditions, methods, calls, tiers, isPair } = result;
  const { labelled } = focusOf(result);
  const name = geneName(result, gene);
  const change = changes.log2fc[gene];
  const isLabelled = labelled.value.includes(gene);
  const toggle = () => {
    labelled.value = isLabelled ? labelled.value.filter((other) => other !== gene) : [...labelled.value, gene];
  };
  const label = (
    <label class="check help">
      <input type="checkbox" checked={isLabelled} onChange={toggle} /> Label in the plots
    </label>
  );
  return (
    <div class="gene-card">
      <Card title={name} about={name === genes[gene] ? undefined : genes[gene]} actions={label}>
        <p>
          {isPair && tiers[gene] !== 0 && <TierBadge signed={tiers[gene]} />}{" "}
          <b class={directionClass(change)}>
            {change ? `${readable(2 ** Math.abs(change))}-fold ${directionWords(conditions)(change)}` : "No difference"}
          </b>
        </p>
        <Facts result={result} gene={gene} />
        <Scroller label="Each method's verdict">
          <table class="verdicts">
            <thead>
              <tr>
                <th>Method</th>
                <th>Verdict</th>
                <th class="number">Change</th>
                <th class="number">FDR</th>
              </tr>
            </thead>
            <tbody>
              {methods.map((method, index) => (
                <Verdict key={method.id} method={method} gene={gene} isCalled={hasVoter(calls.byGene[gene], index)} />
              ))}
            </tbody>
          </table>
        </Scroller>
        <p class="help">
          {result.rankedBy === "adaptive" && "Shrinking allows for noise; its interval is not a test. "}
          FDR is the false discovery rate.
          {methods.some(({ id }) => !findMethod(id)?.trueFdr) && " * A score, not an error rate."}
        </p>
      </Card>
    </div>
  );
}
