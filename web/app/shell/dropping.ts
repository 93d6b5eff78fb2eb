import { signal } from "@preact/signals";
import type { Source } from "../../files/read/source.ts";
import { Refusal } from "../../model/refusal.ts";
import { showProblem } from "../state/notice.ts";
import { openSources } from "../state/opening.ts";

export const isDraggingFiles = signal(false);

async function sourcesUnder(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const sources: Source[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return sources.sort((a, b) => (a.path < b.path ? -1 : 1));
    sources.push(...(await Promise.all(entries.map(sourcesUnder))).flat());
  }
}

function sourcesOf(item: DataTransferItem): Promise<Source[]> | Source[] {
  const entry = item.webkitGetAsEntry();
  const blob = item.getAsFile();
  return entry?.isDirectory ? sourcesUnder(entry) : blob ? [{ path: blob.name, blob }] : [];
}

/** Files and folders may be dropped anywhere: a near miss would otherwise replace the page, and all that is open in it. */
export function acceptDrops(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  // A link, or a file that the browser withholds. Either would be followed, unless it falls in a text box.
  const isStrayAddress = ({ dataTransfer, target }: DragEvent) =>
    dataTransfer?.types.includes("text/uri-list") && !(target as Element).closest("input, textarea");
  addEventListener("dragover", (event) => {
    isDraggingFiles.value = hasFiles(event);
    if (hasFiles(event) || isStrayAddress(event)) event.preventDefault();
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) isDraggingFiles.value = false;
  });
  addEventListener("drop", (event) => {
    isDraggingFiles.value = false;
    if (!hasFiles(event) && !isStrayAddress(event)) return;
    event.preventDefault();
    if (!hasFiles(event)) {
      showProblem(
        "This was not opened",
        new Refusal("The browser handed over an address, and no file. Use Open files."),
      );
      return;
    }
    Promise.all([...(event.dataTransfer?.items ?? [])].map(sourcesOf)).then(
      (sources) => openSources(sources.flat()),
      (error) => showProblem("This was not opened", error),
    );
  });
}
