import type { Pair } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed, quoted } from "../../model/wording.ts";
import { findMethod } from "../../settings/methods.ts";
import { label, type Prediction } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

/** What the user brought to a study: a known truth, and other methods' scores. */
export interface Outside {
  /** A label for each gene; empty without a truth. */
  truth: Uint8Array;
  methods: string[];
  /** By the name of the pair. */
  predictions: Map<string, Prediction[]>;
  notes: string[];
}

/** An outside "edger" is not ours, and must not be taken for it. */
const outsideName = (method: string): string => (findMethod(method) ? `${method} (yours)` : method);

function pairNamed(subject: string, method: string, pairs: Pair[]): Pair {
  const pair = subject ? pairs.find(({ name }) => name === subject) : pairs.length === 1 && pairs[0];
  if (pair) return pair;
  const cause = subject ? `name ${quoted(subject)}, which is not a prediction pair` : 'need a "pair" column';
  throw new Refusal(
    `The scores of ${quoted(method)} ${cause}. The pairs are ${listed(
      pairs.map(({ name }) => name),
      20,
    )}.`,
  );
}

export async function alignOutside(run: Run, dataset: Dataset, pairs: Pair[]): Promise<Outside> {
  const { table, truth, outsideScores = [] } = dataset;
  const outside: Outside = { truth: new Uint8Array(), methods: [], predictions: new Map(), notes: [] };
  const lists = [...outsideScores, ...(truth ? [{ genes: truth, values: new Float64Array(truth.length) }] : [])];
  if (lists.length === 0) return outside;
  const key = ["outside", run.idsOf([table.genes, ...outsideScores, ...(truth ? [truth] : [])])];
  const aligned = await run.cache.through(key, () =>
    run.call("alignToGenes", { genes: table.genes, symbols: table.symbols }, lists),
  );

  outsideScores.forEach(({ method, subject, kind }, i) => {
    const { values, report, matched } = aligned[i];
    if (matched === 0) throw new Refusal(`The scores of ${quoted(method)} cannot be used. ${report}`);
    const { name } = pairNamed(subject, method, pairs);
    const verdict =
      kind === "fdr" ? { fdr: values, rank: values } : { fdr: new Float64Array(), rank: values.map((score) => -score) };
    outside.predictions.set(name, [
      ...(outside.predictions.get(name) ?? []),
      { method: outsideName(method), without: "", verdict },
    ]);
    if (!outside.methods.includes(outsideName(method))) {
      outside.methods.push(outsideName(method));
      outside.notes.push(`Scores of ${method}: ${report}`);
    }
  });
  if (truth) {
    const { values, report, matched } = aligned[outsideScores.length];
    if (matched === 0 && truth.length > 0) throw new Refusal(`The list of changed genes cannot be used. ${report}`);
    outside.truth = Uint8Array.from(values, (value) => (Number.isNaN(value) ? label.unchanged : label.changed));
    outside.notes.push(`Known truth: ${report} Every other gene counts as unchanged.`);
  }
  return outside;
}
