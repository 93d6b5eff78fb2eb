import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Deflate } from "pako";

/** One gzip stream of all the pieces, itself in pieces. */
export function gzipped(pieces: Iterable<Uint8Array>): Uint8Array[] {
  const packed: Uint8Array[] = [];
  const stream = new Deflate({ gzip: true, level: 3 });
  stream.onData = (piece) => packed.push(piece);
  for (const piece of pieces) stream.push(piece);
  stream.push(new Uint8Array(0), true);
  return packed;
}

export async function zipped(
  files: Record<string, Uint8Array>,
  { stored = false } = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...(stored && { level: 0 }) });
  for (const [name, bytes] of Object.entries(files)) await zip.add(name, new Uint8ArrayReader(bytes));
  return zip.close();
}
