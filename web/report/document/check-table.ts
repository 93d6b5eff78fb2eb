// Apart from the figures, so that writing tables never loads the plotting library.
import type { JobResult } from "../../engine/engine.ts";
import type { Table } from "../../files/write/table.ts";
import { findingsIn } from "../notes/findings.ts";
import { tableOf } from "./columns.ts";

export type Checked = Pick<JobResult, "checks" | "conditions" | "record">;

export function checksTable({ checks: { samples, pc1, pc2 }, conditions, record }: Checked): Table {
  const findings = findingsIn(record);
  const findingOf = (name: string) =>
    [...new Set(findings.flatMap(({ kind, samples }) => (samples.includes(name) ? kind : [])))].join("; ") ||
    Number.NaN;
  return [
    ...tableOf(samples, {
      sample: ({ name }) => name,
      condition: ({ side }) => conditions[side],
      subject: ({ subject }) => subject,
      reads: ({ total }) => total,
      genes_detected: ({ detected }) => detected,
    }),
    { name: "pc1", values: pc1 },
    { name: "pc2", values: pc2 },
    ...tableOf(samples, { finding: ({ name }) => findingOf(name) }),
  ];
}
