import type { Engine } from "../engine/engine.ts";
import type { StudyResult } from "../engine/study.ts";
import type { Section } from "./section.ts";

export async function studySections(_result: StudyResult, _engine: Engine): Promise<Section[]> {
  return [];
}
