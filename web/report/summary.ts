import type { Dataset } from "../model/dataset.ts";

export interface Summary {
  /** Rows of the table or, for gene sets alone, their distinct members. */
  genes: number;
  samples: { name: string; total: number; condition: string; subject: string; set: string }[];
  baseline: string;
  case: string;
  sets: number;
  notes: string[];
}

/** What was read, in brief. */
export function summarise({ table, design, geneSets, notes }: Dataset): Summary {
  return {
    genes: table.genes.length || new Set(geneSets.flatMap((set) => set.members)).size,
    samples: design.assignments.map(({ sample, ...assignment }, i) => ({
      name: sample,
      total: table.counts[i].reduce((sum, count) => sum + count, 0),
      ...assignment,
    })),
    baseline: design.baseline,
    case: design.case,
    sets: geneSets.length,
    notes,
  };
}
