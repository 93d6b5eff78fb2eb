import { type Conditions, comparisonOf, type Pair, pairComparison } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import type { Contestant, Plan, Prediction, Reference, Standards, TradeOff } from "../runtime/core.ts";
import type { PairPredictions } from "../runtime/operations.ts";
import type { JobRecord, Run } from "../runtime/run.ts";
import { type Checks, checkSamples } from "../steps/checks.ts";
import { chosenMethods, fitMethods, type MethodRun, measureChanges, notesOf, withMembers } from "../steps/fit.ts";
import { type Accuracy, cutsOf, judgeOptions, summariseAccuracy } from "./accuracy.ts";
import { checkNull, type NullCheck } from "./null-check.ts";
import { alignOutside } from "./outside.ts";
import { type BuiltReference, buildReference, searchOptions, voteOf } from "./reference.ts";
import { type StudySplit, splitSamples } from "./split.ts";

export interface StudyResult extends JobRecord {
  job: "study";
  conditions: Conditions;
  split: StudySplit;
  /** What is called: genes, or at the level of pathways the gene sets of a testable size. */
  items: string[];
  symbols?: string[];
  reference: Reference;
  standards: Standards;
  tradeOff: TradeOff[];
  /** The single-subject methods that were judged, the user's own last. */
  methods: string[];
  cuts: number[];
  onAllGenes: Accuracy;
  /** Absent for pathways, which have no regions. */
  inRegion?: Accuracy;
  /** One of those two, as the `scope` setting says. */
  accuracy: Accuracy;
  /** The replicated methods against the truth, when it is known. */
  replicatesOnTruth?: Accuracy;
  nullCheck?: NullCheck;
  /** What curves are drawn from, for each of the split's pairs. */
  predictions: PairPredictions[];
  checks: Checks;
}

const predictionOf = ({ id, fdr, rank }: MethodRun): Prediction => ({
  method: id,
  without: "",
  verdict: { fdr, rank },
});

/** A study needs replicates of one genetic background. */
export const differentSubjectsNote =
  "These samples look like different patients, not replicates of one, so the standards mix people's own differences " +
  "with noise. To see each patient's changes, use Cohort.";

async function judgeReplicates(run: Run, { runs, reference }: BuiltReference, truth: Uint8Array): Promise<Accuracy> {
  const contestants = runs.map(({ id }) => ({ method: id, members: [] }));
  const noVoters = { ...reference, calls: { ...reference.calls, fitted: 0 } };
  const options = { search: searchOptions(run.settings), inRegion: false, selfJudging: false, truth };
  const plan = await run.call("planTrials", noVoters, contestants, options);
  const scores = await run.call("judge", runs.map(predictionOf), [plan], judgeOptions(run.settings));
  return summariseAccuracy(run, plan, scores, { ownPairs: 1, resamples: [], singles: [] });
}

function searchNotes({ settings }: Run, { selection }: Standards): string[] {
  if (settings.level === "pathways" || selection.reached) return [];
  const best = selection.parts[0]?.concordance;
  if (settings.search === "manual")
    return [`The region chosen by hand does not reach the target of ${settings.target}.`];
  const instead = best >= 0 ? `; the best reaches ${best.toFixed(3)}, and is used in its place` : "";
  return [`Target not reached: no region has a concordance of ${settings.target}${instead}.`];
}

export async function study(run: Run, dataset: Dataset): Promise<StudyResult> {
  const { settings } = run;
  const split = await splitSamples(run, dataset);
  const [replicated, single] = [chosenMethods(run, "replicates"), chosenMethods(run, "pair")];
  const pairs = [...split.pairs, ...split.redrawn];
  run.expectMethods(replicated.length + (pairs.length + split.nullPairs.length) * withMembers(single).length);

  const outside = await alignOutside(run, dataset, split.pairs);
  const onGenes = settings.level === "genes";
  const truth = onGenes ? outside.truth : new Uint8Array();
  const contestants: Contestant[] = [
    ...single.map(({ id, members }) => ({ method: id, members })),
    ...outside.methods.map((method) => ({ method, members: [] })),
  ];
  const search = searchOptions(settings);

  async function prepare(): Promise<{ built: BuiltReference; plans: Plan[] }> {
    const built = await buildReference(run, dataset, comparisonOf(split.reference), replicated);
    const plan = (inRegion: boolean) =>
      run.call("planTrials", built.reference, contestants, {
        search,
        inRegion,
        selfJudging: settings.selfJudging,
        truth,
      });
    return { built, plans: await Promise.all(onGenes ? [plan(false), plan(true)] : [plan(false)]) };
  }
  // The reference set's tasks are the longest, so they are queued first; pairs are fitted while it is being built.
  const prepared = prepare();

  async function score(pair: Pair, position: number) {
    const comparison = pairComparison(pair);
    const [runs, { log2fc }, { built, plans }] = await Promise.all([
      fitMethods(run, comparison, single, { brief: true }),
      measureChanges(run, comparison),
      prepared,
    ]);
    const predictions: PairPredictions = {
      predictions: [...[...runs.values()].map(predictionOf), ...(outside.predictions.get(pair.name) ?? [])],
      contestants,
      log2fc,
      sets: built.query && { query: built.query, cut: { fdr: settings.cut, top: 0 } },
    };
    const scores = await run.call("judgePair", predictions, plans, judgeOptions(settings));
    return {
      scores,
      own: position < split.pairs.length ? [predictions] : [],
      notes: notesOf(runs.values(), pair.name),
    };
  }

  const searched = prepared.then(({ built: { reference } }) =>
    Promise.all([
      onGenes ? run.call("tradeOff", reference, reference.calls.fitted, voteOf(settings)) : [],
      run.call("buildStandards", reference, search),
    ]),
  );
  const [{ built, plans }, [tradeOff, standards], scored, checks, nullCheck] = await Promise.all([
    prepared,
    searched,
    run.each(pairs, score),
    checkSamples(run, [...split.reference, ...split.prediction]),
    checkNull(run, split.nullPairs, single),
  ]);
  const { reference, items } = built;
  const pooling = { ownPairs: split.pairs.length, resamples: split.resamples, singles: reference.methods };
  const [[onAllGenes, inRegion], replicatesOnTruth] = await Promise.all([
    Promise.all(
      plans.map((plan, i) =>
        summariseAccuracy(
          run,
          plan,
          scored.map(({ scores }) => scores[i]),
          pooling,
        ),
      ),
    ),
    truth.length > 0 ? judgeReplicates(run, built, truth) : undefined,
  ]);

  const notes = [
    ...(checks.differentSubjects ? [differentSubjectsNote] : []),
    ...checks.warnings,
    ...built.notes,
    ...scored.flatMap(({ notes }) => notes),
    ...searchNotes(run, standards),
    ...outside.notes,
    ...(settings.selfJudging
      ? ["For teaching, each method is also judged by its own replicated form, which can flatter it."]
      : []),
  ];
  return {
    job: "study",
    conditions: { baseline: dataset.design.baseline, case: dataset.design.case },
    split,
    items,
    symbols: onGenes ? dataset.table.symbols : undefined,
    reference,
    standards,
    tradeOff,
    methods: contestants.map(({ method }) => method),
    cuts: cutsOf(settings),
    onAllGenes,
    inRegion,
    accuracy: (settings.scope === "region" && inRegion) || onAllGenes,
    replicatesOnTruth,
    nullCheck,
    predictions: scored.flatMap(({ own }) => own),
    checks,
    ...run.record(notes),
  };
}
