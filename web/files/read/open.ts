import type { Dataset, Design } from "../../model/dataset.ts";
import { conditionsOf, designOf, proposeDesign } from "../../model/design.ts";
import { Refusal } from "../../model/refusal.ts";
import { counted, listed, quoted } from "../../model/wording.ts";
import { type Decision, type ReadChoices, readChoices } from "./choices.ts";
import { applyCompanions, uselessAlone } from "./companions.ts";
import { joinParts } from "./counts/join.ts";
import type { Part } from "./counts/read.ts";
import { gather, type Stray } from "./gather.ts";
import type { Source } from "./source.ts";
import { encodingDecisions, legibly } from "./text/encoding.ts";
import { Unreadable } from "./text/lines.ts";
import { looksLikeTranscript } from "./transcripts.ts";

export { holdsCounts } from "./gather.ts";
export type { Decision, ReadChoices, Source };

export interface Opened {
  dataset: Dataset;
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

function proposal({ assignments }: Design): Decision {
  const conditions = conditionsOf(assignments);
  if (!conditions.length)
    return { text: "The samples' names do not show their conditions. Add a sample sheet, or assign them." };
  if (assignments.length === 2) return { text: `The two samples are one pair: ${conditions.join(" and ")}.` };
  const subjects = new Set(assignments.map((a) => a.subject).filter(Boolean)).size;
  const pairs = subjects ? `, in ${counted(subjects, "subject")}` : "";
  return {
    text: `With no sample sheet, conditions were proposed from the names: ${listed(conditions)}${pairs}. Check them.`,
  };
}

function designNotes({ assignments, baseline }: Design): Decision[] {
  const conditions = conditionsOf(assignments);
  if (conditions.length < 2) return [];
  const notes = [
    baseline
      ? `The baseline is ${baseline}, going by its name.`
      : `The names do not show which of ${listed(conditions)} is the baseline, so it has to be chosen.`,
  ];
  if (assignments.filter((a) => a.set !== "unused" && a.condition).length === conditions.length) {
    notes.push(
      "There are no replicates, so the noise is assumed or judged from the pair itself. The result can rank genes, " +
        "but cannot show that a change would be seen again.",
    );
  }
  return notes.map((text) => ({ text }));
}

const extensionOf = (path: string) => /\.[^./]+(\.gz)?$/.exec(path)?.[0];

/** Notes on files of no use. One that was picked by hand, or is named like the samples' files, is refused instead. */
function strayNotes(strays: Stray[], parts: Part[], sources: Source[]): Decision[] {
  const singles = parts.filter((part) => part.headings.length === 1 || part.hasStrands);
  const extensions = new Set(singles.map((part) => extensionOf(part.path)));
  for (const { entry, refusal } of strays) {
    if (!refusal || entry.worksheet) continue;
    const isLikeSample =
      extensions.has(extensionOf(entry.path)) &&
      !/annot|note|info|meta|sheet|list/i.test(entry.path.split("/").at(-1) ?? "");
    const wasMeant = sources.length <= 3 && entry.name === entry.source && refusal instanceof Unreadable;
    if (isLikeSample || wasMeant || (entry.role && entry.role !== "counts")) throw refusal;
  }
  const explained = strays
    .filter(({ refusal, entry, hasNumbers }) => refusal && (hasNumbers || !entry.worksheet))
    .slice(0, 3);
  const others = strays.filter((stray) => !explained.includes(stray)).map(({ entry }) => entry.name);
  return [
    ...explained.map(({ refusal }) => ({
      text: `A file was passed over. ${refusal?.message.split(/(?<=\.) (?=[A-Z])/)[0]}`,
    })),
    ...(others.length ? [{ text: `Passed over, as holding no counts: ${listed(others, 4)}.` }] : []),
  ];
}

const nothingUsable = (strays: Stray[]) =>
  strays.findLast(({ refusal, hasNumbers }) => hasNumbers || (refusal && "question" in refusal))?.refusal ??
  strays.find(({ refusal }) => refusal && !refusal.message.endsWith("is empty."))?.refusal ??
  strays.find(({ refusal }) => refusal)?.refusal ??
  new Refusal(
    `There is no table in these files${strays.length ? `: ${listed(strays.map(({ entry }) => entry.name))}` : ""}.`,
  );

async function readAnew(
  sources: Source[],
  choices: ReadChoices,
  onProgress?: (fraction: number) => void,
): Promise<Opened> {
  checkChoices(choices);
  const { parts, companions, strays, inputs } = await gather(sources, choices, [], onProgress);
  if (
    !parts.length &&
    (!companions.length || strays.some(({ refusal }) => refusal) || companions.some(({ kind }) => kind !== "gene-sets"))
  ) {
    const useless = companions
      .filter(({ kind }) => kind !== "gene-sets")
      .sort((a, b) => Number(a.kind === "sheet") - Number(b.kind === "sheet"));
    throw nothingUsable([...strays, ...useless.map((file) => ({ entry: file.entry, refusal: uselessAlone(file) }))]);
  }
  const decisions = encodingDecisions(choices);
  const table = parts.length ? joinParts(parts, choices, decisions) : { genes: [], samples: [], counts: [] };
  const bare = { table, design: designOf([]), geneSets: [], notes: [], inputs };
  const { dataset, hasSheet, ...applied } = applyCompanions(bare, companions, choices);
  if (looksLikeTranscript(dataset.table.genes[0] ?? "")) {
    decisions.push({ text: "The rows are transcripts. To sum them to genes, add a transcript-to-gene table." });
  }
  decisions.push(...strayNotes([...strays, ...applied.strays], parts, sources), ...applied.decisions);
  if (!hasSheet) dataset.design = proposeDesign(table.samples);
  if (!hasSheet && table.samples.length > 1) decisions.push(proposal(dataset.design));
  decisions.push(...designNotes(dataset.design));
  onProgress?.(1);
  return { dataset: { ...dataset, notes: decisions.map(({ text }) => text) }, decisions };
}

/** Notes on conditions, pairs and the baseline, which a new sheet makes untrue. */
const aboutDesign =
  /^(The samples' names do not|The two samples are|With no sample sheet|The baseline is|The names do not|There are no replicates|Conditions come from|Pairs |The column set|The sheet |Some of the sheet's)|that the sheet does not name|no column that looks like conditions/;

async function readBeside(before: Dataset, sources: Source[], choices: ReadChoices): Promise<Opened> {
  checkChoices(choices);
  const { parts, companions, strays, inputs } = await gather(sources, choices, before.table.samples);
  if (parts.length) throw new Refusal(`${parts[0].name} holds counts. Open it together with the other counts.`);
  const { dataset, decisions, hasSheet, ...applied } = applyCompanions(before, companions, choices);
  const unused = [...strays, ...applied.strays];
  if (sources.length && !decisions.length) throw nothingUsable(unused);
  decisions.push(
    ...encodingDecisions(choices),
    ...strayNotes(unused, [], sources),
    ...(hasSheet ? designNotes(dataset.design) : []),
  );
  const isOutdated = (note: string) =>
    (hasSheet && aboutDesign.test(note)) ||
    (dataset.table !== before.table && note.startsWith("The rows are transcripts"));
  const notes = [
    ...new Set([...before.notes.filter((note) => !isOutdated(note)), ...decisions.map(({ text }) => text)]),
  ];
  const earlier = before.inputs.filter((old) => !inputs.some(({ sha256 }) => sha256 === old.sha256));
  return { dataset: { ...dataset, notes, inputs: [...earlier, ...inputs] }, decisions };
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
 * left unchanged. The decisions are the new ones alone; the notes are all that hold.
 */
export function addFiles(before: Dataset, sources: Source[], choices: ReadChoices = {}): Promise<Opened> {
  return legibly(choices, readBeside(before, sources, choices), before);
}
