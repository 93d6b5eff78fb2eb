import type { Sample } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { RunNote } from "../../model/record.ts";
import type { SampleChecks } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { subjectNumbers } from "./samples.ts";

export interface CheckedSample {
  name: string;
  side: keyof Conditions;
  subject: string;
  total: number;
  detected: number;
}

export interface Checks extends SampleChecks {
  samples: CheckedSample[];
}

/** Enough to choose informative genes, without a large table ever being in a worker whole. */
const mostForChoosingGenes = 48;

export function checkSamples(run: Run, samples: Sample[], conditions: Conditions): Promise<Checks> {
  const roles = samples.map(({ name, condition, subject }) => {
    return { name, side: condition === conditions.case ? ("case" as const) : ("baseline" as const), subject };
  });
  return run.cache.through(["checks", run.idsOf(samples.map(({ values }) => values)), roles], async () => {
    const step = Math.max(1, samples.length / mostForChoosingGenes);
    const some = samples.filter((_, i) => i % step < 1).map(({ values }) => values);
    const genes = await run.call("informativeGenes", some);
    const profiles = await run.each(samples, ({ values }) => run.call("profileSample", values, genes));
    const checks = await run.call("checkSamples", {
      profiles,
      group: Int8Array.from(roles, ({ side }) => Number(side === "case")),
      subject: Int32Array.from(subjectNumbers(samples)),
    });
    return {
      ...checks,
      samples: roles.map((role, i) => ({ ...role, total: profiles[i].total, detected: profiles[i].detected })),
    };
  });
}

export const findingsOf = ({ findings, samples }: Checks): RunNote[] =>
  findings.map(({ kind, samples: found }) => ({
    code: "finding",
    kind,
    samples: Array.from(found, (i) => samples[i].name),
  }));
