import { useMemo, useState } from "preact/hooks";
import type { JobResult } from "../../engine/engine.ts";
import { annotationsOf } from "../../model/annotations.ts";
import { counted } from "../../model/wording.ts";
import { checkFigures } from "../../report/document/check-figures.ts";
import { checksSummary, findingsIn } from "../../report/notes/findings.ts";
import { Card } from "../parts/card.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { go } from "../state/settings.ts";
import { FindingBanner } from "./finding-banner.tsx";

export function ChecksView({ result }: { result: JobResult }) {
  const { checks, record } = result;
  const [colouredBy, colourBy] = useState("");
  const annotations = useMemo(() => {
    const byName = new Map(result.samples.map((sample) => [sample.name, [sample]]));
    return annotationsOf(
      record.design.table,
      checks.samples.map(({ name }) => byName.get(name) ?? []),
    );
  }, [result]);
  const figures = useMemo(
    () =>
      checkFigures(
        result,
        annotations.find(({ name }) => name === colouredBy),
      ),
    [result, annotations, colouredBy],
  );
  const findings = findingsIn(record);
  return (
    <div class="cards">
      <Card
        wide
        title={
          findings.length > 0
            ? `${counted(findings.length, "finding")} to look into`
            : "No finding in the checks that could be made"
        }
      >
        {findings.length > 0 && (
          <ul class="findings">
            {findings.map((finding) => (
              <li key={finding}>
                <FindingBanner record={record} finding={finding} />
              </li>
            ))}
          </ul>
        )}
        <p>{checksSummary(checks, findings)}</p>
        {findings.length > 0 && (
          <div class="buttons">
            <button type="button" onClick={() => go({ view: "data", patient: 0 })}>
              Relabel samples
            </button>
          </div>
        )}
      </Card>
      {figures.map((figure) => (
        <FigureCard key={figure.name} figure={figure}>
          {figure.name === "principal-components" && annotations.length > 0 && (
            <label class="check">
              Colour by
              <select value={colouredBy} onChange={({ currentTarget }) => colourBy(currentTarget.value)}>
                <option value="">the condition</option>
                {annotations.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          )}
        </FigureCard>
      ))}
    </div>
  );
}
