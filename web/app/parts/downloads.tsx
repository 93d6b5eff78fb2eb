import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Table } from "../../files/write/table.ts";
import { type Figure, reworded } from "../../report/document/figure.ts";
import { downloadPng, downloadSvg, downloadTable } from "../export/download.ts";
import { FigureDialog } from "../export/figure-dialog.tsx";
import { say } from "../state/data.ts";
import { isRunning } from "../state/job.ts";
import { showProblem } from "../state/notice.ts";

interface SaveButtonProps {
  save(): unknown;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** It waits while a job runs, so that nothing stale is taken away. */
export function SaveButton({ save, label, children, ...rest }: SaveButtonProps) {
  const [isSaving, setSaving] = useState(false);
  const attempt = async () => {
    if (isSaving) return;
    setSaving(true);
    try {
      await save();
    } catch (error) {
      showProblem("Nothing was saved", error);
    }
    setSaving(false);
  };
  return (
    <button type="button" {...rest} aria-label={label} aria-busy={isSaving} disabled={isRunning} onClick={attempt}>
      {children}
    </button>
  );
}

interface DownloadsProps {
  what: string;
  formats: Record<string, () => unknown>;
  children?: ComponentChildren;
}

export function Downloads({ what, formats, children }: DownloadsProps) {
  return (
    <div class="downloads">
      {Object.entries(formats).map(([format, save]) => (
        <SaveButton key={format} class="small" label={`Download ${what} as ${format}`} save={save}>
          {format}
        </SaveButton>
      ))}
      {children}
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

export function FigureDownloads(props: { figure: Figure }) {
  const figure = reworded(props.figure, say.value);
  const data = (format: "tsv" | "csv") => () => downloadTable(`${figure.name}-data`, figure.data(), format);
  const formats = {
    SVG: () => downloadSvg(figure),
    PNG: () => downloadPng(figure),
    TSV: data("tsv"),
    CSV: data("csv"),
  };
  const [isEditing, setEditing] = useState(false);
  return (
    <Downloads what={figure.title} formats={formats}>
      <SaveButton class="small" label={`Edit the title and size of ${figure.title}`} save={() => setEditing(true)}>
        Edit…
      </SaveButton>
      {isEditing && <FigureDialog figure={figure} onClose={() => setEditing(false)} />}
    </Downloads>
  );
}
