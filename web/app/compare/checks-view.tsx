import { useMemo } from "preact/hooks";
import type { JobResult } from "../../engine/engine.ts";
import { counted } from "../../model/wording.ts";
import { checkFigures, checksSummary } from "../../report/document/check-figures.ts";
import { findingsIn } from "../../report/notes/run.ts";
import { Card } from "../parts/card.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { go } from "../state/settings.ts";

export function ChecksView({ result: { checks, conditions, record } }: { result: JobResult }) {
  const figures = useMemo(() => checkFigures(checks, conditions), [checks, conditions.baseline, conditions.case]);
  const warnings = findingsIn(record);
  return (
    <div class="cards">
      <Card
        wide
        title={
          warnings.length > 0 ? `${counted(warnings.length, "finding")} to look into` : "The checks found no problem"
        }
      >
        {warnings.length > 0 && (
          <ul class="findings">
            {warnings.map((warning) => (
              <li key={warning} class="banner warning">
                <span>{warning}</span>
              </li>
            ))}
          </ul>
        )}
        <p>{checksSummary(checks)}</p>
        {warnings.length > 0 && (
          <div class="buttons">
            <button type="button" onClick={() => go({ view: "data", patient: 0 })}>
              Relabel or leave out samples
            </button>
          </div>
        )}
      </Card>
      {figures.map((figure) => (
        <FigureCard key={figure.name} figure={figure} />
      ))}
    </div>
  );
}
