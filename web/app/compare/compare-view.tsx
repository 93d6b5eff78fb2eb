import type { CompareResult } from "../../engine/compare/compare.ts";
import type { Tab } from "../../settings/view.ts";
import { AgreementView } from "./agreement-view.tsx";
import { GenesView } from "./genes-view.tsx";
import { PathwaysView } from "./pathways-view.tsx";
import "./compare.css";

export function CompareView({ result, tab }: { result: CompareResult; tab: Tab }) {
  const View = tab === "agreement" ? AgreementView : tab === "pathways" ? PathwaysView : GenesView;
  return <View key={result.subject} result={result} />;
}
