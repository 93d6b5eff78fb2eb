import type { StudyResult } from "../../engine/study.ts";
import type { Tab } from "../../settings/view.ts";
export function StudyView(_: { result: StudyResult; tab: Tab }) {
  return null;
}
