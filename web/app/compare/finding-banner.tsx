import type { ComponentChildren } from "preact";
import type { JobRecord } from "../../engine/steps/record.ts";
import { withUse } from "../../model/edit-design.ts";
import type { Finding } from "../../model/record.ts";
import { listed } from "../../model/wording.ts";
import { findingWords } from "../../report/notes/findings.ts";
import { changeDesign, dataset } from "../state/data.ts";
import { go, view } from "../state/settings.ts";

function leaveOut({ notes }: JobRecord, { kind, samples }: Finding): void {
  const design = dataset.peek()?.design;
  if (!design) return;
  // One of several copies may stay.
  const named = kind === "identical" ? samples.slice(1) : samples;
  const summed = notes.flatMap((note) => (note.code === "summed" ? note.libraries : []));
  const lanes = named.flatMap((sample) => summed.find(({ name }) => name === sample)?.members ?? sample);
  // A patient goes by position, which would now be someone else's.
  if (view.peek().patient > 0) go({ patient: 0, view: view.peek().job === "cohort" ? "checks" : "data" });
  changeDesign(withUse(design, lanes, "unused"), "leaving out", `Left out ${listed(named)}`);
}

interface FindingProps {
  record: JobRecord;
  finding: Finding;
  children?: ComponentChildren;
}

export function FindingBanner({ record, finding, children }: FindingProps) {
  // A lone pair would have nothing left to compare.
  const canSpare = (dataset.value?.assay.samples.length ?? 0) > 2;
  return (
    <div class="banner warning">
      <span>{findingWords(finding)}</span>
      {canSpare && (
        <button
          type="button"
          aria-label={`Leave out ${listed(finding.samples)}`}
          onClick={() => leaveOut(record, finding)}
        >
          Leave out
        </button>
      )}
      {children}
    </div>
  );
}
