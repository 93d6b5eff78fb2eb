import type { JobResult } from "../../engine/engine.ts";
export function ExportView(_: { result: JobResult }) {
  return null;
}
