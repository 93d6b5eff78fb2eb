import { type Attachment, attach, genesNamedIn, ofKind } from "../../model/attachments.ts";
import type { Dataset } from "../../model/dataset.ts";
import { withTable } from "../../model/edit-design.ts";
import { type GeneIndex, indexGenes, matchWords } from "../../model/features.ts";
import { checkLimit } from "../../model/limits.ts";
import type { Origin } from "../../model/reading.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed } from "../../model/wording.ts";
import { type Decision, noteOf, type ReadChoices } from "./choices.ts";
import type { Companion, Gathered, UnusedFile } from "./gather.ts";
import { readScores, readTruth } from "./gene-lists.ts";
import { readGeneSets } from "./gene-sets.ts";
import { readSheet } from "./sheet/assign.ts";
import { locateSheet } from "./sheet/locate.ts";
import { readSignatures } from "./signatures.ts";
import { filledCells } from "./text/cells.ts";
import { isSampleHeading } from "./text/headings.ts";
import { sumToGenes } from "./transcripts.ts";

export interface Applied {
  dataset: Dataset;
  decisions: Decision[];
  unused: UnusedFile[];
}

type Located = Companion & { origin: Origin };

/** Why a file is of no use without counts, or at all. */
export function uselessAlone({ entry: { name }, kind, rows }: Companion): Refusal {
  const what = {
    sheet: "a sample sheet",
    "transcript-map": "a transcript-to-gene table",
    signatures: "a signature",
    truth: "a list of changed genes",
    scores: "a table of results (scores or p-values)",
    "gene-sets": "a file of gene sets",
  };
  if (kind !== "list" && kind !== "other") {
    return new Refusal(`${name} is ${what[kind]}, with no counts in it. Open it together with the read counts.`);
  }
  const start = listed(rows[0]?.cells.filter(Boolean) ?? [], 4);
  const tabular = rows.length === 1 ? "has a header but no rows" : "has no column of counts";
  const found = kind === "list" ? "has only one column" : tabular;
  return new Refusal(
    `${name} ${found}; it starts: ${start}. A count table has gene ids, then a column of numbers for each sample.`,
  );
}

function noNameMatches({ entry, rows }: Companion, samples: string[]): Refusal {
  const [header, ...body] = rows.filter((row) => filledCells(row) > 1);
  const key = Math.max(0, header?.cells.findIndex(isSampleHeading) ?? 0);
  const names = listed(body.map(({ cells }) => cells[key]).filter(Boolean)) || "no names";
  return new Refusal(
    `${entry.name} names none of the samples. The sheet has ${names}; the counts have ${listed(samples)}.`,
  );
}

function applySheets(result: Applied, files: Located[], choices: ReadChoices): void {
  const { assay, design } = result.dataset;
  const located = files.map((file) => ({
    file,
    sheet: file.rows.length <= 50_000 ? locateSheet(file.rows, assay) : undefined,
  }));
  const merit = ({ file, sheet }: (typeof located)[number]) => {
    const size = sheet?.match.samples.size ?? 0;
    if (file.entry.role === "sheet") return size && 1e6 + size;
    return file.kind === "sheet" ? size && size + 0.5 : size >= Math.max(2, assay.samples.length / 2) ? size : 0;
  };
  const [best] = located.filter(merit).sort((a, b) => merit(b) - merit(a));
  const meant =
    files.find(({ entry }) => entry.role === "sheet") ??
    (best ? undefined : files.find(({ kind }) => kind === "sheet"));
  if (meant && best?.file.entry.role !== "sheet") throw noNameMatches(meant, assay.samples);
  for (const file of files.filter((other) => other !== best?.file)) {
    const second =
      best && file.kind === "sheet" && `${file.entry.name} is a second sample sheet, and only one can be used.`;
    result.unused.push({ entry: file.entry, refusal: second ? new Refusal(second) : uselessAlone(file) });
  }
  if (!best?.sheet) return;
  const { sheet, decisions } = readSheet(best.sheet, best.file.origin, design.table, choices);
  result.dataset.design = withTable(design, { ...design.table, sheet });
  result.decisions.push(...decisions);
}

function applyTranscriptMap({ dataset, decisions }: Applied, { rows, origin: { file, input } }: Located): void {
  if (dataset.assay.kind === "log") throw new Refusal(`Log values cannot be summed to genes, so ${file} is of no use.`);
  const own: Decision[] = [];
  const { inputs, choices, notes } = dataset.reading;
  dataset.assay = sumToGenes(dataset.assay, rows, file, own);
  dataset.reading = { inputs: inputs.concat(input ?? []), choices, notes: [...notes, ...own.map(noteOf)] };
  decisions.push(...own);
}

function attachmentOf({ kind, rows, origin }: Located): Attachment {
  if (kind === "gene-sets") return { ...origin, kind, sets: readGeneSets(rows, origin.file) };
  if (kind === "signatures") return { ...origin, kind, signatures: readSignatures(rows, origin.file) };
  if (kind === "scores") return { ...origin, kind, lists: readScores(rows, origin.file) };
  return { ...origin, kind: "truth", ...readTruth(rows, origin.file) };
}

function applyGeneFile({ dataset, unused }: Applied, file: Located, index: () => GeneIndex): void {
  const { kind, entry } = file;
  const attachment = attachmentOf(file);
  // Sets and signatures that match nothing are kept: built-in names or a transcript-to-gene table may yet match them.
  if (kind !== "gene-sets" && kind !== "signatures") {
    const match = index().match(genesNamedIn(attachment));
    if (kind === "list" && match.matched < Math.max(1, match.total / 2)) {
      const cause = `${entry.name} has only one column, and is no list of these genes. ${matchWords(match)}`;
      unused.push({ entry, refusal: new Refusal(cause) });
      return;
    }
    if (!match.matched && (match.total || kind === "scores")) throw new Refusal(`${entry.name}: ${matchWords(match)}`);
  }
  dataset.attachments = attach(dataset.attachments, attachment);
  const sets = ofKind(dataset.attachments, "gene-sets").reduce((sum, { sets }) => sum + sets.length, 0);
  checkLimit("geneSets", sets, entry.name);
}

/** A copy of the data set with what the companions say of it. */
export function applyCompanions(before: Dataset, { companions, inputs }: Gathered, choices: ReadChoices): Applied {
  const result: Applied = { dataset: { ...before }, decisions: [], unused: [] };
  const located = (...kinds: Companion["kind"][]): Located[] =>
    companions
      .filter(({ kind }) => kinds.includes(kind))
      .map((file) => ({ ...file, origin: { file: file.entry.name, input: inputs.get(file.entry.source) } }));
  for (const file of located("transcript-map")) applyTranscriptMap(result, file);
  applySheets(result, located("sheet", "other"), choices);
  let index: GeneIndex | undefined;
  const indexOnce = () => (index ??= indexGenes(result.dataset.assay));
  for (const file of located("gene-sets", "signatures", "list", "truth", "scores"))
    applyGeneFile(result, file, indexOnce);
  return result;
}
