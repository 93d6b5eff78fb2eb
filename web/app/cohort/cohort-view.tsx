import type { CohortResult } from "../../engine/cohort/cohort.ts";
import type { Tab } from "../../settings/view.ts";
import { GroupsView } from "./groups-view.tsx";
import { PrivateView } from "./private-view.tsx";
import { RecurrenceView } from "./recurrence-view.tsx";
import { SharedPathwaysView } from "./shared-pathways-view.tsx";
import "./cohort.css";

export function CohortView({ result, tab }: { result: CohortResult; tab: Tab }) {
  if (tab === "groups") return <GroupsView result={result} />;
  if (tab === "private") return <PrivateView result={result} />;
  return tab === "pathways" ? <SharedPathwaysView result={result} /> : <RecurrenceView result={result} />;
}
