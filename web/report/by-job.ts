import type { JobResult } from "../engine/engine.ts";

type ByJob<T> = { [Job in JobResult["job"]]: (result: Extract<JobResult, { job: Job }>) => T };

/** Calls the function for this result's job. */
export const byJob = <T>(result: JobResult, functions: ByJob<T>): T =>
  (functions[result.job] as (result: JobResult) => T)(result);
