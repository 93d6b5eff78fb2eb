import { openAsBlob } from "node:fs";
import { afterAll } from "vitest";
import { Engine, openFiles, tablesOf, writeTable } from "../../web/index.ts";
import { runNotes } from "../../web/report/notes/run.ts";

/** An engine for one test file. */
export function sharedEngine(options = { workers: 2 }) {
  const engine = new Engine(options);
  afterAll(() => engine.close());
  return engine;
}

export async function openPaths(...paths) {
  const sources = await Promise.all(paths.map(async (path) => ({ path, blob: await openAsBlob(path) })));
  return (await openFiles(sources)).dataset;
}

/** One of a result's tables, as a list of rows. */
export function rowsOf(result, name) {
  const table = tablesOf(result)
    .find((one) => one.name === name)
    .build();
  return Array.from(table[0].values, (_, row) =>
    Object.fromEntries(table.map(({ name, values }) => [name, values[row]])),
  );
}

export const notesOf = ({ record }) => runNotes(record).map(({ text }) => text);

export const truthOf = ({ attachments }) => attachments.find(({ kind }) => kind === "truth")?.genes;

export const textOfTables = (result) =>
  tablesOf(result).map(({ build }) => Buffer.from(writeTable(build())).toString());

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export { seededRandom } from "./random.ts";
