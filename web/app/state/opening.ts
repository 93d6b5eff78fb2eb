import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import { isProjectFile } from "../../files/project.ts";
import type { ChoiceKey, ChoiceValue } from "../../files/read/choices.ts";
import type { ReadChoices, Source } from "../../files/read/open.ts";
import { fromPlainRefusal, toPlainRefusal } from "../../files/read/question.ts";
import type { Dataset } from "../../model/dataset.ts";
import { Refusal } from "../../model/refusal.ts";
import { readLink } from "../../settings/link.ts";
import { defaultView, type Job, type Tab } from "../../settings/view.ts";
import { adopt, editable, type OwnData, ownData, withoutExample } from "./data.ts";
import type { Reading } from "./file-operations.ts";
import { notice, showProblem } from "./notice.ts";
import { markSaved } from "./saving.ts";
import { follow, go, view } from "./settings.ts";
import { filePool } from "./workers.ts";

export const reading = signal<{ fraction?: number; cancel(): void } | undefined>();

/** The view that a link asked for, while it waits for the reader's files. */
export const awaitedTab = signal<Tab | undefined>();

/** One reading at a time. Whatever goes wrong in it, what was open stays as it was. */
async function whileReading(
  work: (signal: AbortSignal) => Promise<void>,
  retry?: (key: ChoiceKey, value: ChoiceValue) => void,
) {
  reading.peek()?.cancel();
  const stop = new AbortController();
  const cancel = () => stop.abort();
  reading.value = { cancel };
  try {
    await work(stop.signal);
  } catch (error) {
    const question = toPlainRefusal(error)?.question;
    if (question && retry) {
      const actions = question.alternatives.map(({ label, value }) => ({
        label,
        run: () => retry(question.key, value),
      }));
      notice.value = { kind: "question", title: "This file needs your decision", text: question.text, actions };
    } else
      showProblem(ownData.peek() ? "This was not opened, and your data is as it was" : "This was not opened", error);
  } finally {
    if (reading.peek()?.cancel === cancel) reading.value = undefined;
  }
}

function accepted(result: Reading) {
  if ("refusal" in result) throw fromPlainRefusal(result.refusal);
  return result;
}

const remembered = (sources: Source[], { encoding, ...choices }: ReadChoices, earlier: OwnData["batches"] = []) => ({
  choices,
  batches: [...earlier, { sources, encoding }],
});

async function readCounts(sources: Source[], choices: ReadChoices, signal: AbortSignal): Promise<OwnData> {
  const onProgress = proxy((fraction: number) => {
    const now = reading.peek();
    if (now && !signal.aborted) reading.value = { ...now, fraction };
  });
  return {
    ...accepted(await filePool.run("open", [sources, choices, onProgress], signal)),
    ...remembered(sources, choices),
  };
}

const withoutCounts = (open: Dataset): Dataset => ({ ...open, table: { ...open.table, counts: [] } });

async function readAdditions(
  data: OwnData,
  sources: Source[],
  choices: ReadChoices,
  signal: AbortSignal,
): Promise<OwnData> {
  const addTo = async (open: Dataset) => accepted(await filePool.run("add", [open, sources, choices], signal));
  // Only summing transcripts needs the counts. Otherwise they stay here, and with them every method's result.
  const { genes, counts } = data.dataset.table;
  const light = await addTo(withoutCounts(data.dataset));
  const { table } = light.dataset;
  const isSameRows = table.genes.length === genes.length && table.genes.every((gene, i) => gene === genes[i]);
  const { dataset, decisions } = isSameRows ? light : await addTo(data.dataset);
  return {
    ...data,
    dataset: isSameRows ? { ...dataset, table: { ...table, genes, counts } } : dataset,
    decisions: [...data.decisions, ...decisions],
    ...remembered(sources, choices, data.batches),
  };
}

function likelyJob({ design: { assignments } }: Dataset): Job {
  const used = assignments.filter(({ set, condition }) => set !== "unused" && condition);
  if (used.some(({ set }) => set !== "auto")) return "study";
  const subjects = used.map(({ subject }) => subject).filter(Boolean);
  if (subjects.length - new Set(subjects).size > 1) return "cohort";
  return used.length >= 6 ? "study" : "compare";
}

export async function openProject(blob: Blob, signal?: AbortSignal): Promise<void> {
  const { dataset, link } = await filePool.run("readProject", [blob], signal);
  const stored = readLink(link);
  batch(() => {
    adopt({ dataset, base: dataset, decisions: [], choices: {}, batches: [] }, true);
    follow({
      settings: withoutExample(stored.settings),
      view: stored.view.view === "home" ? { ...stored.view, view: "data" } : stored.view,
    });
  });
  markSaved();
}

/** Opens whatever was dropped or picked: a project, new counts, or files that add to the open data. */
export function openSources(sources: Source[], job?: Job, choices: ReadChoices = {}): Promise<void> {
  return whileReading(
    async (signal) => {
      if (sources.length === 1 && (await isProjectFile(sources[0]))) return openProject(sources[0].blob, signal);
      const open = view.peek().view === "home" ? undefined : editable();
      if (open && !(await filePool.run("holdsCounts", [sources, withoutCounts(open.data.dataset)], signal))) {
        return adopt(
          await readAdditions(open.data, sources, { ...open.data.choices, ...choices }, signal),
          open.wasExample,
        );
      }
      const data = await readCounts(sources, choices, signal);
      if (data.dataset.table.samples.length === 0)
        throw new Refusal("These are gene sets. Open the counts first, or both together.");
      const now = view.peek();
      const fromLink = !open && now.view !== "home";
      batch(() => {
        adopt(data, true);
        awaitedTab.value = fromLink && now.view !== "data" ? now.view : undefined;
        go(fromLink ? { view: "data" } : { ...defaultView, view: "data", job: job ?? likelyJob(data.dataset) });
      });
    },
    (key, value) => openSources(sources, job, { ...choices, [key]: value }),
  );
}

const designChoices: ChoiceKey[] = ["conditionColumn", "subjectColumn", "ignoreAbsent", "encoding"];

/** Reads the same files again with one decision overruled. Edits to the samples survive, unless it is about them. */
export function overrule(key: ChoiceKey, value: ChoiceValue, others: ReadChoices = {}): Promise<void> {
  return whileReading(
    async (signal) => {
      const before = ownData.peek() as OwnData;
      const choices = { ...before.choices, ...others, [key]: value };
      const { base, batches } = before;
      const hasNone = batches.every(({ encoding }) => !encoding);
      const isNewEncodingFor = (earlier?: string) => choices.encoding && (earlier || hasNone);
      let data: OwnData | undefined = base && { dataset: base, base, decisions: [], choices, batches: [] };
      for (const { sources, encoding } of batches) {
        const own = { ...choices, encoding: isNewEncodingFor(encoding) ? choices.encoding : encoding };
        data = await (data ? readAdditions(data, sources, own, signal) : readCounts(sources, own, signal));
      }
      if (!data) return;
      const keepsDesign =
        !designChoices.includes(key) && String(data.dataset.table.samples) === String(before.dataset.table.samples);
      adopt(keepsDesign ? { ...data, dataset: { ...data.dataset, design: before.dataset.design } } : data, false);
    },
    (asked, answer) => overrule(asked, answer, { ...others, [key]: value }),
  );
}
