import type { Assay } from "../../model/assay.ts";
import { companionsOf, type Dataset } from "../../model/dataset.ts";
import { proposeDesign } from "../../model/design.ts";
import type { Reading } from "../../model/reading.ts";
import { Refusal } from "../../model/refusal.ts";
import { excerpt, listed, quoted } from "../../model/wording.ts";
import { type Decision, noteOf, type ReadChoices, readChoices } from "./choices.ts";
import { applyCompanions, uselessAlone } from "./companions.ts";
import { joinParts } from "./counts/join.ts";
import type { Part } from "./counts/read.ts";
import { gather, type UnusedFile } from "./gather.ts";
import type { Source } from "./source.ts";
import { encodingDecisions, legibly } from "./text/encoding.ts";
import { Unreadable } from "./text/lines.ts";

export { holdsCounts } from "./gather.ts";
export type { Decision, ReadChoices, Source };

export interface Opened {
  dataset: Dataset;
  /** What this reading decided, with the means to overrule it. */
  decisions: Decision[];
}

function checkChoices(choices: ReadChoices): void {
  for (const { key, flag, values } of readChoices) {
    const value = choices[key];
    if (values && value !== undefined && !values.includes(String(value))) {
      throw new Refusal(`${flag} must be one of ${values.join(", ")}, not ${quoted(String(value))}.`);
    }
  }
}

const extensionOf = (path: string) => /\.[^./]+(\.gz)?$/.exec(path)?.[0];

/** Notes on files of no use. One that was picked by hand, or is named like the samples' files, is refused instead. */
function unusedNotes(unused: UnusedFile[], parts: Part[], sources: Source[]): Decision[] {
  const singles = parts.filter((part) => part.headings.length === 1 || part.hasStrands);
  const extensions = new Set(singles.map((part) => extensionOf(part.path)));
  for (const { entry, refusal } of unused) {
    if (!refusal || entry.worksheet) continue;
    const isLikeSample =
      extensions.has(extensionOf(entry.path)) &&
      !/annot|note|info|meta|sheet|list/i.test(entry.path.split("/").at(-1) ?? "");
    const wasMeant = sources.length <= 3 && entry.name === entry.source && refusal instanceof Unreadable;
    if (isLikeSample || wasMeant || (entry.role && entry.role !== "counts")) throw refusal;
  }
  const explained = unused
    .filter(({ refusal, entry, hasNumbers }) => refusal && (hasNumbers || !entry.worksheet))
    .slice(0, 3);
  const others = unused.filter((file) => !explained.includes(file)).map(({ entry }) => entry.name);
  return [
    ...explained.map(({ entry, refusal }): Decision => {
      const [cause] = refusal?.message.split(/(?<=\.) (?=[A-Z])/) ?? [""];
      return { code: "unusable-file", file: entry.name, cause };
    }),
    ...(others.length ? [{ code: "passed-over", files: excerpt(others) } as const] : []),
  ];
}

const nothingUsable = (unused: UnusedFile[]) =>
  unused.findLast(({ refusal, hasNumbers }) => hasNumbers || (refusal && "question" in refusal))?.refusal ??
  unused.find(({ refusal }) => refusal && !refusal.message.endsWith("is empty."))?.refusal ??
  unused.find(({ refusal }) => refusal)?.refusal ??
  new Refusal(
    `There is no table in these files${unused.length ? `: ${listed(unused.map(({ entry }) => entry.name))}` : ""}.`,
  );

const noCounts: Assay = { kind: "counts", genes: [], samples: [], values: [] };

/** Adds to the record of the reading. A file that was of no use, and has since been mended and opened, leaves it. */
function recording(dataset: Dataset, choices: ReadChoices, decisions: Decision[]): Dataset {
  const { reading } = dataset;
  const isOpen = (file: string) => companionsOf(dataset).some((companion) => companion.file === file);
  const earlier = reading.notes.filter((note) => note.code !== "unusable-file" || !isOpen(note.file));
  const notes = new Map([...earlier, ...decisions.map(noteOf)].map((note) => [JSON.stringify(note), note]));
  const given: Reading["choices"] = Object.fromEntries(
    Object.entries(choices).filter(([, value]) => value !== undefined),
  );
  return { ...dataset, reading: { ...reading, choices: { ...reading.choices, ...given }, notes: [...notes.values()] } };
}

async function readAnew(
  sources: Source[],
  choices: ReadChoices,
  onProgress?: (fraction: number) => void,
): Promise<Opened> {
  checkChoices(choices);
  const gathered = await gather(sources, choices, [], onProgress);
  const { parts, companions, unused, inputs } = gathered;
  if (
    !parts.length &&
    (!companions.length || unused.some(({ refusal }) => refusal) || companions.some(({ kind }) => kind !== "gene-sets"))
  ) {
    const useless = companions
      .filter(({ kind }) => kind !== "gene-sets")
      .sort((a, b) => Number(a.kind === "sheet") - Number(b.kind === "sheet"));
    throw nothingUsable([...unused, ...useless.map((file) => ({ entry: file.entry, refusal: uselessAlone(file) }))]);
  }
  const decisions = encodingDecisions(choices);
  const assay = parts.length ? joinParts(parts, choices, decisions) : noCounts;
  const reading = {
    inputs: [...new Set(parts.map(({ source }) => source))].flatMap((source) => inputs.get(source) ?? []),
    choices: {},
    notes: decisions.map(noteOf),
  };
  const bare = { assay, reading, design: proposeDesign(assay.samples), attachments: [] };
  const applied = applyCompanions(bare, gathered, choices);
  const passedOver = unusedNotes([...unused, ...applied.unused], parts, sources);
  onProgress?.(1);
  return {
    dataset: recording(applied.dataset, choices, passedOver),
    decisions: [...decisions, ...applied.decisions, ...passedOver],
  };
}

async function readBeside(before: Dataset, sources: Source[], choices: ReadChoices): Promise<Opened> {
  checkChoices(choices);
  const gathered = await gather(sources, choices, before.assay.samples);
  const { parts, companions } = gathered;
  if (parts.length) throw new Refusal(`${parts[0].name} holds counts. Open it together with the other counts.`);
  const applied = applyCompanions(before, gathered, choices);
  const unused = [...gathered.unused, ...applied.unused];
  if (sources.length && applied.unused.length === companions.length) throw nothingUsable(unused);
  const own = [...encodingDecisions(choices), ...unusedNotes(unused, [], sources)];
  return { dataset: recording(applied.dataset, choices, own), decisions: [...applied.decisions, ...own] };
}

/**
 * Reads counts, with any sample sheet, gene sets and other files given beside them. Gene sets alone give a data set
 * with no samples. Throws a `Refusal`, which has a `question` where a choice would lift it.
 */
export function openFiles(
  sources: Source[],
  choices: ReadChoices = {},
  onProgress?: (fraction: number) => void,
): Promise<Opened> {
  return legibly(choices, readAnew(sources, choices, onProgress));
}

/**
 * Adds a sample sheet, gene sets, a transcript-to-gene table, a truth list or outside scores to open data, which is
 * left unchanged. The samples that the user left out, the panel and a chosen baseline stay as they were.
 */
export function addFiles(before: Dataset, sources: Source[], choices: ReadChoices = {}): Promise<Opened> {
  return legibly(choices, readBeside(before, sources, choices), before);
}
