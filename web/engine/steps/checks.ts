import type { Sample } from "../../model/contrast.ts";
import type { Conditions } from "../../model/design.ts";
import type { Finding, RunNote } from "../../model/record.ts";
import { sheetColumn } from "../../model/sample-table.ts";
import { sexGenes } from "../../model/sex-genes.ts";
import type { SampleChecks } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { type Selection, subjectNumbers } from "./samples.ts";

export interface CheckedSample {
  name: string;
  side: keyof Conditions;
  subject: string;
  total: number;
  detected: number;
}

export interface Checks extends SampleChecks {
  samples: CheckedSample[];
  /** The checks that have no meaning in this job. */
  notApplied?: string[];
}

/** Evenly spaced, so that genes can be chosen without a large table ever being in a worker whole. */
export function someOf<Item>(items: Item[], most: number): Item[] {
  const step = Math.max(1, items.length / most);
  return items.filter((_, i) => i % step < 1);
}

/** A sheet's or the user's own pairing is taken on trust; one that was guessed from names is not. */
export function pairingNotes({ design: { table } }: Selection, { pairsUnalike }: Checks): RunNote[] {
  const isGuessed = table.source === "names" && !sheetColumn(table, "subject") && !table.own.subject.asRead;
  return isGuessed && pairsUnalike ? [{ code: "pairing-in-doubt" }] : [];
}

export function checkSamples(run: Run, { dataset, conditions }: Selection, samples: Sample[]): Promise<Checks> {
  const roles = samples.map(({ name, condition, subject }) => {
    return { name, side: condition === conditions.case ? ("case" as const) : ("baseline" as const), subject };
  });
  const columns = samples.map(({ values }) => values);
  const { kind, genes, symbols } = dataset.assay;
  const features = run.idsOf([genes, symbols ?? genes]);
  return run.cache.through(["checks", run.idsOf(columns), roles, features], async () => {
    const basis = await run.call("checkBasis", { kind, values: someOf(columns, 24) });
    const markers = await run.cache.through(["sex-genes", features], async () => sexGenes(dataset.assay));
    const isPair = samples.length === 2;
    const profiles = await run.each(columns, (values, i) =>
      run.call(
        "profileSample",
        values,
        isPair && kind === "counts" ? { ...basis, typical: columns[1 - i] } : basis,
        markers,
      ),
    );
    const checks = await run.call("checkSamples", {
      profiles,
      group: Int8Array.from(roles, ({ side }) => Number(side === "case")),
      subject: Int32Array.from(isPair ? [0, 0] : subjectNumbers(samples)),
      areReads: kind === "counts",
    });
    return {
      ...checks,
      samples: roles.map((role, i) => ({
        ...role,
        total: profiles[i].total / basis.scale,
        detected: profiles[i].detected,
      })),
    };
  });
}

export const findingsOf = ({ findings, samples }: Checks): Finding[] =>
  findings.map(({ kind, samples: found, value }) => ({
    code: "finding",
    kind,
    samples: Array.from(found, (i) => samples[i].name),
    ...(value > 0 && { value }),
  }));

/** What was found of a pair by itself, and of its two samples among the other subjects'. */
export function findingsInContext(own: Checks, context: Checks): Finding[] {
  const names = new Set(own.samples.map(({ name }) => name));
  const all = [...findingsOf(context), ...findingsOf(own)].filter(({ samples }) =>
    samples.some((one) => names.has(one)),
  );
  return [...new Map(all.map((finding) => [JSON.stringify([finding.kind, finding.samples]), finding])).values()];
}
