import { byName, type Contrast, formOf, isPlain, type Sample } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { NamedFeatures } from "../../model/features.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { methods as catalogue, findMethod, type Method, takes } from "../../settings/methods.ts";
import { groupMethods } from "../../settings/resolve.ts";
import type { Changes, GeneList, Help, SignatureTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, checkSamples, findingsInContext, findingsOf, pairingNotes } from "../steps/checks.ts";
import { chosenMethods, evidenceOf, fitMethods, type MethodRun, measureChanges, withMembers } from "../steps/fit.ts";
import { nameFeatures, namingNotes } from "../steps/names.ts";
import { cellMixNotes, matchSets, type Pathways, testPathways, untestedNotes } from "../steps/pathways.ts";
import { contrastRecord, fittedOf, type JobBase, jobBase, panelNotes } from "../steps/record.ts";
import type { Selection } from "../steps/samples.ts";
import { type MatchedSignature, matchSignatures, testSignatures } from "../steps/signatures.ts";
import { noHelp } from "../steps/tiers.ts";
import { checkFittable, type Planned, planComparison } from "./plan.ts";

/** What the other subjects have to say about one. */
export interface AmongOthers {
  /** Of them all. */
  checks: Checks;
  /** Absent when the pair is judged alone. */
  help?: Help;
  /** The subject's change along the shared one, 1 being typical. */
  response?: number;
  /** Every subject's, this one's among them. */
  responses?: { name: string; response: number }[];
}

/**
 * In `tiers`, for a pair ±2 is confident and ±1 a candidate; for groups ±1 is a call. Positive is higher in the case.
 * `order` lists the genes, best first, and bit i of `calls` stands for `methods[i]`.
 */
export interface CompareResult extends JobBase, NamedFeatures, GeneList {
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
  signatures: (MatchedSignature & { test?: SignatureTest })[];
  checks: Checks;
  others?: AmongOthers;
}

/** The methods that can respect the design, and the one that is to make the list. */
function methodsOfGroups(run: Run, contrast: Contrast): { shown: Method[]; lead?: Method; notes: RunNote[] } {
  const { methods, leads } = groupMethods(run.settings);
  const isAble = ({ replicates }: Method) => isPlain(contrast) || replicates?.anyDesign;
  const [shown, lead] = [chosenMethods(run, "replicates", methods).filter(isAble), leads.find(isAble)];
  const paired = Boolean(contrast.subjects);
  if (shown.length === 0 || (leads.length > 0 && !lead)) {
    const [unable, able] = [
      shown.length > 0 ? leads : methods,
      catalogue.filter((one) => isAble(one) && takes(one, contrast.samples[0].kind)),
    ].map((some) => some.map(({ name }) => name));
    const remedy = paired ? "ignore the pairing" : "adjust for nothing";
    throw new Refusal(
      `${unable.join(", ")} cannot allow for ${paired ? "the pairing" : "covariates"}. Choose ${able.join(" or ")}, or ${remedy}.`,
    );
  }
  const left = methods.filter((method) => !isAble(method)).map(({ id }) => id);
  return { shown, lead, notes: left.length > 0 ? [{ code: "design-not-taken", methods: left, paired }] : [] };
}

function oneSidedNotes({ oneSided }: Changes): RunNote[] {
  const [baseline, other] = [-1, 1].map((side) => oneSided.filter((seen) => seen === side).length);
  return baseline + other > 0 ? [{ code: "one-sided", baseline, case: other }] : [];
}

async function othersOf(run: Run, selection: Selection, { samples }: Contrast): Promise<AmongOthers | undefined> {
  const hasOthers = selection.target.subject !== undefined && selection.samples.length > samples.length;
  return hasOthers ? { checks: await checkSamples(run, selection, selection.samples) } : undefined;
}

