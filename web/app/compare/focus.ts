import { batch, signal } from "@preact/signals";
import type { CompareResult } from "../../engine/compare/compare.ts";

/** Genes singled out by a brush, a pasted list, a pathway or a group of methods. */
export interface Selection {
  label: string;
  /** Asked of each new result, since a group of methods calls other genes at another cut. */
  genes(result: CompareResult): Iterable<number>;
  /** Set when they are a pathway's. */
  members?: Uint32Array;
  /** Said beside it, such as how many of a list matched. */
  note?: string;
}

const newFocus = () => ({
  gene: signal<number | undefined>(),
  hovered: signal<number | undefined>(),
  selection: signal<Selection | undefined>(),
  labelled: signal<number[]>([]),
  labelsTop: signal(true),
});

/** What the reader is looking at in one comparison. It names genes, so it never goes into the address. */
export type Focus = ReturnType<typeof newFocus>;

const byTable = new WeakMap<string[], Map<string | undefined, Focus>>();

/** It lasts across tabs and reruns, is each subject's own, and goes when the table does. */
export function focusOf({ genes, subject }: { genes: string[]; subject?: string }): Focus {
  const bySubject = byTable.get(genes) ?? new Map<string | undefined, Focus>();
  const focus = bySubject.get(subject) ?? newFocus();
  byTable.set(genes, bySubject.set(subject, focus));
  return focus;
}

/** With no `gene`, the first of the selection is opened. */
export function select(focus: Focus, selection?: Selection, gene?: number): void {
  batch(() => {
    focus.selection.value = selection;
    focus.gene.value = gene;
  });
}

export const pathwaySelection = (
  { titles, rows }: { titles: string[]; rows: Uint32Array[] },
  set: number,
): Selection => ({
  label: titles[set],
  genes: () => rows[set],
  members: rows[set],
});
