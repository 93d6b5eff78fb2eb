// Reading files in the worker. Nothing here changes what is open.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { pairScored } from "../../engine/study/outside.ts";
import type { ReadChoices, Source } from "../../files/read/open.ts";
import { fromPlainRefusal, toPlainRefusal } from "../../files/read/question.ts";
import { ofKind } from "../../model/attachments.ts";
import type { Dataset } from "../../model/dataset.ts";
import { keepingEdits } from "../../model/edit-design.ts";
import { isRefusal } from "../../model/refusal.ts";
import { type OpenData, ownData, withoutFiles } from "./data.ts";
import type { Reading } from "./file-operations.ts";
import { lend } from "./lending.ts";
import { notice, showProblem } from "./notice.ts";
import { settings } from "./settings.ts";
import { engine, filePool } from "./workers.ts";

export const reading = signal<{ fraction?: number; cancel(): void } | undefined>();

/** One reading at a time. Whatever goes wrong in it, what was open stays as it was. */
export async function whileReading(
  work: (signal: AbortSignal) => Promise<void>,
  retry: (answer: ReadChoices) => void,
): Promise<void> {
  reading.peek()?.cancel();
  const stop = new AbortController();
  const cancel = () => stop.abort();
  reading.value = { cancel };
  try {
    await work(stop.signal);
  } catch (error) {
    const question = toPlainRefusal(error)?.question;
    if (question) {
      const actions = question.alternatives.map(({ label, value }) => ({
        label,
        run: () => retry({ [question.key]: value }),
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

const remembered = (sources: Source[], { encoding, ...choices }: ReadChoices, earlier: OpenData["batches"] = []) => ({
  choices,
  batches: [...earlier, { sources, encoding }],
});

export async function readCounts(sources: Source[], choices: ReadChoices, signal: AbortSignal): Promise<OpenData> {
  const onProgress = proxy((fraction: number) => {
    const now = reading.peek();
    if (now && !signal.aborted) reading.value = { ...now, fraction };
  });
  return {
    ...accepted(await filePool.run("open", [choices, onProgress, ...lend(sources)], signal)),
    ...remembered(sources, choices),
  };
}

export async function readAdditions(
  data: OpenData,
  sources: Source[],
  choices: ReadChoices,
  signal: AbortSignal,
): Promise<OpenData> {
  const addTo = async (open: Dataset) => accepted(await filePool.run("add", [open, choices, ...lend(sources)], signal));
  // Only summing transcripts needs the counts. Otherwise they stay here, and with them every method's result.
  const { assay } = data.dataset;
  const light = await addTo({ ...data.dataset, assay: { ...assay, values: [] } });
  const { genes } = light.dataset.assay;
  const isSameRows = genes.length === assay.genes.length && genes.every((gene, i) => gene === assay.genes[i]);
  const { dataset, decisions } = isSameRows ? light : await addTo(data.dataset);
  return {
    ...data,
    dataset: isSameRows ? { ...dataset, assay } : dataset,
    decisions: [...data.decisions, ...decisions],
    ...remembered(sources, choices, data.batches),
  };
}

/** Reads the files from the start, and carries the user's edits over. */
export async function readAgain(before: OpenData, choices: ReadChoices, signal: AbortSignal): Promise<OpenData> {
  const { base, batches } = before;
  const hasNone = batches.every(({ encoding }) => !encoding);
  let data = base && withoutFiles(base);
  for (const { sources, encoding } of batches) {
    const own = { ...choices, encoding: choices.encoding && (encoding || hasNone) ? choices.encoding : encoding };
    data = await (data ? readAdditions(data, sources, own, signal) : readCounts(sources, own, signal));
  }
  if (!data) return before;
  const design = keepingEdits(before.dataset.design, data.dataset.design);
  return { ...data, composition: before.composition, dataset: { ...data.dataset, design } };
}

/** Refuses scores from these files that fit none of the study's pairs, if the samples make a study yet. */
export async function checkScores(dataset: Dataset, sources: Source[], signal: AbortSignal): Promise<void> {
  const lists = ofKind(dataset.attachments, "scores")
    .filter(({ input }) => sources.some(({ path }) => path === input?.name))
    .flatMap(({ lists }) => lists);
  if (lists.length === 0) return;
  const split = await engine
    .split(dataset, { seed: settings.peek().seed }, { signal })
    .catch((error) => (isRefusal(error) ? undefined : Promise.reject(error)));
  if (split) for (const list of lists) pairScored(list, split.pairs);
}
