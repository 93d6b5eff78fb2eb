import { readFileSync } from "node:fs";
import { openFiles } from "../../web/files/read/open.ts";
import { toPlainRefusal } from "../../web/files/read/question.ts";
import { assignmentsOf } from "../../web/model/design.ts";
import { describeData } from "../../web/report/notes/data.ts";

export const source = (path, content, role?) => ({ path, blob: new Blob([content]), role });
export const onDisk = (path, role?) => source(path, readFileSync(path), role);

/** A table written on one line: " / " starts a new line and "→" is a tab. */
export const lines = (text) => `${text.replaceAll(" / ", "\n").replaceAll("→", "\t")}\n`;

/** One table, or files by path; text is written as for `lines`. */
export const sources = (files) =>
  Object.entries(typeof files === "string" ? { "counts.txt": files } : files).map(([path, content]) =>
    source(path, typeof content === "string" ? lines(content) : content),
  );

export const countsByGene = ({ genes, values }) =>
  Object.fromEntries(genes.map((gene, row) => [gene, values.map((column) => column[row])]));

/** Opens files, and lays the result out for comparing. */
export async function open(files, choices = {}) {
  const { dataset, decisions } = await openFiles(sources(files), choices);
  const [assignments, { baseline }] = [assignmentsOf(dataset.design), dataset.design];
  return {
    ...dataset.assay,
    counts: dataset.assay.values,
    dataset,
    decisions,
    baseline,
    rows: countsByGene(dataset.assay),
    notes: describeData(dataset).join("\n"),
    conditions: assignments.map((a) => a.condition),
    subjects: assignments.map((a) => a.subject),
    sets: assignments.map((a) => a.set),
  };
}

/** The refusal that a promise ends in; anything else fails the test. */
export async function refusalOf(promise) {
  const outcome = await promise.then(
    () => new Error("It was not refused."),
    (error) => error,
  );
  const plain = toPlainRefusal(outcome);
  if (!plain) throw outcome;
  return plain;
}

export const refused = async (files, choices = {}) => (await refusalOf(open(files, choices))).message;
