import { type Attachment, signaturesOf } from "../../model/attachments.ts";
import { type Contrast, formOf, type Sample } from "../../model/contrast.ts";
import type { GeneMatch } from "../../model/features.ts";
import { type Method, methods, usualLead } from "../../settings/methods.ts";
import { minCountOf } from "../../settings/resolve.ts";
import type { Signature, SignatureTest } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { evidenceOf, fitMethods, type MethodRun, measureChanges } from "./fit.ts";
import type { Named } from "./names.ts";

/** `genes` are rows of the assay. */
export interface MatchedSignature extends Signature {
  name: string;
  match: GeneMatch;
}

export async function matchSignatures(run: Run, named: Named, attachments: Attachment[]): Promise<MatchedSignature[]> {
  const signatures = signaturesOf(attachments);
  if (signatures.length === 0) return [];
  const key = run.idsOf([named, ...signatures]);
  return run.cache.latest("signatures", key, () => run.call("matchSignatures", named.features, signatures));
}

/** The method that ranks the genes for a signature. */
export const signatureMethod = (isPair: boolean, lead = usualLead): Method =>
  isPair ? (methods.find(({ tier }) => tier === "confident") as Method) : lead;

/** One test for each signature; none if the method could not be fitted. */
export async function testSignatures(
  run: Run,
  signatures: MatchedSignature[],
  { geneOfRow }: Named,
  contrast: Contrast,
  { panel, lead }: { panel?: Sample[]; lead?: Method },
): Promise<SignatureTest[]> {
  if (signatures.length === 0) return [];
  const isPair = formOf(contrast) === "pair";
  const method = signatureMethod(isPair, lead);
  // On a run of its own, so that a method which has been counted is not counted again.
  const [runs, changes] = await Promise.all([
    fitMethods(run.child(), contrast, [method], { panel }),
    measureChanges(run, contrast),
  ]);
  const fit = runs.get(method.id) as MethodRun;
  if (fit.failure) return [];
  const background = await run.call("setBackground", changes, geneOfRow, minCountOf(run.settings));
  const lists = signatures.map(({ genes, expected }) => ({ genes, expected }));
  return run.call(
    "testSignatures",
    lists,
    background,
    changes.log2fc,
    evidenceOf(fit),
    isPair ? new Float64Array() : fit.p,
  );
}
