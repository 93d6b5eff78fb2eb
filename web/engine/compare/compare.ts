import { byName, type Contrast, formOf, type Sample } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { Features } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { methods as catalogue, findMethod } from "../../settings/methods.ts";
import type { Changes, GeneList } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, checkSamples, findingsInContext, findingsOf } from "../steps/checks.ts";
import { chosenMethods, evidenceOf, fitMethods, type MethodRun, measureChanges, withMembers } from "../steps/fit.ts";
import { notesAbout, pairOfSubject } from "../steps/pairs.ts";
import { panelFor, panelOf, unusedPanelNotes } from "../steps/panel.ts";
import { matchSets, type Pathways, testPathways, untestedNotes } from "../steps/pathways.ts";
import { contrastRecord, fittedOf, type JobBase, jobBase, panelNotes } from "../steps/record.ts";
import { groupsOf, outsidePanel, type Selection } from "../steps/samples.ts";

/**
 * In `tiers`, for a pair ±2 is confident and ±1 a candidate; for groups ±1 is the majority's call. Positive is higher
 * in the case. `order` lists the genes, best first, and bit i of `calls` stands for `methods[i]`.
 */
export interface CompareResult extends JobBase, Features, GeneList {
  job: "compare";
  conditions: Conditions;
  subject?: string;
  contrast: Contrast;
  /** As offered to the methods; the record says whether it served. */
  panel: Sample[];
  isPair: boolean;
  methods: MethodRun[];
  changes: Changes;
  pathways?: Pathways;
  checks: Checks;
}

export interface Planned {
  contrast: Contrast;
  panel: Sample[];
  notes: RunNote[];
  /** For one subject of many, the checks of them all, where those are known already. */
  context?: Checks;
}

/** What a comparison of these samples would be. */
export function planComparison(selection: Selection): Planned {
  const { target, conditions, notes } = selection;
  const panel = panelOf(selection);
  if (target.subject !== undefined) {
    const pair = pairOfSubject(selection, target.subject);
    const own = panelFor(pair, panel);
    return { contrast: pair, panel: own.panel, notes: [...notesAbout(pair, notes), ...own.notes] };
  }
  const samples = outsidePanel(selection);
  if (samples.every(({ condition }) => condition === conditions.case)) {
    throw new Refusal("A panel may only be other baseline samples, not the one that is being compared.");
  }
  const contrast = groupsOf("genes", samples, conditions);
  if (formOf(contrast) === "pair") return { contrast, panel, notes };
  return { contrast, panel: [], notes: [...notes, ...unusedPanelNotes(selection)] };
}

export async function compare(
  run: Run,
  selection: Selection,
  { contrast, panel, notes: planned, context: known }: Planned = planComparison(selection),
): Promise<CompareResult> {
  const { settings } = run;
  const { dataset, conditions, target } = selection;
  const form = formOf(contrast);
  const isPair = form === "pair";
  const shown = chosenMethods(run, form);
  const setTests: string[] = isPair ? settings.setTests : [];
  const forSets = catalogue.find(({ setTest }) => setTests.includes(setTest));
  const needed = forSets ? [...shown, forSets] : shown;

  run.expectMethods(withMembers(needed).length);
  const hasOthers = target.subject !== undefined && selection.samples.length > 2;
  const [runs, changes, own, context, sets] = await Promise.all([
    fitMethods(run, contrast, needed, { panel }),
    measureChanges(run, contrast),
    checkSamples(run, selection, contrast.samples.toSorted(byName)),
    known ?? (hasOthers ? checkSamples(run, selection, selection.samples) : undefined),
    matchSets(run, dataset),
  ]);
  const checks = context ? { ...own, sought: [...new Set([...own.sought, ...context.sought])] } : own;
  const methods = shown.map(({ id }) => runs.get(id) as MethodRun);
  const list = await run.call("listGenes", methods.map(evidenceOf), changes, { cut: settings.cut, tiered: isPair });
  const mixture = runs.get(forSets?.id ?? "");
  const published = {
    mixenrich: mixture && !mixture.failure ? evidenceOf(mixture) : undefined,
    wilcoxon: setTests.includes("wilcoxon"),
  };
  const pathways = sets && (await testPathways(run, sets, changes, list.trusted, published));

  const contrasts = [contrastRecord(contrast, fittedOf(runs), { panel, tiers: list })];
  const notes: RunNote[] = [
    ...(isPair && !list.rankedBy ? [{ code: "no-tiers" } as const] : []),
    ...settings.methods.flatMap((method) =>
      findMethod(method)?.[form] ? [] : { code: "no-form" as const, method, form },
    ),
    ...planned,
    ...panelNotes(panel, contrasts),
    ...(context ? findingsInContext(own, context) : findingsOf(own)),
    ...(pathways?.order.length === 0 ? untestedNotes(run, pathways) : []),
  ];
  const { genes, symbols } = dataset.assay;
  const about = { genes, symbols, conditions, subject: target.subject, contrast, panel, isPair };
  const found = { methods, changes, ...list, pathways, checks };
  return { job: "compare", ...about, ...found, ...jobBase(run, selection, contrasts, notes) };
}
