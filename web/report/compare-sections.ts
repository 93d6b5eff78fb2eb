import type { CompareResult } from "../engine/compare.ts";
import type { Engine } from "../engine/engine.ts";
import type { Section } from "./section.ts";

export async function compareSections(_result: CompareResult, _engine: Engine): Promise<Section[]> {
  return [];
}
