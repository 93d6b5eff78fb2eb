// Each patient's own answer, as far as the cohort needs it.
import type { CompareResult } from "../compare/compare.ts";
import type { SignatureTest, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { chosenMethods, withMembers } from "../steps/fit.ts";
import { panelFor } from "../steps/panel.ts";
import { queryAgainst, signedTiers } from "../steps/pathways.ts";
import { type ContrastRecord, contrastRecord } from "../steps/record.ts";
import type { Annotated } from "../steps/snapshot.ts";
import { countOf, countTiers, makesTier, noHelp, type TierCounts } from "../steps/tiers.ts";
import { evidenceFinder } from "./evidence.ts";
import { comparePatient, type Patients } from "./patients.ts";

/** All that is kept of a subject. Opening the patient recomputes the rest. */
export interface Subject extends TierCounts {
  name: string;
  baselineSample: string;
  caseSample: string;
  /** How many of the confident genes are so only with the cohort's help. */
  helped: number;
  /** The change along the shared one, 1 being typical; NaN when too few genes are shared. */
  response: number;
  genes: SubjectSummary;
  pathways?: SubjectSummary;
  /** In the order of the cohort's signatures; empty if this pair could not be ranked. */
  signatures: SignatureTest[];
}

export interface SubjectOptions {
  /** Is given each subject's whole result as it finishes. Without it, only the methods that make the tiers are run. */
  onSubject?: (result: CompareResult, position: number) => void | Promise<void>;
  /** Keeps to those methods for `onSubject` too. */
  tiersOnly?: boolean;
}

interface Analysis extends Pick<Subject, "genes" | "pathways" | "signatures"> {
  helped: Uint8Array;
  anySetTested: boolean;
  record: ContrastRecord;
}

type Analyse = (position: number) => Promise<Analysis>;

function methodsToRun(run: Run, { onSubject, tiersOnly }: SubjectOptions) {
  const methods = chosenMethods(run, "pair");
  return onSubject && !tiersOnly ? methods : methods.filter(makesTier);
}

export const methodsPerSubject = (run: Run, options: SubjectOptions): number =>
  withMembers(methodsToRun(run, options)).length;

function wholeAnalyser(run: Run, patients: Patients, options: SubjectOptions): Analyse {
  const methods = options.tiersOnly ? methodsToRun(run, options).map(({ id }) => id) : run.settings.methods;
  return async (position) => {
    const result = await comparePatient(run.child({ settings: { ...run.settings, methods } }), patients, position);
    await options.onSubject?.(result, position);
    const { tiers, changes, pathways, helped, signatures, record } = result;
    run.methodsDone(record.seconds);
    return {
      genes: { tiers, change: new Float32Array(changes.log2fc) },
      pathways: pathways && { tiers: signedTiers(pathways), change: new Float32Array(pathways.rankSum.effect) },
      signatures: signatures.flatMap(({ test }) => test ?? []),
      helped,
      anySetTested: Boolean(pathways?.order.length),
      record: record.contrasts[0],
    };
  };
}

function briefAnalyser(run: Run, patients: Patients, annotated: Annotated): Analyse {
  const evidenceOf = evidenceFinder(run, patients.pairs, methodsToRun(run, {}), annotated);
  return async (position) => {
    const pair = patients.pairs[position];
    const { panel } = panelFor(pair, patients.panel);
    const { evidence, change, sets, signatures, fitted, seconds } = await evidenceOf(pair, panel);
    run.methodsDone(seconds);
    const ranked = sets && annotated.sets && { query: queryAgainst(run, annotated.sets, sets), rankSum: sets.rankSum };
    const help = patients.help.at(position) ?? noHelp;
    const { tiers, pathways } = await run.call("cutPatient", evidence, change.length, run.settings.cut, help, ranked);
    return {
      genes: { tiers: tiers.signed, change },
      pathways: pathways && sets && { tiers: signedTiers(pathways), change: sets.change },
      signatures,
      helped: tiers.helped,
      anySetTested: Boolean(sets?.rankSum.p.some((p) => p >= 0)),
      record: contrastRecord(pair, fitted, { panel, tiers }),
    };
  };
}

export function analyseSubjects(run: Run, patients: Patients, annotated: Annotated, options: SubjectOptions) {
  const analyse = options.onSubject ? wholeAnalyser(run, patients, options) : briefAnalyser(run, patients, annotated);
  return run.each(patients.pairs, async (pair, position) => {
    const { helped, anySetTested, record, ...found } = await analyse(position);
    const subject: Subject = {
      name: pair.name,
      baselineSample: pair.baseline.name,
      caseSample: pair.case.name,
      ...countTiers(found.genes.tiers),
      helped: countOf(helped, 1),
      response: patients.response[position],
      ...found,
    };
    return { subject, anySetTested, record };
  });
}
