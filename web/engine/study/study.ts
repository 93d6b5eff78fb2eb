import { hasBareIds } from "../../annotation/species.ts";
import type { Pair } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { RunNote } from "../../model/record.ts";
import type { JudgedMethod, Plan, Prediction, Reference, Standards, TradeOff } from "../runtime/core.ts";
import type { PairPredictions } from "../runtime/operations.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, checkSamples, findingsOf } from "../steps/checks.ts";
import { chosenMethods, evidenceOf, fitMethods, type MethodRun, measureChanges, withMembers } from "../steps/fit.ts";
import { nameFeatures, namingNotes } from "../steps/names.ts";
import { unusedPanelNotes } from "../steps/panel.ts";
import { contrastRecord, fittedOf, type JobBase, jobBase } from "../steps/record.ts";
import { groupsOf, type Selection } from "../steps/samples.ts";
import { type Accuracy, cutsOf, judgeOptions, summariseAccuracy } from "./accuracy.ts";
import { checkNull, type NullCheck } from "./null-check.ts";
import { alignOutside } from "./outside.ts";
import { type BuiltReference, buildReference, searchOptions, voteOf } from "./reference.ts";
import { type StudySplit, splitSamples } from "./split.ts";

export interface StudyResult extends JobBase {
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

const predictionOf = (run: MethodRun): Prediction => ({ without: "", evidence: evidenceOf(run) });

async function judgeReplicates(run: Run, { runs, reference }: BuiltReference, truth: Uint8Array): Promise<Accuracy> {
  const judged = runs.map(({ id }) => ({ method: id, members: [] }));
  const noVoters = { ...reference, calls: { ...reference.calls, fitted: 0 } };
  const options = { search: searchOptions(run.settings), inRegion: false, selfJudging: false, truth };
  const plan = await run.call("planTrials", noVoters, judged, options);
  const scores = await run.call("judge", runs.map(predictionOf), [plan], judgeOptions(run.settings));
  return summariseAccuracy(run, plan, scores, { ownPairs: 1, resamples: [], singles: [] });
}

function searchNotes({ settings: { level, search, target } }: Run, { selection }: Standards): RunNote[] {
  if (level === "pathways" || selection.reached) return [];
  const best = selection.parts[0]?.concordance ?? Number.NaN;
  return [{ code: "target-missed", target, byHand: search === "manual", best }];
}

export async function study(run: Run, selection: Selection): Promise<StudyResult> {
  const { settings } = run;
  const { dataset, conditions } = selection;
  const split = await splitSamples(run, selection);
  const [replicated, single] = [chosenMethods(run, "replicates"), chosenMethods(run, "pair")];
  const pairs = [...split.pairs, ...split.redrawn];
  run.expectMethods(replicated.length + (pairs.length + split.nullPairs.length) * withMembers(single).length);

  const outside = await alignOutside(run, dataset, split.pairs);
  const onGenes = settings.level === "genes";
  const { truth } = outside;
  const judged: JudgedMethod[] = [
    ...single.map(({ id, members }) => ({ method: id, members })),
    ...outside.methods.map((method) => ({ method, members: [] })),
  ];
  const search = searchOptions(settings);

  async function prepare(): Promise<{ built: BuiltReference; plans: Plan[] }> {
    const built = await buildReference(
      run,
      dataset,
      groupsOf("the reference set", split.reference, conditions),
      replicated,
    );
    const plan = (inRegion: boolean) =>
      run.call("planTrials", built.reference, judged, {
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
    const [runs, { log2fc }, { built, plans }] = await Promise.all([
      fitMethods(run, pair, single, { brief: true }),
      measureChanges(run, pair),
      prepared,
    ]);
    const predictions: PairPredictions = {
      predictions: [...[...runs.values()].map(predictionOf), ...(outside.predictions.get(pair.name) ?? [])],
      judged,
      log2fc,
      sets: built.query && { query: built.query, cut: { fdr: settings.cut, top: 0 } },
    };
    const scores = await run.call("judgePair", predictions, plans, judgeOptions(settings));
    const isOwn = position < split.pairs.length;
    const record = contrastRecord(pair, fittedOf(runs), { role: isOwn ? "main" : "bootstrap" });
    return { scores, own: isOwn ? [predictions] : [], record };
  }

  const searched = prepared.then(({ built: { reference } }) =>
    Promise.all([
      onGenes ? run.call("tradeOff", reference, reference.calls.fitted, voteOf(settings)) : [],
      run.call("buildStandards", reference, search),
    ]),
  );
  const [{ built, plans }, [tradeOff, standards], scored, checks, nulls] = await Promise.all([
    prepared,
    searched,
    run.each(pairs, score),
    checkSamples(run, selection, [...split.reference, ...split.prediction]),
    checkNull(run, split.nullPairs, single),
  ]);
  const { reference, items } = built;
  const pooling = {
    ownPairs: split.pairs.length,
    resamples: split.resamples,
    singles: reference.methods,
    nullCheck: nulls.nullCheck,
  };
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

  const named = onGenes && hasBareIds(dataset.assay) ? await nameFeatures(run, dataset.assay) : undefined;
  const notes: RunNote[] = [
    ...selection.notes,
    ...(named ? namingNotes(named) : []),
    ...unusedPanelNotes(selection),
    ...(checks.differentSubjects ? [{ code: "different-subjects" } as const] : []),
    ...findingsOf(checks),
    ...built.notes,
    ...searchNotes(run, standards),
    ...outside.notes,
    ...(settings.bootstrap > 0 && split.resamples.length === 0 ? [{ code: "no-intervals" } as const] : []),
    ...(plans[0].trials.some(({ selfJudged }) => selfJudged) ? [{ code: "self-judging" } as const] : []),
  ];
  const contrasts = [built.record, ...scored.map(({ record }) => record), ...nulls.records];
  return {
    job: "study",
    conditions,
    split,
    items,
    symbols: onGenes ? (named?.features ?? dataset.assay).symbols : undefined,
    reference,
    standards,
    tradeOff,
    methods: judged.map(({ method }) => method),
    cuts: cutsOf(settings),
    onAllGenes,
    inRegion,
    accuracy: (settings.scope === "region" && inRegion) || onAllGenes,
    replicatesOnTruth,
    nullCheck: nulls.nullCheck,
    predictions: scored.flatMap(({ own }) => own),
    checks,
    ...jobBase(run, selection, contrasts, notes),
  };
}
