import type { Assay } from "../../../model/assay.ts";
import { geneKey } from "../../../model/features.ts";
import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import { counted, excerpt, grouped, listed, quoted } from "../../../model/wording.ts";
import { type Decision, noteOf, pick, type ReadChoices } from "../choices.ts";
import { ask } from "../question.ts";
import { undoable } from "./columns.ts";
import { averageRepeats, markUnmeasured, settleKind } from "./kind.ts";
import type { Part } from "./read.ts";
import { nameSamples } from "./sample-names.ts";
import { selectParts } from "./select.ts";

function picked(column: Float64Array, rows: ArrayLike<number>): Float64Array {
  const values = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) values[i] = column[rows[i]];
  return values;
}

/** Where each of `wanted` is in `genes`, or -1. Files made with different releases differ in their ids' versions. */
function positions(wanted: string[], genes: string[]): Int32Array {
  const exact = new Map(genes.map((gene, row) => [gene, row]));
  const rows = Int32Array.from(wanted, (gene) => exact.get(gene) ?? -1);
  if (!rows.includes(-1)) return rows;
  for (const gene of wanted) exact.delete(gene);
  const loose = new Map([...exact].map(([gene, row]) => [geneKey(gene), row]));
  return rows.map((row, i) => {
    if (row >= 0) return row;
    const found = loose.get(geneKey(wanted[i])) ?? -1;
    loose.delete(geneKey(wanted[i]));
    return found;
  });
}

/** By id, on the genes that all files share, in the first file's order. */
function joinGenes(parts: Part[], decisions: Decision[]): Pick<Assay, "genes" | "symbols" | "values"> {
  const [first] = parts;
  const lists = [...new Set(parts.map((part) => part.genes))];
  if (lists.length === 1) {
    const symbols = parts.find((part) => part.symbols)?.symbols;
    return { genes: first.genes, ...(symbols && { symbols }), values: parts.flatMap((part) => part.counts) };
  }
  const longest = Math.max(...lists.map((list) => list.length));
  const places = new Map<string[], Int32Array>();
  let shared = first.genes.map((_, row) => row);
  for (const part of parts.filter(({ genes }) => lists.includes(genes))) {
    const rows = places.get(part.genes) ?? positions(first.genes, part.genes);
    places.set(part.genes, rows);
    shared = shared.filter((row) => rows[row] >= 0);
    if (shared.length < longest / 2 && part !== first) {
      throw new Refusal(
        `The files share only ${grouped(shared.length)} of ${counted(longest, "gene")}, which is under half. ` +
          `${first.name} has ${grouped(first.genes.length)} ids such as ${quoted(first.genes[0])}, and ${part.name} has ` +
          `${grouped(part.genes.length)} such as ${quoted(part.genes[0])}. Count all samples with the same annotation.`,
      );
    }
  }
  if (shared.length < longest) decisions.push({ code: "joined-genes", shared: shared.length, longest });
  const rowsIn = ({ genes }: Part) => shared.map((row) => places.get(genes)?.[row] ?? -1);
  const named = parts.find((part) => part.symbols);
  return {
    genes: shared.map((row) => first.genes[row]),
    ...(named && { symbols: rowsIn(named).map((row) => named.symbols?.[row] ?? "") }),
    values: parts.flatMap((part) => {
      const rows = rowsIn(part);
      return part.counts.splice(0).map((column) => picked(column, rows));
    }),
  };
}

function settleMissing(assay: Assay, { missing = "drop" }: ReadChoices, decisions: Decision[]): void {
  const hasGap = new Uint8Array(assay.genes.length);
  for (const column of assay.values) {
    for (let row = 0; row < column.length; row++) {
      if (Number.isNaN(column[row])) [hasGap[row], column[row]] = [1, 0];
    }
  }
  const gaps = assay.genes.filter((_, row) => hasGap[row]);
  if (!gaps.length) return;
  const labels = { drop: "Leave those genes out", zero: "Read a missing count as 0" };
  if (missing === "drop" && gaps.length === assay.genes.length) {
    throw ask(
      "Every gene has a missing count (NA or an empty cell) in some sample.",
      pick("missing", { zero: labels.zero }),
    );
  }
  const control = pick("missing", labels, missing);
  decisions.push({ code: "missing-counts", genes: excerpt(gaps), dropped: missing === "drop", control });
  if (missing === "zero") return;
  const rows = [...hasGap.keys()].filter((row) => !hasGap[row]);
  const { genes, symbols, values } = assay;
  assay.genes = rows.map((row) => genes[row]);
  if (symbols) assay.symbols = rows.map((row) => symbols[row]);
  for (let i = 0; i < values.length; i++) values[i] = picked(values[i], rows);
}

