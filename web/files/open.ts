import type { Decision, ReadChoices } from "./choices.ts";
import type { Assignment, Dataset } from "./dataset.ts";
import { designOf, proposeDesign } from "./design.ts";
import { Refusal } from "./refusal.ts";
import type { Source } from "./source.ts";

export type { Decision, ReadChoices, Source };

export interface Opened {
  dataset: Dataset;
  decisions: Decision[];
}

async function rowsOf({ blob }: Source): Promise<string[][]> {
  const text = await blob.text();
  const lines = text.trimEnd().split(/\r?\n/);
  return lines.map((line) => line.split(text.includes("\t") ? "\t" : ","));
}

const isSheet = async (source: Source) => source.role === "sheet" || (await rowsOf(source))[0].includes("condition");

/** Whether the files are a new data set, and not additions to the one that is open. */
export async function holdsCounts(sources: Source[]): Promise<boolean> {
  return (await Promise.all(sources.map(isSheet))).includes(false);
}

export async function openFiles(
  sources: Source[],
  choices: ReadChoices = {},
  onProgress?: (fraction: number) => void,
): Promise<Opened> {
  const sheets = await Promise.all(sources.map(isSheet));
  const source = sources[sheets.indexOf(false)];
  if (!source) throw new Refusal("There are no counts in these files.");
  const [[, ...samples], ...rows] = await rowsOf(source);
  const counts = samples.map((_, i) => Float64Array.from(rows, (row) => Number(row[i + 1])));
  const table = { genes: rows.map((row) => row[0]), samples, counts };
  onProgress?.(1);
  const dataset = { table, design: proposeDesign(samples), geneSets: [], notes: [], inputs: [] };
  return addFiles(
    dataset,
    sources.filter((_, i) => sheets[i]),
    choices,
  );
}

/** Adds a sample sheet, gene sets, a truth list or outside scores to open data, which is left unchanged. */
export async function addFiles(dataset: Dataset, sources: Source[], choices: ReadChoices = {}): Promise<Opened> {
  if (!sources.length) return { dataset, decisions: [] };
  const [header, ...rows] = await rowsOf(sources[0]);
  const assignments = dataset.table.samples.map((sample) => {
    const cell = (name: string) => rows.find((row) => row[0] === sample)?.[header.indexOf(name)] ?? "";
    const set = (cell("set") || "auto") as Assignment["set"];
    return { sample, condition: cell(choices.conditionColumn ?? "condition"), subject: cell("pair"), set };
  });
  return { dataset: { ...dataset, design: designOf(assignments) }, decisions: [] };
}
