import { computed, effect, signal } from "@preact/signals";
import type { CohortOptions, SharedGenes } from "../../engine/cohort/cohort.ts";
import type { JobResult } from "../../engine/engine.ts";
import type { Progress, RunOptions } from "../../engine/runtime/run.ts";
import { subjectAt } from "../../engine/steps/pairs.ts";
import { selectSamples } from "../../engine/steps/samples.ts";
import type { Dataset } from "../../model/dataset.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Job } from "../../settings/view.ts";
import { dataset } from "./data.ts";
import { messageOf } from "./notice.ts";
import { settings, view } from "./settings.ts";
import { outliersTarget, seriesTarget } from "./targets.ts";
import { engine } from "./workers.ts";

interface Request {
  job: Job;
  /** One subject's pair, from 1; 0 for all the samples. */
  patient: number;
  dataset: Dataset;
  settings: Settings;
}

export type JobState =
  /** `earlier` is the same job's result under other settings, to be shown faded until the new one comes. */
  | { status: "running"; progress: Progress; earlier?: JobResult; shared?: SharedGenes; cancel(): void }
  | { status: "done"; result: JobResult }
  | { status: "failed"; message: string }
  | { status: "cancelled" };

const job = computed(() => view.value.job);
const patient = computed(() => (job.value === "study" ? 0 : view.value.patient));
const showsResults = computed(() => view.value.view !== "home" && view.value.view !== "data");
const attempt = signal(0);

export const jobState = signal<JobState | undefined>();

export function runAgain(): void {
  attempt.value++;
}

async function start(
  { job, patient, dataset, settings }: Request,
  options: RunOptions & CohortOptions,
): Promise<JobResult> {
  if (job === "study" || (patient === 0 && job !== "outliers")) return engine[job](dataset, settings, options);
  const lanes = { alike: await engine.findAlike(dataset, options) };
  if (job === "series")
    return engine.series(dataset, settings, { ...options, ...seriesTarget(dataset, patient, lanes) });
  if (job === "outliers")
    return engine.outliers(dataset, settings, { ...options, ...outliersTarget(dataset, patient, lanes) });
  const selection = selectSamples(dataset, {}, lanes);
  return engine[job === "cohort" ? "patient" : "compare"](dataset, settings, {
    ...options,
    subject: subjectAt(selection, patient),
  });
}

/** Runs whatever the view asks for, and drops a run as soon as it is no longer wanted. */
export function runJobs(): void {
  // A cohort and the patient who was opened from it, so that going between them costs nothing.
  const finished = new Map<boolean, { request: Request; result: JobResult }>();

  effect(() => {
    void attempt.value;
    if (!dataset.value || !showsResults.value) {
      jobState.value = undefined;
      return;
    }
    const request: Request = {
      job: job.value,
      patient: patient.value,
      dataset: dataset.value,
      settings: settings.value,
    };
    const last = finished.get(request.patient > 0);
    const isSameJob = (["job", "patient", "dataset"] as const).every((key) => last?.request[key] === request[key]);
    if (last && isSameJob && last.request.settings === request.settings) {
      jobState.value = { status: "done", result: last.result };
      return;
    }

    const stop = new AbortController();
    const show = (state: JobState) => {
      if (!stop.signal.aborted) jobState.value = state;
    };
    const cancel = () => {
      show({ status: "cancelled" });
      stop.abort();
    };
    let running = {
      status: "running",
      progress: { done: 0, total: 0 },
      earlier: isSameJob ? last?.result : undefined,
      cancel,
    } satisfies JobState;
    const update = (news: { progress: Progress } | { shared: SharedGenes }) => {
      running = { ...running, ...news };
      show(running);
    };
    show(running);
    start(request, {
      signal: stop.signal,
      onProgress: (progress) => update({ progress }),
      onShared: (shared) => update({ shared }),
    }).then(
      (result) => {
        finished.set(request.patient > 0, { request, result });
        show({ status: "done", result });
      },
      (error) => show({ status: "failed", message: messageOf(error) }),
    );
    return () => stop.abort();
  });
}

/** The result to draw. It changes only when a new one comes, not with every step of progress. */
export const shownResult = computed(() => {
  const state = jobState.value;
  return state?.status === "done" ? state.result : state?.status === "running" ? state.earlier : undefined;
});

/** A cohort's paired test, while there is nothing else to show. */
export const sharedSoFar = computed(() => {
  const state = jobState.value;
  return state?.status === "running" && !state.earlier ? state.shared : undefined;
});

export const isRunning = computed(() => jobState.value?.status === "running");
