import type { Engine, JobResult } from "../engine/engine.ts";
import type { Dataset } from "../files/dataset.ts";

export async function documentsOf(_result: JobResult, _dataset: Dataset, _engine: Engine): Promise<[string, string][]> {
  return [];
}
