import { batch, signal } from "@preact/signals";
import { annotationChange } from "../../annotation/collections.ts";
import { projectIn } from "../../files/project/file.ts";
import type { ReadChoices, Source } from "../../files/read/open.ts";
import { type Companion, type Dataset, isSimulated, withoutCompanion } from "../../model/dataset.ts";
import { likelyJob } from "../../model/likely-job.ts";
import { Refusal } from "../../model/refusal.ts";
import { counted, listed } from "../../model/wording.ts";
import { type Link, readLink, writeLink } from "../../settings/link.ts";
import { fewestReferences } from "../../settings/methods.ts";
import { defaultSettings } from "../../settings/schema.ts";
import { defaultView, type Job, type Tab } from "../../settings/view.ts";
import { changeData, type OpenData, openData, ownData, replaceOwnData, withoutFiles } from "./data.ts";
import { openSavedExample } from "./examples.ts";
import { lend } from "./lending.ts";
import { notice } from "./notice.ts";
import { checkScores, readAdditions, readAgain, readCounts, whileReading } from "./reading.ts";
import { markSaved } from "./saving.ts";
import { go, ownLink, settings, view } from "./settings.ts";
import { filePool } from "./workers.ts";

/** The view that a link asked for, while it waits for the reader's files. */
export const awaitedTab = signal<Tab | undefined>();

/** The link whose settings are waiting for files, if that is what the page shows. */
function waitingLink(): Link | undefined {
  const isWaiting = !openData.peek() && !settings.peek().example && view.peek().view !== "home";
  return isWaiting ? ownLink() : undefined;
}

const jobFor = ({ design }: Dataset): Job => likelyJob(design, fewestReferences);

export async function openProject(bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
  const { dataset, link, composition, annotation } = await filePool.run("readProject", [bytes], signal);
  const read = readLink(link);
  const stored = { ...read, view: read.view.view === "home" ? { ...read.view, view: "data" as const } : read.view };
  const data = withoutFiles(dataset, composition);
  if (stored.settings.example) return openSavedExample(data, stored);
  const open = (under: Link) => {
    replaceOwnData(data, under);
    if (under === stored) markSaved();
    const text = annotationChange(annotation);
    if (text) notice.value = { kind: "done", title: "The built-in data has changed", text };
  };
  const waiting = waitingLink();
  if (!waiting || writeLink({ ...waiting, view: stored.view }) === writeLink(stored)) return open(stored);
  notice.value = {
    kind: "question",
    title: "This project has other settings than the link",
    actions: [
      { label: "Use the link's settings", run: () => open(waiting) },
      { label: "Use the project's settings", run: () => open(stored) },
    ],
  };
}

function openCounts(data: OpenData): void {
  const [waiting, earlier] = [waitingLink(), ownData.peek()];
  // Settings that suited simulated counts, such as little noise, must not reach a real patient.
  const kept = earlier && isSimulated(earlier.dataset) ? defaultSettings : ownLink().settings;
  const shown = waiting?.view ?? { ...defaultView, job: jobFor(data.dataset) };
  batch(() => {
    replaceOwnData(data, { settings: kept, view: { ...shown, view: "data" } });
    awaitedTab.value = waiting?.view.view === "data" ? undefined : waiting?.view.view;
  });
}

/** Files of one sample each, dropped in two lots, may well be one data set. */
function mayJoin(open: OpenData, { dataset: added }: OpenData): boolean {
  const known = new Set(open.dataset.reading.inputs.map(({ sha256 }) => sha256));
  const areFiles = !open.base && open.dataset.assay.sampleFiles && added.assay.sampleFiles;
  return Boolean(areFiles) && !added.reading.inputs.some(({ sha256 }) => known.has(sha256));
}

function addSamples(sources: Source[], answers: ReadChoices): Promise<void> {
  return whileReading(
    async (signal) => {
      const before = openData.peek() as OpenData;
      const [first, ...later] = before.batches;
      const batches = [{ ...first, sources: [...first.sources, ...sources] }, ...later];
      const data = await readAgain({ ...before, batches }, { ...before.choices, ...answers }, signal);
      const added = counted(data.dataset.assay.samples.length - before.dataset.assay.samples.length, "sample");
      changeData(data, "adding samples", `Added ${added}`);
      go({ view: "data", patient: 0, job: jobFor(data.dataset) });
    },
    (answer) => addSamples(sources, { ...answers, ...answer }),
  );
}

/** Opens whatever was dropped or picked: a project, new counts, or files that add to the open data. */
export function openSources(sources: Source[], choices: ReadChoices = {}): Promise<void> {
  return whileReading(
    async (signal) => {
      const project = sources.length === 1 && (await projectIn(sources[0]));
      if (project) return openProject(project, signal);
      const open = openData.peek();
      if (
        open &&
        !(await filePool.run("holdsCounts", [open.dataset.assay.samples, choices, ...lend(sources)], signal))
      ) {
        const data = await readAdditions(open, sources, { ...open.choices, ...choices }, signal);
        await checkScores(data.dataset, sources, signal);
        if (open !== openData.peek()) throw new Refusal("The data changed while this was being read. Open it again.");
        const names = listed(
          sources.map(({ path }) => path),
          2,
        );
        changeData(data, `adding ${names}`, `Added ${names}`);
        if (view.peek().view === "home") go({ view: "data" });
        return;
      }
      const data = await readCounts(sources, choices, signal);
      const { samples } = data.dataset.assay;
      if (samples.length === 0) throw new Refusal("These are gene sets. Open the counts first, or both together.");
      await checkScores(data.dataset, sources, signal);
      if (!open || !mayJoin(open, data)) return openCounts(data);
      notice.value = {
        kind: "question",
        title: `Add ${counted(samples.length, "sample")} to the ${open.dataset.assay.samples.length} already open?`,
        text: listed(samples),
        actions: [
          { label: "Add them", run: () => addSamples(sources, choices) },
          { label: "Replace the open samples", run: () => openCounts(data) },
        ],
      };
    },
    (answer) => openSources(sources, { ...choices, ...answer }),
  );
}

/** Reads the same files again with a decision overruled. */
export function overrule(answers: ReadChoices): Promise<void> {
  return whileReading(
    async (signal) => {
      const before = openData.peek() as OpenData;
      const data = await readAgain(before, { ...before.choices, ...answers }, signal);
      if (before !== openData.peek()) throw new Refusal("The data changed while it was being read. Choose again.");
      changeData(data, "the change of reading");
    },
    (answer) => overrule({ ...answers, ...answer }),
  );
}

/** Takes a file away for good: it is also struck from those that would be read again. */
export function remove(companion: Companion): void {
  const open = openData.peek() as OpenData;
  const { file } = companion;
  const struck = (source: Source) => (source.path === file ? [] : { ...source, skip: [...(source.skip ?? []), file] });
  const batches = open.batches
    .map((one) => ({ ...one, sources: one.sources.flatMap(struck) }))
    .filter(({ sources }) => sources.length > 0);
  const [dataset, base] = [
    withoutCompanion(open.dataset, companion),
    open.base && withoutCompanion(open.base, companion),
  ];
  changeData({ ...open, dataset, base, batches }, "the removal", `Removed ${file}`);
}
