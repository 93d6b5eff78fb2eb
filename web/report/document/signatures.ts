import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import type { OutliersResult } from "../../engine/outliers/outliers.ts";
import type { SignatureTest } from "../../engine/runtime/core.ts";
import type { SeriesResult } from "../../engine/series/series.ts";
import type { MatchedSignature } from "../../engine/steps/signatures.ts";
import type { Table } from "../../files/write/table.ts";
import { listWords } from "../../model/features.ts";
import { counted, sentences } from "../../model/wording.ts";
import { geneName, tableOf } from "./columns.ts";
import { fixed, readable } from "./numbers.ts";
import type { Listing } from "./section.ts";

export type Result = CompareResult | CohortResult | SeriesResult | OutliersResult;

/** One signature in one subject, or in one comparison of groups. */
interface Outcome {
  signature: MatchedSignature;
  subject: string;
  /** In a series. */
  time?: string;
  position: number;
  test: SignatureTest;
}

/** Whatever the signatures were tested in, each with its tests. */
function testedIn(result: Result): { subject: string; time?: string; tests: (SignatureTest | undefined)[] }[] {
  switch (result.job) {
    case "compare": {
      const subject = result.subject ?? (result.isPair ? result.contrast.samples[0].subject : "");
      return [{ subject, tests: result.signatures.map(({ test }) => test) }];
    }
    case "cohort":
      return result.subjects.map(({ name, signatures }) => ({ subject: name, tests: signatures }));
    case "series":
      return result.subjects.flatMap(({ name, points }) =>
        points.map(({ time, signatures }) => ({ subject: name, time, tests: signatures })),
      );
    case "outliers":
      return result.cases.map(({ name, signatures }) => ({ subject: name, tests: signatures }));
  }
}

/** What one of several tests is of. Absent where there is only one. */
export const unitOf = (result: Result): string | undefined =>
  result.job === "cohort"
    ? "patient"
    : testedIn(result).length > 1
      ? result.job === "series"
        ? "time"
        : "sample"
      : undefined;

/** `place` counts the result's signatures. */
export const outcomesOf = (result: Result, place: number): Outcome[] =>
  testedIn(result).flatMap(({ tests: { [place]: test }, ...whose }, position) =>
    test ? { ...whose, signature: result.signatures[place], position, test } : [],
  );

const timeColumn = (result: Result) => result.job === "series" && { time: ({ time = "" }: Outcome) => time };

const allOutcomes = (result: Result) => result.signatures.flatMap((_, place) => outcomesOf(result, place));

export const verdicts = { expected: "As expected", opposite: "Not as expected", unclear: "Not clear" };

export const verdictOf = ({ p, z }: SignatureTest, cut: number): keyof typeof verdicts =>
  p < cut ? (z > 0 ? "expected" : "opposite") : "unclear";

export const signatureMeaning =
  "The score is the genes' mean log2 change the expected way, so positive means as expected. The test asks whether they stand out among all genes. Genes of one pathway also move together from day to day, so it cannot say what moved them.";

/** The finding in a sentence. */
export function signatureWords(result: Result, place: number): string {
  const { cut } = result.settings;
  const outcomes = outcomesOf(result, place).filter(({ test }) => test.size > 0);
  if (outcomes.length === 0)
    return testedIn(result).length === 0
      ? "Choose a sample to test it in."
      : "Not tested: none of its genes was measured well enough.";
  const [{ test }] = outcomes;
  const unit = unitOf(result);
  if (unit) {
    const count = (verdict: string) => outcomes.filter((one) => verdictOf(one.test, cut) === verdict).length;
    const against = count("opposite") > 0 ? `, and against expectation in ${count("opposite")}` : "";
    return `Its genes stand out as expected in ${count("expected")} of ${counted(outcomes.length, unit)}${against} (p < ${cut}).`;
  }
  const finding = {
    expected: "stands out as expected",
    opposite: "goes against expectation",
    unclear: "does not stand out from other genes",
  };
  return `The list of ${counted(test.size, "gene")} ${finding[verdictOf(test, cut)]} (score ${fixed(test.score)}, p = ${readable(test.p)}).`;
}

const expectedWords = (way: number) => (way > 0 ? "up" : way < 0 ? "down" : "either");

export const signaturesTable = (result: Result): Table =>
  tableOf(allOutcomes(result), {
    signature: ({ signature }) => signature.name,
    subject: ({ subject }) => subject || Number.NaN,
    ...timeColumn(result),
    score: ({ test }) => test.score,
    p: ({ test }) => test.p,
    z: ({ test }) => test.z,
    genes: ({ test }) => test.size,
  });

export function signatureGenesTable(result: Result): Table {
  const cells = allOutcomes(result).flatMap((one) =>
    Array.from(one.signature.genes, (gene, i) => ({ ...one, gene, i })),
  );
  return tableOf(cells, {
    signature: ({ signature }) => signature.name,
    subject: ({ subject }) => subject || Number.NaN,
    ...timeColumn(result),
    gene: ({ gene }) => result.genes[gene],
    symbol: ({ gene }) => result.symbols?.[gene] ?? "",
    expected: ({ signature, i }) => expectedWords(signature.expected[i]),
    log2fc: ({ test, i }) => test.geneLog2fc[i],
    p: ({ test, i }) => test.geneP[i],
    fdr: ({ test, i }) => test.geneFdr[i],
  });
}

const mostGenesListed = 50;

export function signatureGenes(result: Result, place: number): Listing {
  const { name, genes, expected, match } = result.signatures[place];
  const { cut } = result.settings;
  const tests = outcomesOf(result, place).map(({ test }) => test);
  const verdict = ({ geneFdr, geneLog2fc }: SignatureTest, i: number) => {
    if (Number.isNaN(geneFdr[i])) return "Not counted: few reads, or a second row of its gene";
    return verdicts[geneFdr[i] < cut ? (expected[i] * geneLog2fc[i] < 0 ? "opposite" : "expected") : "unclear"];
  };
  const tally = (wanted: string) => (i: number) => tests.filter((test) => verdict(test, i) === wanted).length;
  const [first] = tests;
  const surest = (i: number) => (unitOf(result) ? -tally(verdicts.expected)(i) : first?.geneP[i] || 1);
  const shown = [...genes.keys()].sort((a, b) => surest(a) - surest(b)).slice(0, mostGenesListed);
  return {
    title: `${name}, gene by gene`,
    caption: sentences(
      "Each is judged with a correction over this list alone.",
      genes.length > shown.length && `These are the surest ${shown.length} of ${genes.length}.`,
      listWords(match),
    ),
    table: tableOf(shown, {
      Gene: (i) => geneName(result, genes[i]),
      Expected: (i) => expectedWords(expected[i]),
      ...(unitOf(result)
        ? { [`As expected, of ${tests.length}`]: tally(verdicts.expected), Against: tally(verdicts.opposite) }
        : first && {
            "Change (log2)": (i: number) => first.geneLog2fc[i],
            "FDR in this list": (i: number) => first.geneFdr[i],
            Result: (i: number) => verdict(first, i),
          }),
    }),
  };
}

export const signaturesText = (result: Result): string =>
  allOutcomes(result).length === 0
    ? ""
    : `Each signature was tested by the sum of its genes' normal scores in the ranking of all genes, signed by the expected direction, allowing for correlation between them. Its genes were judged by their p-values or, in one pair, their share of that ranking, adjusted over the signature alone by the Benjamini–Hochberg procedure.`;
