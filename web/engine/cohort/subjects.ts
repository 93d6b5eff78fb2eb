// Each patient's own answer, as far as the cohort needs it.
import type { CompareResult } from "../compare/compare.ts";
import type { SignatureTest, SubjectSummary } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { chosenMethods, withMembers } from "../steps/fit.ts";
import { panelFor } from "../steps/panel.ts";
import { setsToTest, signedTiers } from "../steps/pathways.ts";
import { type ContrastRecord, contrastRecord } from "../steps/record.ts";
import type { Annotated } from "../steps/snapshot.ts";
import { countTiers, makesTier, noHelp, type TierCounts } from "../steps/tiers.ts";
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

interface Analysis extends Pick<Subject, "genes" | "pathways" | "signatures" | "helped"> {
  anySetTested: boolean;
  record: ContrastRecord;
}

function methodsToRun(run: Run, { onSubject, tiersOnly }: SubjectOptions) {
  const methods = chosenMethods(run, "pair");
  return onSubject && !tiersOnly ? methods : methods.filter(makesTier);
}

export const methodsPerSubject = (run: Run, options: SubjectOptions): number =>
  withMembers(methodsToRun(run, options)).length;

function analyseWhole(run: Run, patients: Patients, options: SubjectOptions): Promise<Analysis[]> {
  const methods = options.tiersOnly ? methodsToRun(run, options).map(({ id }) => id) : run.settings.methods;
  return run.each(patients.pairs, async (_, position) => {
    const result = await comparePatient(run.child({ settings: { ...run.settings, methods } }), patients, position);
    await options.onSubject?.(result, position);
    const { tiers, changes, pathways, helped, signatures, record } = result;
    run.methodsDone(record.seconds);
    return {
      genes: { tiers, change: new Float32Array(changes.log2fc) },
      pathways: pathways && { tiers: signedTiers(pathways), change: new Float32Array(pathways.rankSum.effect) },
      signatures: signatures.flatMap(({ test }) => test ?? []),
      helped: countOnes(helped),
      anySetTested: Boolean(pathways?.order.length),
      record: record.contrasts[0],
    };
  });
}

async function analyseBriefly(run: Run, patients: Patients, annotated: Annotated): Promise<Analysis[]> {
  const { pairs, help } = patients;
  const evidenceOf = evidenceFinder(run, pairs, methodsToRun(run, {}), annotated);
  const toTest = annotated.sets && setsToTest(run, annotated.sets);
  const size = Math.min(Math.ceil(pairs.length / 16), 10);
  const starts = [...pairs.keys()].filter((position) => position % size === 0);
  const batches = await run.each(starts, async (start) => {
    const found = [];
    for (const pair of pairs.slice(start, start + size)) {
      const { panel } = panelFor(pair, patients.panel);
      const own = await evidenceOf(pair, panel);
      run.methodsDone(own.seconds);
      found.push({ ...own, pair, panel });
    }
    const toCut = found.map(({ evidence, sets }, i) => ({ evidence, bySet: sets, help: help.at(start + i) ?? noHelp }));
    const cut = await run.call("cutPatients", toCut, found[0].change.length, run.settings.cut, toTest);
    return found.map(({ pair, panel, change, sets, signatures, fitted }, i): Analysis => {
      const { tiers, pathways } = cut[i];
      return {
        genes: { tiers: tiers.signed, change },
        pathways: pathways && sets && { tiers: signedTiers(pathways), change: sets.change },
        signatures,
        helped: countOnes(tiers.helped),
        anySetTested: Boolean(sets?.rankSum.p.some((p) => p >= 0)),
        record: contrastRecord(pair, fitted, { panel, tiers }),
      };
    });
  });
  return batches.flat();
}

function countOnes(flags: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < flags.length; i++) count += flags[i];
  return count;
}

export async function analyseSubjects(run: Run, patients: Patients, annotated: Annotated, options: SubjectOptions) {
  const analyses = await (options.onSubject
    ? analyseWhole(run, patients, options)
    : analyseBriefly(run, patients, annotated));
  return analyses.map(({ anySetTested, record, ...found }, position) => {
    const pair = patients.pairs[position];
    const subject: Subject = {
      name: pair.name,
      baselineSample: pair.baseline.name,
      caseSample: pair.case.name,
      ...countTiers(found.genes.tiers),
      response: patients.response[position],
      ...found,
    };
    return { subject, anySetTested, record };
  });
}
