import { exampleNames } from "../../annotation/example-names.ts";
import { nameGenes } from "../../annotation/naming.ts";
import { builtInSets } from "../../annotation/sets.ts";
import { writeTable } from "../../files/write/table.ts";
import type { GeneSet, Signature } from "../../model/attachments.ts";
import { briefMatch, type Features, indexGenes, type NamedFeatures } from "../../model/features.ts";
import type {
  Core,
  Cut,
  Help,
  JudgedMethod,
  JudgeOptions,
  MethodResult,
  Plan,
  Prediction,
  SetBackground,
  SetQuery,
  SetTest,
  Task,
} from "./core.ts";
import { type SparseEvidence, wholeEvidence } from "./transit.ts";

/** One pair's predictions, with what it takes to lift them from genes to gene sets. */
export interface PairPredictions {
  predictions: Prediction[];
  judged: JudgedMethod[];
  log2fc: Float64Array;
  sets?: { query: SetQuery; cut: Cut };
}

export type SetsToTest = Omit<SetQuery, keyof SetBackground>;

export interface PatientEvidence {
  evidence: SparseEvidence[];
  help: Help;
  bySet?: { background: SetBackground; rankSum: SetTest };
}

/** What a worker can do: the core's functions, and a few chains of them that would otherwise cross threads each time. */
export function operationsOn(core: Core) {
  function complete({ predictions, judged, log2fc, sets }: PairPredictions): Prediction[] {
    const all = core.addVariants(predictions, judged, log2fc);
    if (!sets) return all;
    return all.map((one) => ({ ...one, evidence: core.liftToSets(one.evidence, log2fc, sets.query, sets.cut) }));
  }

  return {
    ...(core as Omit<Core, "runMethod" | "runMethodBriefly" | "getExceptionMessage" | "decrementExceptionRefcount">),
    writeTable,
    nameGenes,
    builtInSets,
    exampleNames,

    runMethod(task: Task, brief: boolean): MethodResult & { seconds: number } {
      const start = performance.now();
      const result = brief ? core.runMethodBriefly(task) : core.runMethod(task);
      return { ...result, seconds: (performance.now() - start) / 1000 };
    },

    /** Several of a cohort's patients at one cut, since the gene sets are costly to send. */
    cutPatients: (patients: PatientEvidence[], genes: number, cut: number, sets?: SetsToTest) =>
      patients.map(({ evidence, help, bySet }) => {
        const { trusted, ...tiers } = core.assignTiers(evidence.map(wholeEvidence), genes, cut, help);
        const calls = sets && bySet && core.callPathways({ ...sets, ...bySet.background }, bySet.rankSum, trusted, cut);
        return { tiers, pathways: calls && { tiers: calls.tiers, direction: calls.direction } };
      }),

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

    matchSets(names: NamedFeatures, sets: GeneSet[]) {
      const index = indexGenes(names);
      const match = briefMatch(index.match(sets.flatMap((set) => set.members)));
      const rows = sets.map((set) => Uint32Array.from(new Set(set.members.flatMap((id) => index.rowsOf(id)))));
      return { rows, match };
    },

    matchSignatures(names: NamedFeatures, signatures: Signature[]) {
      const index = indexGenes(names);
      return signatures.map(({ name, genes, directions }) => {
        const ways = new Map(genes.flatMap((gene, i) => index.rowsOf(gene).map((row) => [row, directions[i]])));
        return {
          name,
          match: index.match(genes),
          genes: Uint32Array.from(ways.keys()),
          expected: Int8Array.from(ways.values()),
        };
      });
    },

    /** Lays values out by the assay's rows; a gene that the list does not name gets a missing value. */
    alignToGenes(names: Features, lists: { genes: string[]; values: Float64Array }[]) {
      const index = indexGenes(names);
      return lists.map(({ genes, values }) => {
        const aligned = new Float64Array(names.genes.length).fill(Number.NaN);
        genes.forEach((gene, i) => {
          for (const row of index.rowsOf(gene)) aligned[row] = values[i];
        });
        return { values: aligned, match: briefMatch(index.match(genes)) };
      });
    },
  };
}

export type Operations = ReturnType<typeof operationsOn>;
