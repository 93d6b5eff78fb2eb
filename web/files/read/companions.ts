import type { Dataset } from "../../model/dataset.ts";
import { type GeneIndex, indexGenes } from "../../model/features.ts";
import { Refusal } from "../../model/refusal.ts";
import { counted, listed } from "../../model/wording.ts";
import type { Decision, ReadChoices } from "./choices.ts";
import type { Companion, Stray } from "./gather.ts";
import { readScores, readTruth } from "./gene-lists.ts";
import { readGeneSets, withGeneSets } from "./gene-sets.ts";
import { assignFromSheet } from "./sheet/assign.ts";
import { locateSheet } from "./sheet/locate.ts";
import { filledCells } from "./text/cells.ts";
import { isSampleHeading } from "./text/headings.ts";
import { sumToGenes } from "./transcripts.ts";

export interface Applied {
  dataset: Dataset;
  decisions: Decision[];
  hasSheet: boolean;
  strays: Stray[];
}

/** Why a file is of no use without counts, or at all. */
export function uselessAlone({ entry: { name }, kind, rows }: Companion): Refusal {
  const what = {
    sheet: "a sample sheet",
    "transcript-map": "a transcript-to-gene table",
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

function applySheets(result: Applied, files: Companion[], choices: ReadChoices): void {
  const { table } = result.dataset;
  const located = files.map((file) => ({
    file,
    sheet: file.rows.length <= 50_000 ? locateSheet(file.rows, table) : undefined,
  }));
  const merit = ({ file, sheet }: (typeof located)[number]) => {
    const size = sheet?.match.samples.size ?? 0;
    if (file.entry.role === "sheet") return size && 1e6 + size;
    return file.kind === "sheet" ? size && size + 0.5 : size >= Math.max(2, table.samples.length / 2) ? size : 0;
  };
  const [best] = located.filter(merit).sort((a, b) => merit(b) - merit(a));
  const meant =
    files.find(({ entry }) => entry.role === "sheet") ??
    (best ? undefined : files.find(({ kind }) => kind === "sheet"));
  if (meant && best?.file.entry.role !== "sheet") throw noNameMatches(meant, table.samples);
  for (const file of files.filter((other) => other !== best?.file)) {
    const second =
      best && file.kind === "sheet" && `${file.entry.name} is a second sample sheet, and only one can be used.`;
    result.strays.push({ entry: file.entry, refusal: second ? new Refusal(second) : uselessAlone(file) });
  }
  if (!best?.sheet) return;
  result.dataset.design = assignFromSheet(best.sheet, best.file.entry.name, table, choices, result.decisions);
  result.hasSheet = true;
}

function applyGeneFile({ dataset, decisions, strays }: Applied, file: Companion, index: GeneIndex): void {
  const { kind, rows, entry } = file;
  const { name } = entry;
  if (kind === "gene-sets") {
    const sets = readGeneSets(rows, name);
    dataset.geneSets = withGeneSets(dataset.geneSets, sets, name);
    const report = dataset.table.genes.length ? ` ${index.match(sets.flatMap((set) => set.members)).report}` : "";
    decisions.push({ text: `${name} holds ${counted(sets.length, "gene set")}.${report}` });
    return;
  }
  const scores = kind === "scores" ? readScores(rows, name) : undefined;
  const genes = scores?.flatMap((list) => list.genes) ?? readTruth(rows, name);
  const { matched, total, report } = index.match(genes);
  if (kind === "list" && matched < Math.max(1, total / 2)) {
    strays.push({
      entry,
      refusal: new Refusal(`${name} has only one column, and is no list of these genes. ${report}`),
    });
    return;
  }
  if (!matched && (total || scores)) throw new Refusal(`${name}: ${report}`);
  if (scores) {
    const methods = new Set(scores.map((list) => `${list.method}\n${list.subject}`));
    const kept = dataset.outsideScores?.filter((list) => !methods.has(`${list.method}\n${list.subject}`)) ?? [];
    dataset.outsideScores = [...kept, ...scores];
    const values = scores[0].kind === "fdr" ? "false discovery rates" : "scores (larger is stronger)";
    decisions.push({
      text: `${name} holds ${values} from ${listed([...new Set(scores.map((list) => list.method))])}. ${report}`,
    });
  } else {
    dataset.truth = genes;
    decisions.push({ text: `${name} lists ${counted(total, "gene")} known to have changed. ${report}` });
  }
}

/** A copy of the data set with what the companions say of it. */
export function applyCompanions(before: Dataset, companions: Companion[], choices: ReadChoices): Applied {
  const result: Applied = { dataset: { ...before }, decisions: [], hasSheet: false, strays: [] };
  const { dataset, decisions } = result;
  const ofKind = (...kinds: Companion["kind"][]) => companions.filter(({ kind }) => kinds.includes(kind));
  for (const { rows, entry } of ofKind("transcript-map")) {
    dataset.table = sumToGenes(dataset.table, rows, entry.name, decisions);
  }
  applySheets(result, ofKind("sheet", "other"), choices);
  const geneFiles = ofKind("gene-sets", "list", "truth", "scores");
  if (geneFiles.length) {
    const index = indexGenes(dataset.table);
    for (const file of geneFiles) applyGeneFile(result, file, index);
  }
  return result;
}
