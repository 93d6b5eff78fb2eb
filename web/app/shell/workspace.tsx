import { type Dataset, isSimulated } from "../../model/dataset.ts";
import { conditionsOf } from "../../model/design.ts";
import { subjectOf } from "../../report/first-page.ts";
import { jobNames, jobTabs, type Tab, tabNames } from "../../settings/view.ts";
import { backToCohort } from "../cohort/open-patient.ts";
import { LessonBar } from "../lessons/lesson-bar.tsx";
import { openManual } from "../manual/manual.tsx";
import { placeFor } from "../manual/places.ts";
import { Busy } from "../parts/busy.tsx";
import { Said } from "../parts/said.tsx";
import { SamplesView } from "../samples/samples-view.tsx";
import { Side } from "../samples/side.tsx";
import { dataset } from "../state/data.ts";
import { shownResult } from "../state/job.ts";
import { go, settings, view } from "../state/settings.ts";
import { DropZone } from "./drop-zone.tsx";
import { Results } from "./results.tsx";
import { SettingsPanel } from "./settings-panel.tsx";

function Title({ open }: { open: Dataset }) {
  const { job, patient } = view.value;
  const result = shownResult.value;
  const isOfTwo = job !== "series" && job !== "outliers";
  const { baseline, case: other } = isOfTwo ? open.design : (result?.conditions ?? { baseline: "", case: "" });
  const canSwitch = isOfTwo && view.value.view !== "data" && conditionsOf(open.design).length > 2;
  const subject = result && patient > 0 && job !== "outliers" ? subjectOf(result) : undefined;
  return (
    <div class="title">
      {job !== "compare" && job !== "study" && patient > 0 && (
        <button type="button" onClick={backToCohort}>
          ← {job === "cohort" ? "Whole cohort" : job === "series" ? "All subjects" : "All samples"}
        </button>
      )}
      <h1>
        {subject ?? jobNames[job]}
        {baseline && other && !canSwitch && (
          <span>
            : {other} against {baseline}
          </span>
        )}
      </h1>
      {canSwitch && (
        <div class="contrast">
          <Side design={open.design} side="case" inLine /> against <Side design={open.design} side="baseline" inLine />
        </div>
      )}
      {isSimulated(open) && <span class="badge">Simulated data</span>}
    </div>
  );
}

function WaitingForFiles() {
  return (
    <div class="waiting">
      <h1>{jobNames[view.value.job]}: the settings are ready, and wait for your files</h1>
      <p>A link holds settings only, and this page stores nothing. Open the counts, or a saved project, to go on.</p>
      <DropZone />
      <SettingsPanel />
    </div>
  );
}

export function Workspace() {
  const open = dataset.value;
  const { job, patient, view: wanted } = view.value;
  if (!open && !settings.value.example) return <WaitingForFiles />;

  const tabs: Tab[] = ["data", ...jobTabs[job === "cohort" && patient > 0 ? "compare" : job]];
  const tab = tabs.includes(wanted) ? wanted : tabs[2];
  return (
    <>
      {open ? (
        <Title open={open} />
      ) : (
        <div class="title">
          <h1>{jobNames[job]}</h1>
        </div>
      )}
      <LessonBar />
      <div class="tabs">
        <nav aria-label="Views">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab ? "page" : undefined}
              onClick={() => go({ view: name })}
            >
              <Said>{tabNames[name]}</Said>
            </button>
          ))}
        </nav>
        <button type="button" class="explain" onClick={() => openManual(placeFor({ job, view: tab, patient }))}>
          How to read this
        </button>
      </div>
      {tab === "data" ? (
        <SamplesView open={open} />
      ) : open ? (
        <Results tab={tab} />
      ) : (
        <div class="card">
          <Busy label="Simulating…" />
        </div>
      )}
      <SettingsPanel />
    </>
  );
}
