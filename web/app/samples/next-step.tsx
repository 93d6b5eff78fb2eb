import { useMemo } from "preact/hooks";
import { select } from "../../engine/compare/compare.ts";
import type { StudySplit } from "../../engine/study/split.ts";
import { type Pair, pairsOf, samplesOf } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { conditionsOf } from "../../model/design.ts";
import { panelSamples } from "../../model/panel.ts";
import { counted } from "../../model/wording.ts";
import { firstView, type Job, jobNames } from "../../settings/view.ts";
import { Setting } from "../parts/control.tsx";
import type { TaskState } from "../parts/use-task.ts";
import { jobQuestions } from "../shell/home.tsx";
import { changeDesign } from "../state/data.ts";
import { messageOf } from "../state/notice.ts";
import { awaitedTab } from "../state/opening.ts";
import { go, view } from "../state/settings.ts";
import { withSides } from "./edit-design.ts";

interface Readiness {
  /** What will be run, or what stands in its way. */
  text: string;
  isReady: boolean;
  /** Whether some method will see one pair, and so need the material. */
  onPairs?: boolean;
}

function subjectPairs(open: Dataset): Pair[] {
  try {
    return pairsOf(samplesOf(open), open.design).pairs;
  } catch {
    return [];
  }
}

function readinessOf(
  open: Dataset,
  job: Job,
  subject: string | undefined,
  split: TaskState<StudySplit | undefined>,
): Readiness {
  try {
    if (job === "compare") {
      const { samples, panel } = select(open, { subject });
      const cases = samples.filter(({ isCase }) => isCase).length;
      const groups = `${counted(cases, `${open.design.case} sample`)} against ${counted(samples.length - cases, `${open.design.baseline} sample`)}`;
      return {
        text: `${groups}${panel.length > 0 ? `, with a panel of ${panel.length}` : ""}.`,
        isReady: true,
        onPairs: samples.length === 2,
      };
    }
    if (job === "cohort") {
      const { pairs, notes } = pairsOf(samplesOf(open), open.design);
      panelSamples(open, open.design.baseline);
      return {
        text: [`${counted(pairs.length, "patient")}, one pair each.`, ...notes].join(" "),
        isReady: true,
        onPairs: true,
      };
    }
    if (split.problem) return { text: split.problem, isReady: false };
    const text = split.value
      ? `${counted(split.value.reference.length, "sample")} build the standards, and ${counted(split.value.pairs.length, "pair")} judge the methods.`
      : "";
    return { text, isReady: true, onPairs: true };
  } catch (error) {
    return { text: messageOf(error), isReady: false };
  }
}

function Side({ open: { design }, side, label }: { open: Dataset; side: "baseline" | "case"; label: string }) {
  return (
    <label class="control">
      {label}
      <select
        value={design[side]}
        onChange={({ currentTarget }) => changeDesign(withSides(design, side, currentTarget.value))}
      >
        {!design[side] && <option value="">Choose…</option>}
        {conditionsOf(design.assignments).map((condition) => (
          <option key={condition}>{condition}</option>
        ))}
      </select>
    </label>
  );
}

export function NextStep({ open, split }: { open: Dataset; split: TaskState<StudySplit | undefined> }) {
  const { job } = view.value;
  const pairs = useMemo(() => subjectPairs(open), [open]);
  const patient = job === "compare" && view.value.patient <= pairs.length ? view.value.patient : 0;
  const { text, isReady, onPairs } = readinessOf(open, job, pairs[patient - 1]?.name, split);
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
      <div class="sides">
        <Side open={open} side="baseline" label="Baseline" />
        <Side open={open} side="case" label="Compared with it" />
      </div>
      {job === "compare" && pairs.length > 1 && (
        <label class="control">
          Whose samples
          <select value={patient} onChange={({ currentTarget }) => go({ patient: Number(currentTarget.value) })}>
            <option value={0}>All, as two groups of replicates</option>
            {pairs.map(({ name }, i) => (
              <option key={name} value={i + 1}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {onPairs && <Setting name="material" />}
      <p class={isReady ? "" : "banner warning"} role="status">
        {text}
      </p>
      <button type="button" class="primary large" disabled={!isReady} onClick={run}>
        Run {jobNames[job].toLowerCase()}
      </button>
    </section>
  );
}
