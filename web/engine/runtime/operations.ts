import { writeTable } from "../../files/write/table.ts";
import type { CountTable, GeneSet } from "../../model/dataset.ts";
import { indexGenes } from "../../model/features.ts";
import type { MethodRun } from "../steps/fit.ts";
import type {
  Contestant,
  Core,
  Cut,
  JudgeOptions,
  Plan,
  Prediction,
  SetQuery,
  SetTest,
  Task,
  Verdict,
} from "./core.ts";

/** One pair's predictions, with what it takes to lift them from genes to gene sets. */
export interface PairPredictions {
  predictions: Prediction[];
  contestants: Contestant[];
  log2fc: Float64Array;
  sets?: { query: SetQuery; cut: Cut };
}

/** What a worker can do: the core's functions, and a few chains of them that would otherwise cross threads each time. */
export function operationsOn(core: Core) {
  /** The Fisher test of one method's calls, in each gene set. */
  function enrichment(verdict: Verdict, log2fc: Float64Array, query: SetQuery, cut: Cut): SetTest {
    const calls = core.votedDirections(core.callGenes([verdict], cut), 1, { rule: "union", k: 1 }, log2fc);
    return core.fisherTest(query, calls);
  }

  /** The same as a verdict on the sets, which is empty for a method that failed. */
  function setVerdict(verdict: Verdict, log2fc: Float64Array, query: SetQuery, cut: Cut): Verdict {
    if (verdict.fdr.length === 0) return { fdr: verdict.fdr, rank: verdict.fdr };
    const { fdr, rank } = enrichment(verdict, log2fc, query, cut);
    return { fdr, rank };
  }

  function complete({ predictions, contestants, log2fc, sets }: PairPredictions): Prediction[] {
    const all = core.addVariants(predictions, contestants, log2fc);
    return sets ? all.map((one) => ({ ...one, verdict: setVerdict(one.verdict, log2fc, sets.query, sets.cut) })) : all;
  }

  return {
    ...(core as Omit<Core, "runMethod" | "getExceptionMessage" | "decrementExceptionRefcount">),
    enrichment,
    setVerdict,
    writeTable,

    runMethod(task: Task, brief: boolean): MethodRun {
      const start = performance.now();
      const result = { ...core.runMethod(task), id: task.method, seconds: (performance.now() - start) / 1000 };
      const none = new Float64Array();
      return brief ? { ...result, log2fc: none, p: none, reason: new Uint8Array(), columns: [] } : result;
    },

    judgePair: (pair: PairPredictions, plans: Plan[], options: JudgeOptions) =>
      core.judge(complete(pair), plans, options),

    tracePair(pair: PairPredictions, plan: Plan, options: JudgeOptions) {
      const predictions = complete(pair);
      return {
        curves: core.traceTrials(predictions, plan, options),
        scores: core.judge(predictions, [plan], options)[0],
      };
    },

    summariseAll: (groups: Float64Array[]) => groups.map((values) => core.summarise(values)),

    matchSets(names: Pick<CountTable, "genes" | "symbols">, sets: GeneSet[]) {
      const index = indexGenes(names);
      const { report, matched } = index.match(sets.flatMap((set) => set.members));
      const rows = sets.map((set) => Uint32Array.from(new Set(set.members.flatMap((id) => index.rowsOf(id)))));
      return { rows, report, matched };
    },

    /** Lays values out by the table's rows; a gene that the list does not name gets a missing value. */
    alignToGenes(names: Pick<CountTable, "genes" | "symbols">, lists: { genes: string[]; values: Float64Array }[]) {
      const index = indexGenes(names);
      return lists.map(({ genes, values }) => {
        const aligned = new Float64Array(names.genes.length).fill(Number.NaN);
        genes.forEach((gene, i) => {
          for (const row of index.rowsOf(gene)) aligned[row] = values[i];
        });
        const { report, matched } = index.match(genes);
        return { values: aligned, report, matched };
      });
    },
  };
}

export type Operations = ReturnType<typeof operationsOn>;
