import { useMemo } from "preact/hooks";
import type { StudyResult } from "../../engine/study/study.ts";
import { errorRateFigures, nullCheckFigure } from "../../report/study/error-figures.ts";
import { Empty } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { OpenButton } from "../parts/open-button.tsx";
import { changeSettings, settings } from "../state/settings.ts";
import { NextTab, Toolbar } from "./controls.tsx";

const usualNullPairs = 10;

function NoTruth({ result }: { result: StudyResult }) {
  if (!result.inRegion) {
    return (
      <Empty title="Error rates are measured on genes">
        <p>A known truth is a list of genes, so there is none for pathways.</p>
        <button type="button" onClick={() => changeSettings({ level: "genes" })}>
          Study genes
        </button>
      </Empty>
    );
  }
  return (
    <Empty title="Error rates need a known truth">
      <p>
        Nobody knows which of these genes truly changed. In a simulation that is known, so each method's false calls can
        be set against what its cut promises. Your data stays open meanwhile.
      </p>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          onClick={() => changeSettings({ example: "few-changes", material: "isogenic" })}
        >
          Simulate a study
        </button>
        <OpenButton kind="truth">Open validated genes…</OpenButton>
      </div>
    </Empty>
  );
}

function NullCheck({ result }: { result: StudyResult }) {
  const figure = useMemo(() => result.nullCheck && nullCheckFigure(result, result.nullCheck), [result]);
  if (figure) {
    return (
      <FigureCard figure={figure}>
        <div class="controls">
          <Setting name="nullPairs" />
        </div>
      </FigureCard>
    );
  }
  return (
    <Empty title="The null check">
      <p>
        Run every method on pairs of samples from one condition. Nothing differs between them but noise, so every call
        is false. It needs no known truth.
      </p>
      <button type="button" class="primary" onClick={() => changeSettings({ nullPairs: usualNullPairs })}>
        Run the null check
      </button>
    </Empty>
  );
}

export function ErrorsTab({ result }: { result: StudyResult }) {
  const figures = useMemo(() => errorRateFigures(result), [result]);
  return (
    <>
      <Toolbar>
        <Setting name="cut" />
        <Setting name="material" />
        {settings.value.example && (
          <>
            <Setting name="changed" />
            <Setting name="dispersion" />
          </>
        )}
      </Toolbar>
      {figures.map((figure) => (
        <FigureCard key={figure.name} figure={figure} />
      ))}
      {figures.length === 0 && <NoTruth result={result} />}
      <NullCheck result={result} />
      <NextTab tab="export">export the report and tables</NextTab>
    </>
  );
}
