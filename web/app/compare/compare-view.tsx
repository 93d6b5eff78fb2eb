import type { CompareResult } from "../../engine/compare.ts";
import type { Tab } from "../../settings/view.ts";
export function CompareView(_: { result: CompareResult; tab: Tab }) {
  return null;
}
