import { Refusal } from "../../../model/refusal.ts";
import { excerpt, listed, quoted } from "../../../model/wording.ts";
import { type Decision, pickName, type ReadChoices } from "../choices.ts";
import { ask } from "../question.ts";
import {
  headingKey,
  isAnnotationHeading,
  isIdHeading,
  isResultHeading,
  isSymbolHeading,
  namesGenes,
  toolOfColumn,
  unitIn,
} from "../text/headings.ts";
import { countsUnderUnits, isSampleInDisguise } from "./disguises.ts";
import type { Column, Layout } from "./layout.ts";
import { type FoundMatrix, findMatrix } from "./matrices.ts";

/** What each column of a count table is for. */
export interface Plan {
  id: Column;
  symbol?: Column;
  samples: Column[];
  /** Set when the file is one sample's output from a known tool, whose values are counts by definition. */
  tool?: string;
  /** STAR's three columns, of which one is chosen when all files have been read. */
  hasStrands: boolean;
  /** The unit that the samples' own headings admit to. */
  unit?: string;
  /** Set when the table is one that a known tool writes. */
  matrix?: FoundMatrix;
  decisions: Decision[];
}

export const labelOf = ({ heading, index }: Column): string => heading || `column ${index + 1}`;

const isRowNumbers = ({ cells, heading }: Column) =>
  !namesGenes(heading) && cells.every((cell, i) => /^\d+$/.test(cell) && (!i || Number(cell) > Number(cells[i - 1])));

function chooseId(columns: Column[], name: string, wanted?: string): Column {
  const chosen = columns.find((column) => labelOf(column) === wanted);
  if (chosen) return chosen;
  const filled = columns.filter((column) => column.content !== "nothing");
  const [first, second] = filled;
  const named = filled.find((c) => isIdHeading(c.heading)) ?? filled.find((c) => namesGenes(c.heading));
  if (wanted) throw ask(`${name} has no column ${quoted(wanted)}.`, pickName("idColumn", filled.map(labelOf)));
  // Sorted Entrez ids also rise from 1, but with gaps.
  const countsFromOne = [0, 1].some((from) => first.cells.slice(0, 10).every((cell, i) => cell === String(from + i)));
  const later = filled.find((column) => column !== first && column.content === "text" && namesGenes(column.heading));
  if (namesGenes(first.heading)) return countsFromOne && /^(id|index)$/i.test(first.heading) ? (later ?? first) : first;
  if (isAnnotationHeading(first.heading)) return named ?? (second?.content === "text" ? second : first);
  if (first.content === "text") return first;
  if (named && (first.heading || countsFromOne || isIdHeading(named.heading))) return named;
  if (countsFromOne && second?.content === "text") return second;
  if (first.cells.includes("0") ? !isRowNumbers(first) : new Set(first.cells).size < 0.7 * first.cells.length) {
    const text = `${name} seems to have no gene ids: its first column, ${quoted(labelOf(first))}, looks like counts.`;
    throw ask(
      `${text} Add a column of ids, or say which column holds them.`,
      pickName("idColumn", filled.map(labelOf)),
    );
  }
  return first;
}

function chooseSymbol(others: Column[], id: Column): Column | undefined {
  const text = others.filter((column) => column.content === "text");
  // GCT files keep symbols under Description, and htseq-count adds them with no heading.
  const looksLikeSymbols = (column: Column) =>
    /^(|name|gene|description)$/.test(headingKey(column.heading)) &&
    !isSymbolHeading(id.heading) &&
    column.cells.every((cell) => /^\S{1,30}$/.test(cell)) &&
    new Set(column.cells).size > column.cells.length / 2;
  return others.find((c) => isSymbolHeading(c.heading) && c.content !== "nothing") ?? text.find(looksLikeSymbols);
}

function setAside(columns: Column[], code: "annotation-columns" | "normalised-columns", kept: string[]): Decision[] {
  if (!columns.length) return [];
  const names = [...new Set(columns.map((column) => column.measure ?? labelOf(column)))];
  const note = { code, columns: excerpt(names) };
  const numeric = columns.filter((column) => column.content === "numbers" && !column.measure).map(labelOf);
  if (!numeric.length) return [note];
  const alternatives = numeric.map((name) => ({ label: `Read ${name} as a sample`, value: [...kept, name] }));
  const current = { label: "Set aside", value: kept };
  return [
    { ...note, control: { key: "keepColumns", value: kept, alternatives: [current, ...alternatives.slice(0, 20)] } },
  ];
}

/** Says what the user's own list did, and offers to undo it. */
export function undoable(key: "keepColumns" | "dropColumns", names: string[], all: string[]): Decision[] {
  if (!names.length) return [];
  const code = key === "keepColumns" ? "kept-columns" : "dropped-columns";
  const undo = names.map((name) => ({ label: `Undo for ${name}`, value: all.filter((other) => other !== name) }));
  return [
    {
      code,
      columns: excerpt(names),
      control: { key, value: all, alternatives: [{ label: "As asked", value: all }, ...undo] },
    },
  ];
}

