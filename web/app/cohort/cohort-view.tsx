import { useMemo } from "preact/hooks";
import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { geneLevel, pathwayLevel } from "../../report/cohort/figures.ts";
import type { Tab } from "../../settings/view.ts";
import { NoPathways } from "../compare/no-pathways.tsx";
import { GroupsView } from "./groups-view.tsx";
import { PrivateView } from "./private-view.tsx";
import { RecurrenceView } from "./recurrence-view.tsx";
import "./cohort.css";

export function CohortView({ result, tab }: { result: CohortResult; tab: Tab }) {
  const level = useMemo(() => (tab === "pathways" ? pathwayLevel(result) : geneLevel(result)), [result, tab]);
  if (tab === "groups") return <GroupsView result={result} />;
  if (tab === "private") return <PrivateView result={result} />;
  return level ? <RecurrenceView key={tab} result={result} level={level} /> : <NoPathways sets={result.pathways} />;
}