const month = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mär|okt|dez|mars|sept|déc)\\.?";
const writtenDate = new RegExp(
  String.raw`^(\d\d?[-. ]+${month}([-. ]\d{2,4})?|${month}[- ]\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?/\d\d?/\d\d|\d{4}-\d\d-\d\d([ T].*)?|\d\.\d+E\+\d\d)$`,
  "i",
);

/** Excel turns MARCH1 and SEPT2 into dates, and saves them as it shows them or as days since 1900. */
function damagedNames(names: string[]): string[] {
  const odd = names.filter((name) => name.charCodeAt(0) < 58 || name[3] === "-" || name[3] === " ");
  const areNumbers = odd.filter((name) => /^\d+$/.test(name)).length > Math.max(40, names.length / 2);
  const isSerial = (name: string) => /^(3[6-9]|4\d)\d{3}$/.test(name);
  const allNumbers = names.every((name) => /^\d+$/.test(name));
  return odd.filter((name) => writtenDate.test(name) || (!areNumbers && !allNumbers && isSerial(name)));
}

/** The same decision on many files is kept once; one that is not true of all names its file. */
function merged(parts: Part[]): Decision[] {
  const byNote = new Map<string, { decision: Decision; names: string[] }>();
  for (const { decisions, name } of parts) {
    for (const decision of decisions) {
      const key = JSON.stringify(noteOf(decision));
      const found = byNote.get(key) ?? { decision, names: [] };
      found.names.push(name);
      byNote.set(key, found);
    }
  }
  const all = [...byNote.values()].map(({ decision, names }) =>
    names.length === parts.length ? decision : { ...decision, only: excerpt(names) },
  );
  return all.length > 40 ? [...all.slice(0, 40), { code: "more-on-single-files", count: all.length - 40 }] : all;
}

/** One table from all the files of counts. */
export function joinParts(all: Part[], choices: ReadChoices, decisions: Decision[]): Assay {
  const { dropColumns = [] } = choices;
  const chosen = selectParts(all, choices, decisions);
  const measure = settleKind(chosen, choices, decisions);
  if (measure.kind === "log") chosen.forEach(averageRepeats);
  const { names, notes } = nameSamples(chosen);
  let next = 0;
  const parts = chosen
    .map((part) => {
      const own = part.counts.map(() => names[next++]);
      const isKept = (_: unknown, i: number) => !dropColumns.includes(own[i]);
      return { ...part, headings: own.filter(isKept), counts: part.counts.splice(0).filter(isKept) };
    })
    .filter((part) => part.counts.length);
  if (!parts.length) throw new Refusal("Every sample was set aside.");
  const samples = parts.flatMap((part) => part.headings);
  checkLimit("samples", samples.length, parts[0].name);
  decisions.push(...merged(parts), ...notes, ...undoable("dropColumns", dropColumns, dropColumns));

  const isEmpty = (column: Float64Array) => !column.some((value) => Math.abs(value) > 0);
  const empty = parts.flatMap((part) => part.headings.filter((_, i) => isEmpty(part.counts[i])));
  if (empty.length) {
    const { name } = parts.find((part) => part.headings.includes(empty[0])) ?? parts[0];
    const text = `${name}, column ${listed(empty)}: the sample is empty, with no count above zero.`;
    if (empty.length === samples.length) throw new Refusal(text);
    const alternatives = [{ label: "Open the other samples", value: [...dropColumns, ...empty] }];
    throw ask(text, { key: "dropColumns", alternatives });
  }
  const isOnePerFile = parts.length === samples.length && !parts[0].worksheet;
  const sampleFiles = isOnePerFile && { sampleFiles: parts.map((part) => part.path) };
  const assay: Assay = { ...measure, ...joinGenes(parts, decisions), samples, ...sampleFiles };
  if (assay.kind !== "counts") markUnmeasured(assay, choices, decisions);
  else if (parts.some((part) => part.hasMissing)) settleMissing(assay, choices, decisions);
  const dates = [...new Set([...damagedNames(assay.genes), ...damagedNames(assay.symbols ?? [])])];
  if (dates.length) decisions.push({ code: "excel-dates", names: excerpt(dates) });
  return assay;
}