export async function compare(
  run: Run,
  selection: Selection,
  planned: Planned = planComparison(selection, run.settings),
  inCohort?: AmongOthers,
): Promise<CompareResult> {
  const { settings } = run;
  const { dataset, conditions, target } = selection;
  const { contrast, panel, covariates } = planned;
  const form = formOf(contrast);
  const isPair = form === "pair";
  await checkFittable(run, planned);
  const {
    shown,
    lead,
    notes: unable,
  } = isPair ? { shown: chosenMethods(run, form), notes: [] } : methodsOfGroups(run, contrast);
  const setTests: string[] = isPair ? settings.setTests : [];
  const forSets = catalogue.find(({ setTest }) => setTests.includes(setTest));
  const needed = forSets ? [...shown, forSets] : shown;

  run.expectMethods(withMembers(needed).length);
  // A person's samples may have been summed, and each is checked as it came.
  const isPooled = planned.notes.some(({ code }) => code === "pooled");
  const naming = nameFeatures(run, dataset.assay);
  const [runs, changes, own, others, named, sets, lists] = await Promise.all([
    fitMethods(run, contrast, needed, { panel }),
    measureChanges(run, contrast),
    checkSamples(run, selection, isPooled ? selection.samples : contrast.samples.toSorted(byName)),
    inCohort ?? othersOf(run, selection, contrast),
    naming,
    naming.then((named) => matchSets(run, named, dataset.attachments)),
    naming.then((named) => matchSignatures(run, named, dataset.attachments)),
  ]);
  const checks = others ? { ...own, sought: [...new Set([...own.sought, ...others.checks.sought])] } : own;
  const methods = shown.map(({ id }) => runs.get(id) as MethodRun);
  const listing = { cut: settings.cut, tiered: isPair, lead: lead?.id ?? "", help: others?.help ?? noHelp };
  const list = await run.call("listGenes", methods.map(evidenceOf), changes, listing);
  const mixture = runs.get(forSets?.id ?? "");
  const published = {
    mixenrich: mixture && !mixture.failure ? evidenceOf(mixture) : undefined,
    wilcoxon: setTests.includes("wilcoxon"),
  };
  const [pathways, cellMix, tests] = await Promise.all([
    sets && testPathways(run, sets, changes, list.trusted, published),
    cellMixNotes(run, named, changes),
    testSignatures(run, lists, named, contrast, { panel, lead }),
  ]);

  const contrasts = [
    {
      ...contrastRecord(contrast, fittedOf(runs), { panel, tiers: list }),
      ...(covariates.length > 0 && { covariates: covariates.map(({ name, isNumber }) => ({ name, isNumber })) }),
      ...(!isPair && list.rankedBy && { lead: list.rankedBy }),
    },
  ];
  const notes: RunNote[] = [
    ...(isPair && !list.rankedBy ? [{ code: "no-tiers" } as const] : []),
    ...(lead && !list.rankedBy ? [{ code: "lead-failed", method: lead.id } as const] : []),
    ...(contrast.subjects ? pairingNotes(selection, own) : []),
    ...oneSidedNotes(changes),
    // Methods that were filled in for other values than counts are nobody's choice.
    ...(dataset.assay.kind === "counts" ? settings.methods : []).flatMap((method) =>
      findMethod(method)?.[form] ? [] : { code: "no-form" as const, method, form },
    ),
    ...planned.notes,
    ...unable,
    ...panelNotes(panel, contrasts),
    ...(others ? findingsInContext(own, others.checks) : findingsOf(own)),
    ...(pathways?.order.length === 0 ? untestedNotes(run, pathways) : []),
    ...cellMix,
    ...namingNotes(named),
  ];
  const about = { ...named.features, conditions, subject: target.subject, contrast, panel, isPair };
  const signatures = lists.map((one, i) => ({ ...one, test: tests.at(i) }));
  const found = { methods, changes, ...list, pathways, signatures, checks, others };
  return { job: "compare", ...about, ...found, ...jobBase(run, selection, contrasts, notes) };
}

/** The method whose calls make the list for groups, if one does. */
export const leadOf = ({ methods, record }: CompareResult): MethodRun | undefined =>
  methods.find(({ id }) => id === record.contrasts[0].lead);
