import type { CohortResult } from "../engine/cohort/cohort.ts";
import type { CompareResult } from "../engine/compare/compare.ts";
import type { JobResult } from "../engine/engine.ts";
import type { OutliersResult } from "../engine/outliers/outliers.ts";
import type { SeriesResult } from "../engine/series/series.ts";
import type { StudyResult } from "../engine/study/study.ts";
import type { Table } from "../files/write/table.ts";
import { byJob } from "./by-job.ts";
import { groupsTable, pathwayRecurrenceTable, privateTable, recurrenceTable, subjectsTable } from "./cohort/tables.ts";
import { briefGenesTable, genesTable, rankedList } from "./compare/tables.ts";
import { checksTable } from "./document/check-table.ts";
import { pathwaysTable } from "./document/pathways.ts";
import { signatureGenesTable, signaturesTable } from "./document/signatures.ts";
import { caseRows, outliersTable, samplesTable } from "./outliers/report.ts";
import { timesTable, trajectoriesTable } from "./series/report.ts";
import {
  accuracySummaryTable,
  accuracyTable,
  differencesTable,
  errorRatesTable,
  nullCheckTable,
  recommendationsTable,
} from "./study/accuracy-tables.ts";
import {
  agreementTable,
  concordanceTable,
  gridTable,
  referenceTable,
  searchTable,
  splitTable,
  standardSizesTable,
  tradeOffTable,
} from "./study/standard-tables.ts";

/** A table that the page offers and the command line writes. It is built only when it is wanted. */
export interface NamedTable {
  name: string;
  about: string;
  /** For a table that another program expects under its own extension, always with tabs. */
  extension?: string;
  build(): Table;
}

const named = (name: string, about: string, build: () => Table): NamedTable => ({ name, about, build });

const signatureTables = (result: Exclude<JobResult, StudyResult>) =>
  result.signatures.length === 0
    ? []
    : [
        named("signatures", "Each signature's score and test", () => signaturesTable(result)),
        named("signature-genes", "Each signature's genes, judged within it", () => signatureGenesTable(result)),
      ];

function compareTables(result: CompareResult, genes = genesTable) {
  const { pathways, conditions } = result;
  return [
    named("genes", "Every gene, best first, with each method's result", () => genes(result)),
    pathways && named("pathways", "Every tested pathway, best first", () => pathwaysTable(pathways, conditions)),
    ...signatureTables(result),
    { ...named("ranking", "A ranked list for GSEA", () => rankedList(result)), extension: "rnk" },
  ];
}

function cohortTables(result: CohortResult) {
  const { pathways, groups } = result;
  return [
    named("recurrence", "For every gene, the shared change and the patients who have it", () =>
      recurrenceTable(result),
    ),
    groups && named("groups", "How each gene's change differs between the groups", () => groupsTable(result, groups)),
    named("private", "Changes that belong to one patient alone", () => privateTable(result)),
    pathways &&
      named("pathways", "For every pathway, the patients in whom it changed", () =>
        pathwayRecurrenceTable(result, pathways),
      ),
    ...signatureTables(result),
    named("subjects", "Each patient's samples, numbers of genes and response", () => subjectsTable(result)),
  ];
}

function seriesTables(result: SeriesResult) {
  return [
    named("trajectories", "Every time of each gene that was in a tier at any", () =>
      trajectoriesTable(result, "genes"),
    ),
    result.pathways &&
      named("pathways", "Every time of each pathway that was in a tier at any", () =>
        trajectoriesTable(result, "pathways"),
      ),
    ...signatureTables(result),
    named("times", "The number of confident genes at each time", () => timesTable(result)),
  ];
}

function outliersTables(result: OutliersResult) {
  const [only] = result.cases.length === 1 ? result.cases : [];
  const pathways = only?.pathways;
  return [
    named("outliers", "The genes that are out of line on their own", () => outliersTable(result)),
    only &&
      named("genes", "Every gene's place in the reference range, surest outlier first", () =>
        outliersTable(result, caseRows(only)),
      ),
    pathways && named("pathways", "Every tested pathway, best first", () => pathwaysTable(pathways, result.conditions)),
    ...signatureTables(result),
    named("samples", "Each sample's number of outliers, and whether it differs as a whole", () => samplesTable(result)),
  ];
}

function studyTables(result: StudyResult) {
  const { onAllGenes, inRegion, nullCheck, replicatesOnTruth } = result;
  return [
    named("reference", "The chosen standard, with each method's vote", () => referenceTable(result)),
    named("standards", "The size of each standard", () => standardSizesTable(result)),
    named("agreement", "Overlap, Jaccard index and kappa between the standards", () => agreementTable(result)),
    named("concordance", "The Jaccard index of each two methods in every grid cell", () => concordanceTable(result)),
    inRegion && named("grid", "Each grid cell's genes and concordance", () => gridTable(result)),
    inRegion && named("search", "The regions that the search tried or chose", () => searchTable(result)),
    inRegion && named("trade-off", "The most genes that can be kept at each concordance", () => tradeOffTable(result)),
    named("accuracy", "Every pair, method and standard, on all genes", () => accuracyTable(result, onAllGenes)),
    inRegion && named("accuracy-in-region", "The same inside the chosen region", () => accuracyTable(result, inRegion)),
    named("accuracy-summary", "Means over the pairs at each cut, before and after referenceNof1", () =>
      accuracySummaryTable(result),
    ),
    named("differences", "Differences in area between each two methods", () => differencesTable(result)),
    named("recommendations", "The methods in order, for each goal", () => recommendationsTable(result)),
    replicatesOnTruth &&
      named("error-rates", "Observed against nominal false discovery rate", () => errorRatesTable(result)),
    nullCheck && named("null-check", "False calls between samples of one condition", () => nullCheckTable(nullCheck)),
    named("split", "The reference set and the prediction pairs, as a sample sheet", () => splitTable(result)),
  ];
}

function withChecks(result: JobResult, own: (NamedTable | undefined)[]): NamedTable[] {
  const checks = named("sample-checks", "Each sample's reads, genes, principal components and findings", () =>
    checksTable(result),
  );
  return [...own, checks].filter((table) => table !== undefined);
}

export const tablesOf = (result: JobResult): NamedTable[] =>
  withChecks(
    result,
    byJob<(NamedTable | undefined)[]>(result, {
      compare: (own) => compareTables(own),
      cohort: cohortTables,
      series: seriesTables,
      outliers: outliersTables,
      study: studyTables,
    }),
  );

/** For each of a cohort's many patients. */
export const briefTablesOf = (result: CompareResult): NamedTable[] =>
  withChecks(result, compareTables(result, briefGenesTable));
