// What a series finds at one time, or what is found in one sample against the references.
import type { Dataset } from "../../model/dataset.ts";
import type { RunNote } from "../../model/record.ts";
import { minCountOf } from "../../settings/resolve.ts";
import type { Changes, Evidence, SignatureTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Checks, checkSamples, findingsOf } from "./checks.ts";
import { type Named, nameFeatures } from "./names.ts";
import { type MatchedSets, matchSets, type Pathways, testPathways } from "./pathways.ts";
import type { Selection } from "./samples.ts";
import { type MatchedSignature, matchSignatures } from "./signatures.ts";

export interface Annotated {
  named: Named;
  sets?: MatchedSets;
  signatures: MatchedSignature[];
}

export async function annotate(run: Run, { assay, attachments }: Dataset): Promise<Annotated> {
  const named = await nameFeatures(run, assay);
  const [sets, signatures] = await Promise.all([
    matchSets(run, named, attachments),
    matchSignatures(run, named, attachments),
  ]);
  return { named, sets, signatures };
}

export interface Snapshot {
  changes: Changes;
  /** ±2 for a confident gene, and 0 for the rest. */
  tiers: Int8Array;
  pathways?: Pathways;
  signatures: SignatureTest[];
}

/** `p` holds the genes' p-values, if they have any. */
export async function snapshotOf(
  run: Run,
  { named, sets, signatures }: Annotated,
  changes: Changes,
  evidence: Evidence,
  p: Float64Array,
): Promise<Snapshot> {
  const { signed, trusted } = await run.call("confidentGenes", evidence, run.settings.cut);
  const testLists = async () => {
    const background = await run.call("setBackground", changes, named.geneOfRow, minCountOf(run.settings));
    const lists = signatures.map(({ genes, expected }) => ({ genes, expected }));
    return run.call("testSignatures", lists, background, changes.log2fc, evidence, p);
  };
  const [pathways, tests] = await Promise.all([
    sets && testPathways(run, sets, changes, trusted),
    signatures.length > 0 ? testLists() : [],
  ]);
  return { changes, tiers: signed, pathways, signatures: tests };
}

/** The checks, without those that take each side for replicates: later times differ, and may resemble the baseline. */
export async function checkEachSample(
  run: Run,
  selection: Selection,
  isCase: (name: string) => boolean,
): Promise<{ checks: Checks; notes: RunNote[] }> {
  const { conditions, samples } = selection;
  const sided = samples.map((sample) => ({
    ...sample,
    condition: conditions[isCase(sample.name) ? "case" : "baseline"],
  }));
  const all = await checkSamples(run, selection, sided);
  const notApplied = ["swapped-condition", "swapped-subject", "outlier"];
  const holds = (kind: string) => !notApplied.includes(kind);
  const findings = all.findings.filter(({ kind }) => holds(kind));
  const checks = { ...all, findings, sought: all.sought.filter(holds), notApplied };
  return { checks, notes: findingsOf(checks) };
}
