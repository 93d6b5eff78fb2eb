import type { Simulated } from "../engine/simulate.ts";
import { type Table, writeTable } from "../files/write/table.ts";
import { type Assignment, assignmentsOf } from "../model/design.ts";
import { tableOf } from "./document/columns.ts";

function tablesOf({ dataset: { assay, design }, log2fc, privateGenes }: Simulated): Record<string, Table> {
  const genes = { name: "gene", values: assay.genes };
  const assignments = assignmentsOf(design);
  const owned = [...privateGenes].flatMap(([subject, own]) => own.map((gene) => ({ subject, gene })));
  return {
    counts: [
      { ...genes, name: assay.noun ?? "gene" },
      ...assay.samples.map((name, column) => ({ name, values: assay.values[column] })),
    ],
    samples: tableOf(assignments, {
      sample: ({ sample }) => sample,
      condition: ({ condition }) => condition,
      ...(assignments[0].subject && { pair: ({ subject }: Assignment) => subject }),
    }),
    truth: [genes, { name: "log2fc", values: log2fc }],
    ...(owned.length > 0 && {
      private: tableOf(owned, { subject: ({ subject }) => subject, gene: ({ gene }) => gene }),
    }),
  };
}

/** Name and content of the counts, sample sheet, truth and gene sets. */
export function simulationFiles(simulated: Simulated): [string, Uint8Array][] {
  const sets = simulated.sets.map((set) => `${[set.name, set.description, ...set.members].join("\t")}\n`);
  const tables = Object.entries(tablesOf(simulated));
  return [
    ...tables.map(([name, table]): [string, Uint8Array] => [`${name}.tsv`, writeTable(table)]),
    ["gene-sets.gmt", new TextEncoder().encode(sets.join(""))],
  ];
}
