// The library: the same reader, engine and tables that the page and the command line use.

export type { CohortResult, Subject } from "./engine/cohort/cohort.ts";
export type { CompareResult, Target } from "./engine/compare/compare.ts";
export { Engine, type EngineOptions, type JobResult } from "./engine/engine.ts";
export { cohort, compare, simulate, study } from "./engine/once.ts";
export type { Progress, RunOptions } from "./engine/runtime/run.ts";
export type { Simulated } from "./engine/simulate.ts";
export type { Checks } from "./engine/steps/checks.ts";
export type { MethodRun } from "./engine/steps/fit.ts";
export type { Curves } from "./engine/study/curves.ts";
export type { StudyResult } from "./engine/study/study.ts";
export { type Project, readProject, writeProject } from "./files/project.ts";
export type { ReadChoices } from "./files/read/choices.ts";
export { datasetOf } from "./files/read/from-arrays.ts";
export { addFiles, type Opened, openFiles } from "./files/read/open.ts";
export type { Source } from "./files/read/source.ts";
export { type Table, writeTable } from "./files/write/table.ts";
export type { Assignment, CountTable, Dataset, Design, GeneSet, OutsideScores } from "./model/dataset.ts";
export { chooseGroups } from "./model/design.ts";
export { isRefusal, Refusal } from "./model/refusal.ts";
export { headline } from "./report/headline.ts";
export { runRecord, version } from "./report/run-record.ts";
export { type NamedTable, tablesOf } from "./report/tables.ts";
export { type Link, readLink, writeLink } from "./settings/link.ts";
export { type Method, methods } from "./settings/methods.ts";
export { defaultSettings, type Settings } from "./settings/schema.ts";
