import type { Named } from "../engine/steps/names.ts";
import { geneSetsOf } from "../model/attachments.ts";
import type { Dataset } from "../model/dataset.ts";
import { assignmentsOf } from "../model/design.ts";
import { describeData } from "./notes/data.ts";

export interface Summary {
  /** Rows of the table or, for gene sets alone, their distinct members. */
  genes: number;
  samples: { name: string; total: number; condition: string; subject: string; set: string }[];
  baseline: string;
  case: string;
  /** The user's own. */
  sets: number;
  values: Dataset["assay"]["kind"];
  species: string | null;
  /** Rows with a symbol. */
  named: number;
  notes: string[];
}

/** What was read, in brief. */
export function summarise(dataset: Dataset, { features, species, named }: Named): Summary {
  const { assay, design } = dataset;
  const geneSets = geneSetsOf(dataset.attachments);
  return {
    genes: assay.genes.length || new Set(geneSets.flatMap((set) => set.members)).size,
    samples: assignmentsOf(design).map(({ sample, ...assignment }, i) => ({
      name: sample,
      total: assay.values[i].reduce((sum, count) => sum + (count || 0), 0),
      ...assignment,
    })),
    baseline: design.baseline,
    case: design.case,
    sets: geneSets.length,
    values: assay.kind,
    species: species ?? null,
    named,
    notes: describeData(dataset, features),
  };
}
