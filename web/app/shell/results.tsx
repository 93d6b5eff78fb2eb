import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { JobResult } from "../../engine/engine.ts";
import { withLabel } from "../../model/edit-design.ts";
import { counted, grouped } from "../../model/wording.ts";
import { caution, headline } from "../../report/headline.ts";
import { findingsIn } from "../../report/notes/findings.ts";
import { runNotes } from "../../report/notes/run.ts";
import { firstView, type Tab } from "../../settings/view.ts";
import { CohortView } from "../cohort/cohort-view.tsx";
import { SharedSoFar } from "../cohort/shared-so-far.tsx";
import { ChecksView } from "../compare/checks-view.tsx";
import { CompareView } from "../compare/compare-view.tsx";
import { FindingBanner } from "../compare/finding-banner.tsx";
import { SignaturesView } from "../compare/signatures-view.tsx";
import { ExportView } from "../export/export-view.tsx";
import { OutliersView } from "../outliers/outliers-view.tsx";
import { Busy } from "../parts/busy.tsx";
import { Empty } from "../parts/card.tsx";
import { Said } from "../parts/said.tsx";
import { SeriesView } from "../series/series-view.tsx";
import { changeDesign, dataset } from "../state/data.ts";
import { isRunning, jobState, runAgain, sharedSoFar, shownResult } from "../state/job.ts";
import { go } from "../state/settings.ts";
import { StudyView } from "../study/study-view.tsx";

function Status() {
  const state = jobState.value;
  if (state?.status === "running") {
    const { done, total } = state.progress;
    const label = done < total ? `Running methods: ${grouped(done)} of ${grouped(total)}` : "Working…";
    return (
      <div class={state.earlier ? "status over" : "status card"}>
        <Busy label={label} fraction={total > 0 ? done / total : undefined} onCancel={state.cancel} />
      </div>
    );
  }
  if (!state || state.status === "done") return null;
  return (
    <Empty title={state.status === "failed" ? "This cannot be run as it stands" : "Cancelled"}>
      {state.status === "failed" ? (
        <p role="alert">{state.message}</p>
      ) : (
        <p>Your data and settings are as they were.</p>
      )}
      <div class="buttons">
        <button
          type="button"
          class="primary"
          onClick={state.status === "failed" ? () => go({ view: "data", patient: 0 }) : runAgain}
        >
          {state.status === "failed" ? "Look at the samples" : "Run again"}
        </button>
        {state.status === "failed" && (
          <button type="button" onClick={runAgain}>
            Try again
          </button>
        )}
      </div>
    </Empty>
  );
}

/** Notes that are shown without being asked for. */
const pressing = ["failure", "summed", "cell-mix", "apart", "references-apart", "two-people"];

function PairingQuestion({ text }: { text: string }) {
  const unpair = () => {
    const design = dataset.peek()?.design;
    if (!design) return;
    batch(() => {
      changeDesign(
        withLabel(design, design.table.samples, "subject", ""),
        "clearing the subjects",
        "The subjects were cleared",
      );
      go(firstView("compare"));
    });
  };
  return (
    <div class="banner warning">
      <span>{text}</span>
      <button type="button" onClick={unpair}>
        They are different subjects
      </button>
    </div>
  );
}

function Summary({ result, tab }: { result: JobResult; tab: Tab }) {
  const [lead, ...rest] = headline(result);
  const all = useMemo(() => runNotes(result.record), [result]);
  const warnings = findingsIn(result.record);
  const misfit = all.find(({ code }) => code === "different-subjects");
  const doubt = all.find(({ code }) => code === "pairing-in-doubt");
  const notes = all.filter((note) => note.code !== "finding" && note !== misfit && note !== doubt);
  return (
    <section class="summary" aria-label="Summary">
      <p class="lead" role="status">
        {lead}
      </p>
      <p>
        {rest.join(" ")} {result.job !== "study" && <span class="caution">{caution(result)}</span>}
      </p>
      {doubt && <PairingQuestion text={doubt.text} />}
      {misfit && (
        <div class="banner warning">
          <span>{misfit.text}</span>
          <button type="button" onClick={() => go(firstView("cohort"))}>
            Switch to Cohort
          </button>
        </div>
      )}
      {warnings.length > 0 && tab !== "checks" && (
        <FindingBanner record={result.record} finding={warnings[0]}>
          <button type="button" onClick={() => go({ view: "checks" })}>
            {warnings.length > 1 ? `See all ${warnings.length} findings` : "See the sample checks"}
          </button>
        </FindingBanner>
      )}
      {notes.length > 0 && (
        <details class="fold" open={notes.some(({ code }) => pressing.includes(code))}>
          <summary>{counted(notes.length, "note")} on this run</summary>
          <ul>
            {notes.map(({ text }) => (
              <li key={text}>
                <Said>{text}</Said>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function View({ result, tab }: { result: JobResult; tab: Tab }) {
  if (tab === "checks") return <ChecksView result={result} />;
  if (tab === "export") return <ExportView result={result} />;
  if (tab === "signatures" && result.job !== "study") return <SignaturesView result={result} />;
  if (result.job === "series") return <SeriesView result={result} tab={tab} />;
  if (result.job === "outliers") return <OutliersView result={result} tab={tab} />;
  if (result.job === "compare") return <CompareView result={result} tab={tab} />;
  return result.job === "cohort" ? <CohortView result={result} tab={tab} /> : <StudyView result={result} tab={tab} />;
}

export function Results({ tab }: { tab: Tab }) {
  const result = shownResult.value;
  return (
    <>
      <Status />
      {sharedSoFar.value && <SharedSoFar shared={sharedSoFar.value} />}
      {result && (
        <div class="results" aria-busy={isRunning}>
          <Summary result={result} tab={tab} />
          <View result={result} tab={tab} />
        </div>
      )}
    </>
  );
}
