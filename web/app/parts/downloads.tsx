import type { Table } from "../../files/write-table.ts";
import type { Figure } from "../../report/figure.ts";
import { downloadPng, downloadSvg, downloadTable } from "../export/download.ts";
import { isRunning } from "../state/job.ts";
import { showProblem } from "../state/notice.ts";

/** A small button for each format. They wait while a job runs, so that nothing stale is taken away. */
export function Downloads({ what, formats }: { what: string; formats: Record<string, () => unknown> }) {
  const attempt = async (save: () => unknown) => {
    try {
      await save();
    } catch (error) {
      showProblem("Nothing was saved", error);
    }
  };
  return (
    <div class="downloads">
      {Object.entries(formats).map(([format, save]) => (
        <button
          key={format}
          type="button"
          class="small"
          aria-label={`Download ${what} as ${format}`}
          disabled={isRunning}
          onClick={() => attempt(save)}
        >
          {format}
        </button>
      ))}
    </div>
  );
}

export function TableDownloads({ name, build, extension }: { name: string; build(): Table; extension?: string }) {
  const save = (format: "tsv" | "csv") => () => downloadTable(name, build(), format, extension);
  return (
    <Downloads
      what={name}
      formats={extension ? { [extension.toUpperCase()]: save("tsv") } : { TSV: save("tsv"), CSV: save("csv") }}
    />
  );
}

export function FigureDownloads({ figure }: { figure: Figure }) {
  const data = (format: "tsv" | "csv") => () => downloadTable(`${figure.name}-data`, figure.data(), format);
  const formats = {
    SVG: () => downloadSvg(figure),
    PNG: () => downloadPng(figure),
    TSV: data("tsv"),
    CSV: data("csv"),
  };
  return <Downloads what={figure.title} formats={formats} />;
}
