import type { StudyResult } from "../../engine/study/study.ts";
import type { Tab } from "../../settings/view.ts";
import { AccuracyTab } from "./accuracy-tab.tsx";
import { CurvesTab } from "./curves-tab.tsx";
import { ErrorsTab } from "./errors-tab.tsx";
import { SearchTab } from "./search-tab.tsx";
import { StandardsTab } from "./standards-tab.tsx";
import "./study.css";

const tabs: Partial<Record<Tab, typeof StandardsTab>> = {
  search: SearchTab,
  curves: CurvesTab,
  accuracy: AccuracyTab,
  errors: ErrorsTab,
};

export function StudyView({ result, tab }: { result: StudyResult; tab: Tab }) {
  const Shown = tabs[tab] ?? StandardsTab;
  return (
    <div class="cards study">
      <Shown result={result} />
    </div>
  );
}
