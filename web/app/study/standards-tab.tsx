import { useMemo } from "preact/hooks";
import { label } from "../../engine/runtime/core.ts";
import { voteName } from "../../engine/study/reference.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { counted } from "../../model/wording.ts";
import { agreementFigure, sizesFigure, splitListing } from "../../report/study/standard-figures.ts";
import { referenceTable } from "../../report/study/standard-tables.ts";
import { standardWords } from "../../report/study/words.ts";
import { type Measure, viewFields } from "../../settings/view.ts";
import { Card } from "../parts/card.tsx";
import { Control, Setting } from "../parts/control.tsx";
import { TableDownloads } from "../parts/downloads.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { ListingCard } from "../parts/listing-card.tsx";
import { OpenButton } from "../parts/open-button.tsx";
import { useTask } from "../parts/use-task.ts";
import { dataset } from "../state/data.ts";
import { go, settings, view } from "../state/settings.ts";
import { engine } from "../state/workers.ts";
import { NextTab, Toolbar } from "./controls.tsx";

/** Without gene sets a study of pathways could only fail, so the way to them stands in for the choice. */
function Level() {
  const open = dataset.value;
  const named = useTask(async (signal) => open && engine.nameGenes(open, settings.peek(), { signal }), [open?.assay]);
  if (named.value?.human || open?.attachments.some(({ kind }) => kind === "gene-sets")) return <Setting name="level" />;
  return (
    <div class="control">
      <b>Level: genes</b>
      <div class="inputs">
        <OpenButton kind="gene-sets">Open gene sets…</OpenButton>
      </div>
      <p class="help">Standards can be pathways too. That needs gene sets, from a GMT file.</p>
    </div>
  );
}

function ChosenStandard({ result }: { result: StudyResult }) {
  const { settings, standards, inRegion } = result;
  const changed = useMemo(() => standards.labels.filter((said) => said === label.changed).length, [standards]);
  const noun = inRegion ? "gene" : "pathway";
  return (
    <Card
      title="The chosen standard"
      about={`The download lists every ${noun}, the changed ones first, with each method's vote.`}
      actions={<TableDownloads name="reference" build={() => referenceTable(result)} />}
    >
      <p>
        <b class="key-figure">{counted(changed, noun)}</b> by {standardWords(voteName(settings))}
        {inRegion && (
          <>
            , inside{" "}
            <button type="button" class="link" onClick={() => go({ view: "search" })}>
              the region that the search chose
            </button>
          </>
        )}
        .
      </p>
    </Card>
  );
}

export function StandardsTab({ result }: { result: StudyResult }) {
  const { measure } = view.value;
  const agreement = useMemo(() => agreementFigure(result, measure), [result, measure]);
  const sizes = useMemo(() => sizesFigure(result), [result]);
  return (
    <>
      <Toolbar>
        <Setting name="cut" />
        <Setting name="top" />
        <Setting name="vote" />
        <Level />
      </Toolbar>
      <FigureCard figure={agreement}>
        <Control field={viewFields.measure} text={measure} onText={(text) => go({ measure: text as Measure })} />
      </FigureCard>
      <FigureCard figure={sizes} />
      <ChosenStandard result={result} />
      <ListingCard listing={splitListing(result)} />
      {result.inRegion ? (
        <NextTab tab="search">find where the methods agree</NextTab>
      ) : (
        <NextTab tab="curves">judge the methods on one pair</NextTab>
      )}
    </>
  );
}
