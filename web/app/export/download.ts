import type { Table, TableFormat } from "../../files/write/table.ts";
import { type Figure, type FigureStyle, figureFile, wellFormed } from "../../report/document/figure.ts";
import { safeNames } from "../../report/document/file-names.ts";
import { subjectOf } from "../../report/first-page.ts";
import { shownResult } from "../state/job.ts";
import { filePool } from "../state/workers.ts";

export function saveFile(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Part of the result on show. One patient's files carry the patient's name, so that they cannot be mixed up. */
export function download(name: string, content: BlobPart): void {
  const result = shownResult.peek();
  const subject = result && subjectOf(result);
  saveFile(subject ? name.replace(/\.\w+$/, (extension) => `-${safeNames([subject])[0]}${extension}`) : name, content);
}

export async function downloadTable(
  name: string,
  table: Table,
  format: TableFormat,
  extension: string = format,
): Promise<void> {
  download(`${name}.${extension}`, await filePool.run("writeTable", [table, format]));
}

export async function downloadZip(name: string, files: Record<string, Uint8Array>): Promise<void> {
  download(name, await filePool.run("zip", [files]));
}

const svgOf = (figure: Figure, style?: FigureStyle): string =>
  wellFormed(new XMLSerializer().serializeToString(figureFile(figure, document, style)));

export const downloadSvg = (figure: Figure, style?: FigureStyle): void =>
  download(`${figure.name}.svg`, svgOf(figure, style));

/** Four pixels to a point: over 300 dots per inch at the width of a journal's page. */
const printScale = 4;

export async function downloadPng(figure: Figure, style?: FigureStyle): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgOf(figure, style)], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.min(printScale, 16_000 / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download(`${figure.name}.png`, await canvas.convertToBlob());
}
