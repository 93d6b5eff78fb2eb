import type { CohortResult } from "../engine/cohort.ts";
import type { Engine } from "../engine/engine.ts";
import type { Section } from "./section.ts";

export async function cohortSections(_result: CohortResult, _engine: Engine): Promise<Section[]> {
  return [];
}
