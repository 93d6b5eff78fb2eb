import { useEffect, useMemo, useState } from "preact/hooks";
import type { JobResult } from "../../engine/engine.ts";
import { coverFor, withCover } from "../../model/composition.ts";
import type { Dataset } from "../../model/dataset.ts";
import { splitGeneList } from "../../model/features.ts";
import { subjectOf, usualTitle } from "../../report/first-page.ts";
import { firstPageHtml, reportHtml, sectionsOf } from "../../report/report.ts";
import { Card } from "../parts/card.tsx";
import { SaveButton } from "../parts/downloads.tsx";
import { Said } from "../parts/said.tsx";
import { compose, composition } from "../state/data.ts";
import { view } from "../state/settings.ts";
import { engine } from "../state/workers.ts";
import { download } from "./download.ts";

const wholeReport = async (result: JobResult, open: Dataset): Promise<string> =>
  reportHtml(result, open, await sectionsOf(result, engine, view.peek()), document, composition.peek());

/** The frame has to outlive the browser's dialog, which does not always say when it has closed. */
function print(html: string): void {
  document.querySelector("iframe.printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "printed",
    title: "The report",
    srcdoc: html,
  });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

interface TextProps {
  label: string;
  text: string;
  placeholder?: string;
  rows?: number;
  onText(text: string): void;
}

/** What is typed counts once the box is left, so that it is one step to undo. */
function TextBox({ label, text, placeholder, rows, onText }: TextProps) {
  const [draft, setDraft] = useState(text);
  useEffect(() => setDraft(text), [text]);
  const typed = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  const props = {
    value: draft,
    placeholder,
    autocomplete: "off",
    onInput: (event: Event) => setDraft(typed(event)),
    onChange: (event: Event) => onText(typed(event)),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="control">
      <Said>{label}</Said>
      {rows ? <textarea rows={rows} {...props} /> : <input type="text" {...props} />}
    </label>
  );
}

export function ReportCard({ result, open }: { result: JobResult; open: Dataset }) {
  const now = composition.value;
  const cover = coverFor(now, subjectOf(result));
  const preview = useMemo(() => firstPageHtml(result, open, document, now), [result, open, now]);
  const write = (key: "title" | "comment") => (text: string) =>
    compose(withCover(now, { ...cover, [key]: text }), `the report's ${key}`);
  const whose = result.job === "cohort" ? " Open a patient for that patient's own report." : "";
  return (
    <Card
      title="Report"
      about={`Its first page stands alone; the charts, notes and methods follow as an appendix.${whose}`}
      wide
    >
      <div class="composer">
        <div class="stack">
          <TextBox label="Title" text={cover.title} placeholder={usualTitle(result)} onText={write("title")} />
          <TextBox label="Comment" text={cover.comment} rows={4} onText={write("comment")} />
          {result.job !== "study" && (
            <TextBox
              label="Genes to show"
              text={now.genes.join(", ")}
              placeholder="The best-ranked, unless you name some"
              onText={(text) => compose({ ...now, genes: splitGeneList(text) }, "the choice of genes")}
            />
          )}
          <p class="help">These are saved with the project, and never go in a link.</p>
          <div class="buttons">
            <SaveButton class="primary" save={async () => download("report.html", await wholeReport(result, open))}>
              Download the report
            </SaveButton>
            <SaveButton save={async () => print(await wholeReport(result, open))}>Print, or save as PDF</SaveButton>
          </div>
        </div>
        <iframe title="The report's first page" sandbox="" srcdoc={preview} />
      </div>
    </Card>
  );
}