const strandOffsets = { unstranded: 0, forward: 1, reverse: 2 };

function planOneSample(numeric: Column[], layout: Layout, isStar: boolean, choices: ReadChoices) {
  // The GDC's files have more columns, and it uses the unstranded one whatever the library.
  if (numeric.length === 3 && (layout.header ? headingKey(numeric[0].heading) === "unstranded" : isStar)) {
    const samples = choices.strand ? [numeric[strandOffsets[choices.strand]]] : numeric;
    return { samples, tool: "STAR", hasStrands: !choices.strand };
  }
  const found = numeric.filter((column) => toolOfColumn.has(headingKey(column.heading)));
  if (found.length !== 1) return undefined;
  const tool = toolOfColumn.get(headingKey(found[0].heading));
  const offset = tool === "STAR" ? strandOffsets[choices.strand ?? "unstranded"] : 0;
  return { samples: [numeric[numeric.indexOf(found[0]) + offset] ?? found[0]], tool, hasStrands: false };
}

export function planColumns(layout: Layout, name: string, isStar: boolean, choices: ReadChoices): Plan {
  const { keepColumns = [], dropColumns = [] } = choices;
  const matrix = findMatrix(layout.columns);
  if (matrix) {
    const id = layout.columns.find((column) => labelOf(column) === choices.idColumn) ?? matrix.id;
    const decisions: Decision[] = [{ code: "tool-matrix", tool: matrix.tool, columns: matrix.measure }];
    return { id, symbol: matrix.symbol, samples: matrix.samples, hasStrands: false, matrix, decisions };
  }
  const id = chooseId(layout.columns, name, choices.idColumn);
  const all = layout.columns.filter((column) => column !== id && (column.heading || column.content !== "nothing"));
  const others = all.filter((column) => !dropColumns.includes(labelOf(column)));
  const symbol = chooseSymbol(others, id);
  const decisions: Decision[] = [];
  const textual = layout.columns.filter((c) => c === id || c.content === "text" || namesGenes(c.heading));
  if (textual.length > 1 && layout.header) {
    const control = pickName("idColumn", textual.map(labelOf), labelOf(id));
    decisions.push({ code: "id-column", id: labelOf(id), symbol: symbol ? labelOf(symbol) : "", control });
  }

  const numeric = others.filter((column) => column.content === "numbers");
  const one = planOneSample(numeric, layout, isStar, choices);
  if (one) {
    const from: Decision = { code: "tool-output", tool: one.tool ?? "", column: labelOf(one.samples[0]) };
    return { id, symbol, ...one, decisions: one.tool === "STAR" ? decisions : [from, ...decisions] };
  }

  const kept = others.filter((column) => keepColumns.includes(labelOf(column)));
  const lastNumeric = numeric.findLast((column) => !isAnnotationHeading(column.heading))?.index ?? 0;
  const textAfter = others.find((column) => column.index > lastNumeric && column.content !== "nothing");
  const hasPlaces = others.some(({ heading }) => /^#?chr/i.test(heading));
  // Over a column of numbers, "tx" is a treatment, and "pos" is positive unless there are chromosomes.
  const isFact = (heading: string) =>
    /^(tx|target|mirna|orf)$/i.test(heading)
      ? false
      : (hasPlaces && /^pos$/i.test(heading)) ||
        [isAnnotationHeading, namesGenes, isResultHeading].some((test) => test(heading));
  const isAnnotation = (column: Column) =>
    column.content === "text" ||
    (isFact(column.measure ?? column.heading) && !isSampleInDisguise(column, others)) ||
    (column.content === "nothing" && column.index > (textAfter?.index ?? Infinity)) ||
    (column.index < id.index && isRowNumbers(column) && !column.heading);
  const annotation = new Set(others.filter((column) => !kept.includes(column) && isAnnotation(column)));
  const measured = others.filter((column) => !annotation.has(column));
  const disguised = countsUnderUnits(measured);
  const unitOf = (column: Column) =>
    kept.includes(column) || disguised.has(column) ? undefined : unitIn(column.measure ?? column.heading);
  const raw = measured.filter((column) => !unitOf(column));
  const firstUnit = measured.map(unitOf).find((unit) => unit === "TPM") ?? (measured[0] && unitOf(measured[0]));
  const samples = raw.length ? raw : measured.filter((column) => unitOf(column) === firstUnit);
  if (!samples.length) {
    throw new Refusal(`${name} has no counts in it. Its columns are ${listed(layout.columns.map(labelOf))}.`);
  }
  if (symbol) annotation.delete(symbol);
  decisions.push(
    ...setAside([...annotation], "annotation-columns", keepColumns),
    ...setAside(
      measured.filter((column) => !samples.includes(column)),
      "normalised-columns",
      keepColumns,
    ),
    ...undoable("keepColumns", kept.map(labelOf), keepColumns),
  );
  return { id, symbol, samples, hasStrands: false, unit: raw.length ? undefined : unitOf(samples[0]), decisions };
}
