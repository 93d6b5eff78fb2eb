import type { CompareResult } from "../../engine/compare/compare.ts";
import { hasVoter, tier } from "../../engine/runtime/core.ts";
import { columnOf, type MethodRun } from "../../engine/steps/fit.ts";
import { sidesOf } from "../../model/contrast.ts";
import { unmeasuredWords } from "../../report/compare/tables.ts";
import { basisWords } from "../../report/compare/text.ts";
import { directionWords } from "../../report/document/columns.ts";
import { fixed, readable } from "../../report/document/numbers.ts";
import { findMethod, methodName, reasons } from "../../settings/methods.ts";
import { MethodName } from "../parts/method-name.tsx";
import { Said } from "../parts/said.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { focusOf } from "./focus.ts";
import { GeneFrame } from "./gene-frame.tsx";
import { GeneValues } from "./gene-values.tsx";
import { directionClass, TierBadge } from "./tier-parts.tsx";

interface GeneProps {
  result: CompareResult;
  gene: number;
}

/** The ranking method, if it gives each gene an interval. */
const shrinkerOf = ({ methods, rankedBy }: CompareResult): MethodRun | undefined =>
  methods.find((method) => method.id === rankedBy && columnOf(method, "lower"));

function Facts({ result, gene }: GeneProps) {
  const { contrast, conditions, changes, isPair } = result;
  const shrinker = shrinkerOf(result);
  const end = (name: string) => fixed((shrinker && columnOf(shrinker, name)?.[gene]) ?? Number.NaN, 1);
  return (
    <dl class="facts">
      {(isPair ? (["baseline", "case"] as const) : []).map((side) => (
        <div key={side}>
          <dt>
            <Said>Count in</Said> {conditions[side]}
          </dt>
          <dd>
            {sidesOf(contrast)[side].map(({ name, values }) => (
              <span key={name} title={name}>
                {readable(values[gene])}{" "}
              </span>
            ))}
          </dd>
        </div>
      ))}
      <div>
        <dt>Change as measured (log2)</dt>
        <dd>{changes.measured[gene] ? fixed(changes.log2fc[gene]) : `none: ${unmeasuredWords(result, gene)}`}</dd>
      </div>
      {shrinker && !Number.isNaN(shrinker.log2fc[gene]) && changes.measured[gene] > 0 && (
        <div>
          <dt>{isPair ? "Shrunken" : `By ${methodName(shrinker.id)}`} (95% interval)</dt>
          <dd>
            {fixed(shrinker.log2fc[gene])} ({end("lower")} to {end("upper")})
          </dd>
        </div>
      )}
    </dl>
  );
}

function MethodRow({ method, gene, isCalled }: { method: MethodRun; gene: number; isCalled: boolean }) {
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
          <td class="number">{Number.isNaN(log2fc[gene]) ? <Said>no reads</Said> : fixed(log2fc[gene])}</td>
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
  const { changes, conditions, methods, calls, tiers, isPair } = result;
  const { labelled } = focusOf(result);
  const [change, direction] = [changes.log2fc[gene], result.direction[gene]];
  // A method that corrects the ratio may find a change where the plain ratio has none, or the opposite.
  const size = Math.sign(change) === direction ? `${readable(2 ** Math.abs(change))}-fold` : "Once corrected,";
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
    <GeneFrame features={result} gene={gene} actions={label}>
      <p>
        {isPair && tiers[gene] !== 0 && <TierBadge signed={tiers[gene]} />}{" "}
        <b class={directionClass(direction)}>
          {direction
            ? `${size} ${directionWords(conditions)(direction)}`
            : changes.oneSided[gene]
              ? `It was ${unmeasuredWords(result, gene)}, so it is not tested.`
              : "No difference"}
        </b>
      </p>
      {result.others?.help && Math.abs(tiers[gene]) === tier.confident && (
        <p>
          <Said>{basisWords(result, gene)}</Said>
        </p>
      )}
      <Facts result={result} gene={gene} />
      <GeneValues result={result} gene={gene} />
      <Scroller label="Each method's result">
        <table class="method-results">
          <thead>
            <tr>
              <th>Method</th>
              <th>Result</th>
              <th class="number">Change</th>
              <th class="number">FDR</th>
            </tr>
          </thead>
          <tbody>
            {methods.map((method, index) => (
              <MethodRow key={method.id} method={method} gene={gene} isCalled={hasVoter(calls.byGene[gene], index)} />
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="help">
        {isPair && shrinkerOf(result) && "Shrinking allows for noise; its interval is not a test. "}
        FDR is the false discovery rate.
        {methods.some(({ id }) => !findMethod(id)?.trueFdr) && " * A score, not an error rate."}
      </p>
    </GeneFrame>
  );
}
