import { useMemo, useState } from "preact/hooks";
import type { StudyResult } from "../../engine/study/study.ts";
import {
  beforeAndAfterListing,
  gridFigure,
  jaccardListing,
  pathFigure,
  regionsListing,
  searchOutcome,
  tradeOffFigure,
} from "../../report/study/search-figures.ts";
import { Empty } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { ListingCard } from "../parts/listing-card.tsx";
import { changeSettings, settings } from "../state/settings.ts";
import { MethodPicker, NextTab, Picker, TooFewMethods, Toolbar } from "./controls.tsx";

function Controls() {
  return (
    <Toolbar>
      <Setting name="search" />
      <Setting name="target" />
      <Setting name="mode" />
      <Setting name="vote" />
      {settings.value.search === "manual" && (
        <>
          <Setting name="foldFrom" />
          <Setting name="foldTo" />
          <Setting name="minExpression" />
        </>
      )}
    </Toolbar>
  );
}

function Outcome({ result }: { result: StudyResult }) {
  const { title, detail } = searchOutcome(result);
  const isApplied = settings.value.scope === "region";
  return (
    <div class={result.standards.selection.reached ? "banner wide outcome" : "banner warning wide outcome"}>
      <span>
        <b>{title}.</b> {detail}
      </span>
      <label class="check">
        <input
          type="checkbox"
          checked={isApplied}
          onChange={() => changeSettings({ scope: isApplied ? "all" : "region" })}
        />
        Judge the methods in this region
      </label>
    </div>
  );
}

function Grid({ result }: { result: StudyResult }) {
  const figure = useMemo(() => gridFigure(result), [result]);
  const pick = (place: string) => {
    const { foldFrom, foldTo, cutoff } = result.standards.cells[Number(place)].region;
    changeSettings({
      search: "manual",
      foldFrom,
      foldTo: Number.isFinite(foldTo) ? foldTo : "open",
      minExpression: cutoff,
    });
  };
  return (
    <FigureCard figure={figure} onPick={pick}>
      <p class="help">Click a region to choose it, or set Search to By hand and type its limits.</p>
      <details class="fold">
        <summary>Change the grid</summary>
        <div class="controls">
          <Setting name="folds" />
          <Setting name="cutoffs" />
        </div>
      </details>
    </FigureCard>
  );
}

function Path({ result }: { result: StudyResult }) {
  const figure = useMemo(() => pathFigure(result), [result]);
  if (result.standards.selection.path.length > 0) return <FigureCard figure={figure} />;
  return <ListingCard listing={regionsListing(result)} />;
}

function TradeOff({ result }: { result: StudyResult }) {
  const figure = useMemo(() => tradeOffFigure(result), [result]);
  if (result.tradeOff.length === 0) {
    return (
      <Empty title="No trade-off to show">
        <p>Too few genes pass the vote for the self-learning search. Try a looser cut or vote.</p>
      </Empty>
    );
  }
  const pick = (place: string) =>
    changeSettings({ search: "learned", target: result.tradeOff[Number(place)].target, scope: "region" });
  return (
    <FigureCard figure={figure} onPick={pick}>
      <p class="help">Click a point to apply it everywhere, or set Search to Self-learning and move the target.</p>
    </FigureCard>
  );
}

function JaccardByWindow({ result }: { result: StudyResult }) {
  const { cutoffs } = result.settings;
  const [wanted, setWanted] = useState(0);
  const position = Math.min(wanted, cutoffs.length - 1);
  return (
    <ListingCard wide listing={jaccardListing(result, cutoffs[position])}>
      <div class="controls">
        <Picker
          label="Expression cutoff"
          help="The column of the grid that this table shows."
          options={cutoffs.map((cutoff) => `Above ${cutoff}`)}
          position={position}
          onPick={setWanted}
        />
      </div>
    </ListingCard>
  );
}

function BeforeAndAfter({ result }: { result: StudyResult }) {
  const [wanted, setWanted] = useState(result.methods[0]);
  const method = result.methods.includes(wanted) ? wanted : result.methods[0];
  return (
    <ListingCard wide listing={beforeAndAfterListing(result, [method])}>
      <div class="controls">
        <MethodPicker result={result} help="The single-subject method to judge." method={method} onPick={setWanted} />
        <Setting name="cut" />
      </div>
    </ListingCard>
  );
}

export function SearchTab({ result }: { result: StudyResult }) {
  if (!result.inRegion) {
    return (
      <Empty title="Pathways have no regions">
        <p>The search groups genes by fold change and expression, so it works at the level of genes only.</p>
        <button type="button" class="primary" onClick={() => changeSettings({ level: "genes" })}>
          Study genes
        </button>
      </Empty>
    );
  }
  if (result.standards.byVotes.length < 2) {
    return (
      <TooFewMethods title="The search needs two standards">
        It looks for where methods agree, and only one method was fitted on the reference set.
      </TooFewMethods>
    );
  }
  return (
    <>
      <Controls />
      <Outcome result={result} />
      <Grid result={result} />
      <Path result={result} />
      <TradeOff result={result} />
      <JaccardByWindow result={result} />
      <BeforeAndAfter result={result} />
      <NextTab tab="curves">judge the methods on one pair</NextTab>
    </>
  );
}
