import { useMemo, useRef } from "preact/hooks";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { counted } from "../../model/wording.ts";
import { methodFacts, methodsListing, upsetFigure, voterNames } from "../../report/compare/method-figures.ts";
import { judgeCalls } from "../../report/compare/truth.ts";
import { readable } from "../../report/document/numbers.ts";
import { useTruth } from "../lessons/truth.tsx";
import { Card, Empty } from "../parts/card.tsx";
import { TableDownloads } from "../parts/downloads.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { MethodName } from "../parts/method-name.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { go } from "../state/settings.ts";
import { focusOf, select } from "./focus.ts";
import { CutCard } from "./setting-cards.tsx";

function showGenesOf(result: CompareResult, voters: number): void {
  const names = voterNames(result, voters);
  const genes = (now: CompareResult) =>
    voterNames(now, voters) === names ? now.order.filter((gene) => now.calls.byGene[gene] === voters) : [];
  select(focusOf(result), { label: `Called by ${names} only`, genes });
  go({ view: "genes" });
}

function MethodsCard({ result }: { result: CompareResult }) {
  const { title, caption, table } = useMemo(() => methodsListing(result), [result]);
  const facts = useMemo(() => methodFacts(result), [result]);
  const truth = useTruth(result);
  return (
    <Card title={title} about={caption} actions={<TableDownloads name="method-calls" build={() => table} />}>
      <Scroller label={title}>
        <table class="method-facts">
          <thead>
            <tr>
              <th>Method</th>
              <th class="worded">What it does</th>
              <th class="number">Higher in {result.conditions.case}</th>
              <th class="number">Lower in {result.conditions.case}</th>
              {truth && <th class="number">False calls</th>}
              <th class="worded">Its value is</th>
            </tr>
          </thead>
          <tbody>
            {facts.map(({ id, summary, higher, lower, value, failure }) => (
              <tr key={id}>
                <th scope="row">
                  <MethodName id={id} />
                </th>
                <td class="help worded">{summary}</td>
                {failure ? (
                  <td colSpan={truth ? 4 : 3} class="problem">
                    Could not be fitted: {failure}
                  </td>
                ) : (
                  <>
                    <td class="number">{readable(higher)}</td>
                    <td class="number">{readable(lower)}</td>
                    {truth && <td class="number">{readable(judgeCalls(result, truth, id).wrong.length)}</td>}
                    <td class="help worded">{value}</td>
                  </>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}

export function AgreementView({ result }: { result: CompareResult }) {
  const figure = useMemo(() => upsetFigure(result), [result]);
  const group = useRef<HTMLSelectElement>(null);
  return (
    <>
      {figure ? (
        <FigureCard figure={figure} onPick={(voters) => showGenesOf(result, Number(voters))}>
          <div class="buttons">
            <select ref={group} aria-label="Group of methods">
              {result.intersections.map(({ methods, genes }) => (
                <option key={methods} value={methods}>
                  {counted(genes, "gene")}: {voterNames(result, methods)}
                </option>
              ))}
            </select>
            <button type="button" onClick={() => showGenesOf(result, Number(group.current?.value))}>
              Show these genes
            </button>
            <span class="help">Or click a bar.</span>
          </div>
        </FigureCard>
      ) : (
        <Empty title="No method calls a gene at this cut">
          <p>So there is no agreement to draw. The ranking of genes still shows the likeliest changes.</p>
        </Empty>
      )}
      <MethodsCard result={result} />
      <CutCard />
    </>
  );
}
