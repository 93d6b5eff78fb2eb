import { type Sample, subjectNumbers } from "../../model/contrast.ts";
import { listed } from "../../model/wording.ts";
import type { SampleChecks } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

export interface CheckedSample {
  name: string;
  isCase: boolean;
  subject: string;
  total: number;
  detected: number;
}

export interface Checks extends SampleChecks {
  samples: CheckedSample[];
  /** The findings, in sentences. */
  warnings: string[];
}

/** Enough to choose informative genes, without a large table ever being in a worker whole. */
const mostForChoosingGenes = 48;

function warningFor(kind: SampleChecks["findings"][number]["kind"], names: string[]): string {
  const who = listed(names);
  switch (kind) {
    case "identical":
      return `${who} are identical or nearly so: one may be a copy of the other.`;
    case "near-empty":
      return `${who} has very few reads, so little can be learnt from it.`;
    case "swapped-condition":
      return `${who} ${names.length > 1 ? "each resemble" : "resembles"} the other condition: the labels may be swapped.`;
    case "swapped-subject":
      return `${names.join(" and ")} match each other better than their own subjects: samples may be swapped.`;
  }
}

export function checkSamples(run: Run, samples: Sample[]): Promise<Checks> {
  const roles = samples.map(({ name, isCase, subject }) => ({ name, isCase, subject }));
  return run.cache.through(["checks", run.idsOf(samples.map(({ counts }) => counts)), roles], async () => {
    const step = Math.max(1, samples.length / mostForChoosingGenes);
    const spread = samples.filter((_, i) => i % step < 1).map(({ counts }) => counts);
    const genes = await run.call("informativeGenes", spread);
    const profiles = await run.each(samples, ({ counts }) => run.call("profileSample", counts, genes));
    const checks = await run.call("checkSamples", {
      profiles,
      group: Int8Array.from(samples, ({ isCase }) => Number(isCase)),
      subject: Int32Array.from(subjectNumbers(samples)),
    });
    return {
      ...checks,
      samples: roles.map((role, i) => ({ ...role, total: profiles[i].total, detected: profiles[i].detected })),
      warnings: checks.findings.map(({ kind, samples: found }) =>
        warningFor(
          kind,
          Array.from(found, (i) => roles[i].name),
        ),
      ),
    };
  });
}
