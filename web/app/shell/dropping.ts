import { signal } from "@preact/signals";
import type { Source } from "../../files/read/source.ts";
import { Refusal } from "../../model/refusal.ts";
import { showProblem } from "../state/notice.ts";
import { openSources } from "../state/opening.ts";

export const isDraggingFiles = signal(false);

const byPath = (a: Source, b: Source) => (a.path < b.path ? -1 : 1);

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
    if (entries.length === 0) return sources.sort(byPath);
    sources.push(...(await Promise.all(entries.map(sourcesUnder))).flat());
  }
}

async function sourcesIn(handle: FileSystemHandle, path = handle.name): Promise<Source[]> {
  if (handle.kind === "file") return [{ path, blob: await (handle as FileSystemFileHandle).getFile() }];
  const sources: Source[] = [];
  for await (const inner of (handle as FileSystemDirectoryHandle).values())
    sources.push(...(await sourcesIn(inner, `${path}/${inner.name}`)));
  return sources.sort(byPath);
}

type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

function sourcesOf(item: DroppedItem): Promise<Source[]> | Source[] {
  const entry = item.webkitGetAsEntry();
  const blob = item.getAsFile();
  if (!entry?.isDirectory) return blob ? [{ path: blob.name, blob }] : [];
  // In a page opened from disk, Chromium can list a folder only by its handle. Other browsers have no handles.
  const handle = isSecureContext ? item.getAsFileSystemHandle?.() : undefined;
  return handle ? handle.then(sourcesIn) : sourcesUnder(entry);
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
