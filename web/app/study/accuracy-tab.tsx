import { useMemo, useState } from "preact/hooks";
import { standardNames } from "../../engine/study/curves.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { counted, listed } from "../../model/wording.ts";
import { areasFigure, crossesFigure, differencesFigure } from "../../report/study/accuracy-figures.ts";
import { leaderFor, meansListing, recommendationListing } from "../../report/study/accuracy-listings.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { ListingCard } from "../parts/listing-card.tsx";
import { OpenButton } from "../parts/open-button.tsx";
import { changeSettings } from "../state/settings.ts";
import {
  MethodPicker,
  NextTab,
  NothingToJudge,
  StandardPicker,
  shownStandard,
  TooFewMethods,
  Toolbar,
} from "./controls.tsx";

const usualResamples = 1000;

function Areas({ result }: { result: StudyResult }) {
  const figures = useMemo(() => [areasFigure(result, "pr"), areasFigure(result, "roc")], [result]);
  return (
    <>
      <FigureCard figure={figures[0]} />
      <FigureCard figure={figures[1]} />
    </>
  );
}

function AgainstOneStandard({ result }: { result: StudyResult }) {
  const standard = shownStandard(result);
  const crosses = useMemo(() => crossesFigure(result, standard), [result, standard]);
  return (
    <>
      <ListingCard wide listing={meansListing(result, standard)} />
      <FigureCard figure={crosses} />
    </>
  );
}

function Differences({ result }: { result: StudyResult }) {
  const [wanted, setWanted] = useState("");
  const method = result.methods.includes(wanted) ? wanted : leaderFor(result, "ranking");
  const figure = useMemo(() => differencesFigure(result, method), [result, method]);
  const { resamples, prediction, pairs } = result.split;
  return (
    <FigureCard figure={figure}>
      <div class="controls">
        <MethodPicker result={result} help="The method to set against the others." method={method} onPick={setWanted} />
        {resamples.length === 0 && pairs.length > 1 && (
          <div class="control">
            <b>Could these be chance?</b>
            <div class="inputs">
              <button type="button" onClick={() => changeSettings({ bootstrap: usualResamples })}>
                Add 95% intervals
              </button>
            </div>
            <p class="help">Resamples the {counted(prediction.length, "real sample")} of the prediction set.</p>
          </div>
        )}
      </div>
    </FigureCard>
  );
}

function BringYourOwn({ result }: { result: StudyResult }) {
  const pairs = result.split.pairs.map(({ name }) => name);
  return (
    <>
      <Card title="Judge your own method" about="Its scores join every table and chart here.">
        <p>
          A table with the columns <code>gene</code> and <code>fdr</code> (or <code>score</code>, where larger is
          stronger), and optionally <code>method</code>. With several pairs, a <code>pair</code> column names them:{" "}
          {listed(pairs, 3)}.
        </p>
        <div class="buttons">
          <OpenButton kind="scores">Open scores…</OpenButton>
        </div>
      </Card>
      <Card
        title="Bring validated genes"
        about="They become the known truth. Genes that are not listed count as unchanged, unless the list has unchanged genes of its own."
      >
        <p>
          One gene per line, or a table with the columns <code>gene</code> and <code>log2fc</code>, where 0 means
          unchanged.
        </p>
        <div class="buttons">
          <OpenButton kind="truth">Open validated genes…</OpenButton>
        </div>
      </Card>
    </>
  );
}

export function AccuracyTab({ result }: { result: StudyResult }) {
  if (standardNames(result).length === 0) return <NothingToJudge />;
  const { plan, areas } = result.accuracy;
  return (
    <>
      {plan.comparisons.length > 0 ? (
        <div class="wide recommendation">
          <ListingCard listing={recommendationListing(result)} />
        </div>
      ) : (
        <TooFewMethods title="There is nothing to recommend yet">
          A recommendation needs two single-subject methods, and a standard that neither of them built.
        </TooFewMethods>
      )}
      <Toolbar>
        <Setting name="cut" />
        {result.inRegion && <Setting name="scope" />}
        <StandardPicker result={result} />
        <Setting name="bootstrap" />
      </Toolbar>
      <AgainstOneStandard result={result} />
      {areas.length > 0 && <Areas result={result} />}
      {plan.comparisons.length > 0 && <Differences result={result} />}
      <BringYourOwn result={result} />
      <NextTab tab="errors">count the false calls</NextTab>
    </>
  );
}
