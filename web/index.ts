// The library: the same reader, engine and tables that the page and the command line use.

export type { Checks } from "./engine/checks.ts";
export type { CohortResult, Subject } from "./engine/cohort.ts";
export type { CompareResult, Target } from "./engine/compare.ts";
export type { Curves } from "./engine/curves.ts";
export { Engine, type EngineOptions, type JobResult } from "./engine/engine.ts";
export type { MethodRun } from "./engine/fit.ts";
export { cohort, compare, simulate, study } from "./engine/once.ts";
export type { Progress, RunOptions } from "./engine/run.ts";
export type { Simulated } from "./engine/simulate.ts";
export type { StudyResult } from "./engine/study.ts";
export type { ReadChoices } from "./files/choices.ts";
export type { Assignment, CountTable, Dataset, Design, GeneSet, OutsideScores } from "./files/dataset.ts";
export { chooseGroups } from "./files/design.ts";
export { datasetOf } from "./files/from-arrays.ts";
export { addFiles, type Opened, openFiles } from "./files/open.ts";
export { type Project, readProject, writeProject } from "./files/project.ts";
export { isRefusal, Refusal } from "./files/refusal.ts";
export type { Source } from "./files/source.ts";
export { type Table, writeTable } from "./files/write-table.ts";
export { headline } from "./report/headline.ts";
export { runRecord, version } from "./report/run-record.ts";
export { type NamedTable, tablesOf } from "./report/tables.ts";
export { type Link, readLink, writeLink } from "./settings/link.ts";
export { type Method, methods } from "./settings/methods.ts";
export { defaultSettings, type Settings } from "./settings/schema.ts";
