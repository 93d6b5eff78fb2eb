import { type Conditions, comparisonOf, pairsOf, type Sample, samplesOf } from "../../model/contrast.ts";
import type { Dataset } from "../../model/dataset.ts";
import { chooseGroups } from "../../model/design.ts";
import { type PanelSample, panelFor, panelSamples } from "../../model/panel.ts";
import { Refusal } from "../../model/refusal.ts";
import { quoted } from "../../model/wording.ts";
import { findMethod, type Method, methodName } from "../../settings/methods.ts";
import type { Calls, Changes, Intersection } from "../runtime/core.ts";
import type { JobRecord, Run } from "../runtime/run.ts";
import { type Checks, checkSamples } from "../steps/checks.ts";
import {
  chosenMethods,
  fitMethods,
  formOf,
  type MethodRun,
  measureChanges,
  notesOf,
  withMembers,
} from "../steps/fit.ts";
import { matchSets, type Pathways, pathwayNotes, testPathways } from "../steps/pathways.ts";
import { assignTiers, confidentDirections, tierRuns } from "../steps/tiers.ts";

/** What to compare, where it is not simply the design's two conditions. */
export interface Target {
  /** A condition, or sample names with commas between. */
  baseline?: string;
  case?: string;
  /** One subject's pair. */
  subject?: string;
}

export interface CompareResult extends JobRecord {
  job: "compare";
  genes: string[];
  symbols?: string[];
  conditions: Conditions;
  subject?: string;
  samples: Sample[];
  panel: PanelSample[];
  isPair: boolean;
  methods: MethodRun[];
  changes: Changes;
  /** Bit i stands for `methods[i]`. */
  calls: Calls;
  intersections: Intersection[];
  /** For a pair ±2 is confident and ±1 a candidate; for groups ±1 is the majority's call. Positive is higher in the case. */
  tiers: Int8Array;
  /** Genes, best first. */
  order: Uint32Array;
  /** The method whose ranking that is; absent when it goes by votes. */
  rankedBy?: string;
  pathways?: Pathways;
  checks: Checks;
}

export interface Selected {
  conditions: Conditions;
  subject?: string;
  samples: Sample[];
  panel: PanelSample[];
  notes: string[];
}

export function select(dataset: Dataset, target: Target): Selected {
  const design = chooseGroups(dataset.design, target.baseline, target.case);
  const conditions = { baseline: design.baseline, case: design.case };
  const all = samplesOf({ ...dataset, design });
  // Naming samples relabels them, so the panel is held to the condition that they had before.
  const before = dataset.design.assignments[design.assignments.findIndex((a) => a.condition === design.baseline)];
  const panel = panelSamples(dataset, before.condition);

  if (target.subject !== undefined) {
    const own = all.filter((sample) => sample.subject === target.subject);
    if (own.length === 0) throw new Refusal(`There is no subject called ${quoted(target.subject)}.`);
    const [pair] = pairsOf(own, conditions).pairs;
    return { conditions, subject: pair.name, samples: [pair.baseline, pair.case], ...panelFor(pair, panel) };
  }
  const rest = all.filter((sample) => !panel.some(({ name }) => name === sample.name));
  if (rest.every((sample) => sample.isCase)) {
    throw new Refusal("A panel may only be other baseline samples, not the one that is being compared.");
  }
  if (rest.length === 2) return { conditions, samples: rest, panel, notes: [] };
  const notes = panel.length > 0 ? ["A noise panel serves one pair only, so it was not used."] : [];
  return { conditions, samples: all, panel: [], notes };
}

export async function compare(run: Run, dataset: Dataset, selected: Selected): Promise<CompareResult> {
  const { settings } = run;
  const { conditions, subject, samples, panel } = selected;
  const comparison = comparisonOf(samples);
  const form = formOf(comparison);
  const isPair = form === "pair";
  const shown = chosenMethods(run, form);
  const wantsMixEnrich = isPair && settings.setTests.includes("mixenrich");
  const needed = wantsMixEnrich ? [...shown, findMethod("mixture") as Method] : shown;

  run.expectMethods(withMembers(needed).length);
  const [runs, changes, checks, sets] = await Promise.all([
    fitMethods(run, comparison, needed, { panel: panel.map(({ counts }) => counts) }),
    measureChanges(run, comparison),
    checkSamples(run, samples),
    matchSets(run, dataset),
  ]);
  const methods = shown.map(({ id }) => runs.get(id) as MethodRun);
  const verdicts = methods.map(({ fdr, rank }) => ({ fdr, rank }));
  // Every move of the cut copies these to a worker, and a cut needs no ranks.
  const unranked = methods.map(({ fdr }) => ({ fdr, rank: new Float64Array() }));
  const called = await run.call("callGenes", unranked, { fdr: settings.cut, top: 0 });
  const calls = called.fitted === 0 ? { fitted: 0, byGene: new Uint32Array(changes.mean.length) } : called;

  const leaders = tierRuns(shown, runs);
  const leader = leaders.find(Boolean);
  const [tiers, order, intersections] = await Promise.all([
    isPair
      ? assignTiers(run, leaders, changes)
      : run.call("votedDirections", calls, calls.fitted, { rule: "majority", k: 1 }, changes.log2fc),
    leader ? run.call("ascendingOrder", leader.rank) : run.call("orderByVotes", verdicts, calls),
    run.call("intersections", calls.byGene),
  ]);
  const mixture = wantsMixEnrich && !runs.get("mixture")?.failure ? runs.get("mixture") : undefined;
  const published = { mixture, wilcoxon: isPair && settings.setTests.includes("wilcoxon") };
  const pathways =
    sets && (await testPathways(run, sets, changes, isPair ? confidentDirections(tiers) : tiers, published));

  const unused = settings.methods.filter((id) => !findMethod(id)?.[form]);
  const notes = [
    ...(isPair && !leader ? ["Tiers need the adaptive method or the ensemble, so genes are listed by votes."] : []),
    ...unused.map((id) => `${methodName(id)} has no form for replicates, so it was not run.`),
    ...selected.notes,
    ...checks.warnings,
    ...notesOf(runs.values()),
    ...pathwayNotes(run, pathways),
  ];
  const { genes, symbols } = dataset.table;
  const listing = { calls, intersections, tiers, order, rankedBy: leader?.id };
  const about = { genes, symbols, conditions, subject, samples, panel, isPair };
  return { job: "compare", ...about, methods, changes, ...listing, pathways, checks, ...run.record(notes) };
}
