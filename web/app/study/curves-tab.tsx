import { useMemo } from "preact/hooks";
import { type Curves, standardNames } from "../../engine/study/curves.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { areasListing, curveFigure, selfJudgingFigure, selfJudgingListing } from "../../report/study/curve-figures.ts";
import { viewFields } from "../../settings/view.ts";
import { Busy } from "../parts/busy.tsx";
import { Card, Empty } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { ListingCard } from "../parts/listing-card.tsx";
import { useTask } from "../parts/use-task.ts";
import { go, view } from "../state/settings.ts";
import { engine } from "../state/workers.ts";
import { NextTab, NothingToJudge, Picker, StandardPicker, shownStandard, Toolbar } from "./controls.tsx";

function Traced({ result, curves }: { result: StudyResult; curves: Curves }) {
  const figures = useMemo(
    () => (["pr", "roc"] as const).map((kind) => curveFigure(result, curves, kind)),
    [result, curves],
  );
  return (
    <>
      {curves.curves.some(({ recall }) => recall.length > 0) ? (
        <>
          <FigureCard figure={figures[0]} />
          <FigureCard figure={figures[1]} />
        </>
      ) : (
        <Empty title="There are no curves against this standard">
          <p>
            A curve needs some {result.settings.level} that count as changed and some that do not. Try another standard
            or cut.
          </p>
        </Empty>
      )}
      <ListingCard wide listing={areasListing(result, curves)} />
    </>
  );
}

function PairCurves({ result, pair }: { result: StudyResult; pair: number }) {
  const standard = shownStandard(result);
  // The result goes with its curves, so that earlier curves never get a newer caption.
  const { value, problem } = useTask(
    async (signal) => ({ result, curves: await engine.curves(result, pair, standard, { signal }) }),
    [result, pair, standard],
  );
  if (value) return <Traced {...value} />;
  return problem ? (
    <Empty title="The curves could not be drawn">
      <p role="alert">{problem}</p>
    </Empty>
  ) : (
    <div class="card wide">
      <Busy label="Tracing the curves…" />
    </div>
  );
}

function SelfJudging({ result }: { result: StudyResult }) {
  const figure = useMemo(() => selfJudgingFigure(result), [result]);
  return (
    <>
      <Card wide title="Why no method judges itself">
        <Setting name="selfJudging" />
      </Card>
      {result.accuracy.plan.trials.some(({ selfJudged }) => selfJudged) && (
        <>
          <FigureCard figure={figure} />
          <ListingCard listing={selfJudgingListing(result)} />
        </>
      )}
    </>
  );
}

export function CurvesTab({ result }: { result: StudyResult }) {
  if (standardNames(result).length === 0) return <NothingToJudge />;
  const { pairs } = result.split;
  const pair = Math.min(view.value.pair, pairs.length) - 1;
  return (
    <>
      <Toolbar>
        <Picker
          label={viewFields.pair.label}
          help={viewFields.pair.help}
          options={pairs.map(({ name }) => name)}
          position={pair}
          onPick={(position) => go({ pair: position + 1 })}
        />
        <StandardPicker result={result} />
        <Setting name="cut" />
        {result.inRegion && <Setting name="scope" />}
      </Toolbar>
      <PairCurves result={result} pair={pair} />
      <SelfJudging result={result} />
      <NextTab tab="accuracy">see which method to use</NextTab>
    </>
  );
}
