import type { JobResult } from "../../engine/engine.ts";
import type { Dataset } from "../../model/dataset.ts";
import { methodsFile, methodsText } from "../../report/methods-text.ts";
import { canRepeatInR, rScript } from "../../report/r-script.ts";
import { runRecord } from "../../report/run-record.ts";
import { tablesOf } from "../../report/tables.ts";
import { Card } from "../parts/card.tsx";
import { Downloads, SaveButton, TableDownloads } from "../parts/downloads.tsx";
import { Said } from "../parts/said.tsx";
import { dataset } from "../state/data.ts";
import { view } from "../state/settings.ts";
import { filePool } from "../state/workers.ts";
import { download, downloadZip } from "./download.ts";
import { ReportCard } from "./report-card.tsx";
import "./export.css";

async function downloadRScript(result: JobResult, open: Dataset): Promise<void> {
  const { script, counts } = rScript(result, open);
  await downloadZip("repeat-in-R.zip", {
    "repeat.R": new TextEncoder().encode(script),
    "repeat-counts.tsv": await filePool.run("writeTable", [counts, "tsv"]),
  });
}

export function ExportView({ result }: { result: JobResult }) {
  const open = dataset.value;
  if (!open) return null;
  const { paragraphs, references } = methodsText(result);
  return (
    <div class="cards">
      <ReportCard result={result} open={open} />
      <div class="stack">
        <Card title="Tables" about="Every chart also has its own SVG, PNG and data, beside its title.">
          <table>
            <tbody>
              {tablesOf(result).map(({ name, about, build, extension }) => (
                <tr key={name}>
                  <th scope="row">
                    {name}
                    <p class="help">
                      <Said>{about}</Said>
                    </p>
                  </th>
                  <td class="number">
                    <TableDownloads name={name} build={build} extension={extension} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Card>
      </div>
      <div class="stack">
        <Card
          title="Methods text"
          about="For a paper. The file adds every setting."
          actions={
            <Downloads what="the methods text" formats={{ TXT: () => download("methods.txt", methodsFile(result)) }} />
          }
        >
          {paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <ol class="help">
            {references.map((source) => (
              <li key={source}>{source}</li>
            ))}
          </ol>
        </Card>
        <Card
          title="Repeat it"
          about={`${canRepeatInR(result) ? "The R script comes with the counts, and runs the original R packages. " : ""}The run record holds the version, settings and input checksums.`}
        >
          <div class="buttons">
            {canRepeatInR(result) && (
              <SaveButton save={() => downloadRScript(result, open)}>Download the R script</SaveButton>
            )}
            <SaveButton
              save={() => download("run.json", JSON.stringify(runRecord(result, open, view.peek()), null, 2))}
            >
              Download the run record
            </SaveButton>
          </div>
        </Card>
      </div>
    </div>
  );
}
