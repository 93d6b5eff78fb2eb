import { type OutsideScores, ofKind } from "../../model/attachments.ts";
import { namesOf, type Pair } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { matchWords } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed, quoted } from "../../model/wording.ts";
import { methods } from "../../settings/methods.ts";
import { label, type Prediction } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { noEvidence } from "../steps/fit.ts";

/** What the user brought to a study: a known truth, and other methods' scores. */
export interface Outside {
  /** A label for each gene; empty without a truth. */
  truth: Uint8Array;
  methods: string[];
  /** By the name of the pair. */
  predictions: Map<string, Prediction[]>;
  notes: RunNote[];
}

/** An outside method that has the name of one of ours must not be taken for it. */
const outsideName = (method: string): string =>
  methods.some(({ id, name }) => [id, name.toLowerCase()].includes(method.toLowerCase()))
    ? `${method} (yours)`
    : method;

/** Changed genes come last, so that they win where two ids name one row. */
const truthList = ({ genes, unchanged = [] }: { genes: string[]; unchanged?: string[] }) => ({
  genes: [...unchanged, ...genes],
  values: new Float64Array(unchanged.length + genes.length).fill(label.changed, unchanged.length),
});

/** The prediction pair that some scores are for. Refuses scores that fit none. */
export function pairScored({ subject, method }: OutsideScores, pairs: Pair[]): Pair {
  const pair = subject ? pairs.find(({ name }) => name === subject) : pairs.length === 1 && pairs[0];
  if (pair) return pair;
  const cause = subject ? `name ${quoted(subject)}, which is not a prediction pair` : 'need a "pair" column';
  throw new Refusal(`The scores of ${quoted(method)} ${cause}. The pairs are ${listed(namesOf(pairs), 20)}.`);
}

export async function alignOutside(run: Run, { assay, attachments }: Dataset, pairs: Pair[]): Promise<Outside> {
  const { genes, symbols } = assay;
  const scores = ofKind(attachments, "scores").flatMap(({ lists }) => lists);
  const [truth] = ofKind(attachments, "truth");
  const outside: Outside = { truth: new Uint8Array(), methods: [], predictions: new Map(), notes: [] };
  const lists = [...scores, ...(truth ? [truthList(truth)] : [])];
  if (lists.length === 0) return outside;
  const key = ["outside", run.idsOf([genes, symbols ?? genes, ...scores, ...(truth ? [truth] : [])])];
  const aligned = await run.cache.through(key, () => run.call("alignToGenes", { genes, symbols }, lists));

  const pairsByMethod = new Map<string, string[]>();
  scores.forEach((list, i) => {
    const { values, match } = aligned[i];
    if (!match.matched) throw new Refusal(`The scores of ${quoted(list.method)} cannot be used. ${matchWords(match)}`);
    const [method, { name }] = [outsideName(list.method), pairScored(list, pairs)];
    const given = list.kind === "fdr" ? { fdr: values, rank: values } : { rank: values.map((score) => -score) };
    const prediction = { without: "", evidence: { ...noEvidence(method), ...given } };
    outside.predictions.set(name, [...(outside.predictions.get(name) ?? []), prediction]);
    pairsByMethod.set(method, [...(pairsByMethod.get(method) ?? []), name]);
  });
  outside.methods = [...pairsByMethod.keys()];
  outside.notes = [...pairsByMethod].map(([method, pairs]) => ({ code: "outside-scores", method, pairs }));
  if (truth && run.settings.level === "pathways") outside.notes.push({ code: "truth-not-for-pathways" });
  else if (truth) {
    const { values, match } = aligned[scores.length];
    if (!match.matched && match.total)
      throw new Refusal(`The list of changed genes cannot be used. ${matchWords(match)}`);
    const unlisted = truth.unchanged ? label.outside : label.unchanged;
    outside.truth = Uint8Array.from(values, (value) => (Number.isNaN(value) ? unlisted : value));
    const [changed, unchanged] = [label.changed, label.unchanged].map(
      (wanted) => outside.truth.filter((one) => one === wanted).length,
    );
    outside.notes.push({ code: "truth", file: truth.file, changed, ...(truth.unchanged && { unchanged }) });
  }
  return outside;
}
