import { useMemo } from "preact/hooks";
import { groupsIn } from "../../engine/cohort/shared.ts";
import { planComparison } from "../../engine/compare/plan.ts";
import { selectOutliers } from "../../engine/outliers/plan.ts";
import { planSeries, selectSeries } from "../../engine/series/plan.ts";
import { pairsOf } from "../../engine/steps/pairs.ts";
import { panelOf } from "../../engine/steps/panel.ts";
import { type LaneOptions, selectSamples } from "../../engine/steps/samples.ts";
import type { StudySplit } from "../../engine/study/split.ts";
import { sidesOf } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { conditionsOf } from "../../model/design.ts";
import type { RunNote } from "../../model/record.ts";
import { counted, sentences } from "../../model/wording.ts";
import { runNoteWords } from "../../report/notes/run.ts";
import { firstView, type Job, jobNames } from "../../settings/view.ts";
import { type TaskState, useTask } from "../parts/use-task.ts";
import { jobQuestions } from "../shell/home.tsx";
import { changeDesign } from "../state/data.ts";
import { messageOf } from "../state/notice.ts";
import { awaitedTab } from "../state/opening.ts";
import { go, settings, view } from "../state/settings.ts";
import { outliersTarget } from "../state/targets.ts";
import { engine } from "../state/workers.ts";
import { Covariates, Filter, GroupColumn } from "./column-uses.tsx";
import { Side } from "./side.tsx";
import { Times } from "./times.tsx";

interface Readiness {
  /** What will be run, or what stands in its way. */
  text: string;
  isReady: boolean;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const aboutLanes = ({ code }: RunNote) => code === "summed" || code === "lanes-kept";
const wordsOf = (notes: RunNote[]) => notes.filter((note) => !aboutLanes(note)).map(runNoteWords);

function seriesWords(open: Dataset, lanes: LaneOptions): string {
  const selection = selectSeries(open, {}, lanes);
  const { subjects, notes } = planSeries(selection);
  const lead = `${counted(subjects.length, "subject")} at ${counted(selection.times.length, "time")} after ${selection.conditions.baseline}.`;
  return sentences(lead, ...wordsOf(notes));
}

function outliersWords(open: Dataset, lanes: LaneOptions): string {
  const { cases, references, notes } = selectOutliers(open, outliersTarget(open, 0, lanes), lanes);
  const lead =
    cases.length > 0
      ? `${counted(cases.length, "sample")} against ${references.length} references.`
      : `Each of ${references.length} samples against the others.`;
  return sentences(lead, ...wordsOf(notes));
}

function readinessOf(
  open: Dataset,
  subject: string | undefined,
  lanes: LaneOptions,
  split: TaskState<StudySplit | undefined>,
): Readiness {
  const { job } = view.value;
  try {
    if (job === "series" || job === "outliers")
      return { text: (job === "series" ? seriesWords : outliersWords)(open, lanes), isReady: true };
    const selection = selectSamples(open, { subject }, lanes);
    if (job === "compare") {
      const { contrast, panel, notes } = planComparison(selection, settings.value);
      const [baseline, cases] = (["baseline", "case"] as const).map((side) =>
        counted(sidesOf(contrast)[side].length, `${selection.conditions[side]} sample`),
      );
      const lead = `${cases} against ${baseline}${panel.length > 0 ? `, with a panel of ${panel.length}` : ""}${contrast.subjects ? ", paired by subject" : ""}.`;
      return { text: sentences(lead, ...wordsOf(notes)), isReady: true };
    }
    if (job === "cohort") {
      const { pairs, notes } = pairsOf(selection);
      panelOf(selection);
      groupsIn(selection.design, pairs);
      const lead = `${counted(pairs.length, "patient")}, one pair each.`;
      return { text: sentences(lead, ...wordsOf([...selection.notes, ...notes])), isReady: true };
    }
    if (split.problem) return { text: split.problem, isReady: false };
    const text = split.value
      ? `${counted(split.value.reference.length, "sample")} build the standards, and ${counted(split.value.pairs.length, "pair")} judge the methods.`
      : "";
    return { text, isReady: true };
  } catch (error) {
    return { text: messageOf(error), isReady: false };
  }
}

function Lanes({ open: { design }, notes }: { open: Dataset; notes: RunNote[] }) {
  const canSum = design.keepLanes || notes.some(({ code }) => code === "summed");
  const toggle = () => changeDesign({ ...design, keepLanes: !design.keepLanes }, "the change of lanes");
  return (
    <div class="control">
      {canSum && (
        <label class="check">
          <input type="checkbox" checked={!design.keepLanes} onChange={toggle} /> Sum lanes and technical replicates
        </label>
      )}
      <p class="help">{notes.map(runNoteWords).join(" ")}</p>
    </div>
  );
}

export function NextStep({ open, split }: { open: Dataset; split: TaskState<StudySplit | undefined> }) {
  const { job } = view.value;
  const found = useTask((signal) => engine.findAlike(open, { signal }), [open.assay]);
  const lanes = { alike: found.busy ? undefined : found.value, keepAlike: job === "study" };
  const whole = useMemo(() => attempt(() => selectSamples(open, {}, lanes)), [open, lanes.alike, job]);
  const pairs = useMemo(() => (whole && attempt(() => pairsOf(whole).pairs)) ?? [], [whole]);
  const laneNotes = whole?.notes.filter(aboutLanes) ?? [];
  const patient = job === "compare" && view.value.patient <= pairs.length ? view.value.patient : 0;
  const { text, isReady } = readinessOf(open, pairs[patient - 1]?.name, lanes, split);
  const run = () => {
    go({ view: awaitedTab.peek() ?? firstView(job).view, ...(!awaitedTab.peek() && { patient }) });
    awaitedTab.value = undefined;
  };
  return (
    <section class="card next-step">
      <h2>What to find out</h2>
      <fieldset class="job-choice">
        <legend class="unseen">Job</legend>
        {(Object.keys(jobNames) as Job[]).map((name) => (
          <label key={name}>
            <input type="radio" name="job" checked={name === job} onChange={() => go({ job: name, patient: 0 })} />
            <span>
              <b>{jobNames[name]}</b> {jobQuestions[name].question}
            </span>
          </label>
        ))}
      </fieldset>
      {(job !== "outliers" && job !== "series") || conditionsOf(open.design).length > 1 ? (
        <div class="sides">
          <Side design={open.design} side="baseline" unset={job === "series" ? "The earliest" : undefined} />
          {job !== "series" && <Side design={open.design} side="case" />}
        </div>
      ) : null}
      {job === "series" && <Times design={open.design} />}
      {job === "compare" && pairs.length > 1 && (
        <label class="control">
          Whose samples
          <select value={patient} onChange={({ currentTarget }) => go({ patient: Number(currentTarget.value) })}>
            <option value={0}>All, as two groups</option>
            {pairs.map(({ name }, i) => (
              <option key={name} value={i + 1}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <Filter design={open.design} />
      {(job === "compare" || job === "series") && open.assay.samples.length > 2 && <Covariates design={open.design} />}
      {job === "cohort" && <GroupColumn design={open.design} />}
      {laneNotes.length > 0 && <Lanes open={open} notes={laneNotes} />}
      <p class={isReady ? "" : "banner warning"} role="status">
        {text}
      </p>
      <button type="button" class="primary large" disabled={!isReady} onClick={run}>
        Run {jobNames[job].toLowerCase()}
      </button>
    </section>
  );
}
