import { Refusal } from "../../../model/refusal.ts";
import { bytesIn, type Contents } from "../source.ts";

export type Chunks = AsyncIterable<Uint8Array>;

const chunkSize = 1 << 20;

export const damaged = (name: string): Refusal =>
  new Refusal(`${name} is damaged or incomplete and cannot be unpacked. Download or copy it again.`);

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** By slices, because `Blob.stream` may hand over a whole file at once. */
export async function* chunksOf(blob: Contents): Chunks {
  for (let at = 0; at < blob.size; at += chunkSize) yield await bytesIn(blob, at, at + chunkSize);
}

export const contentsOf = (bytes: Uint8Array<ArrayBuffer>): Contents => ({
  size: bytes.length,
  slice: (from, to) => ({ arrayBuffer: async () => bytes.slice(from, to).buffer }),
});

export async function* watched(chunks: Chunks, onBytes: (count: number) => void): Chunks {
  for await (const chunk of chunks) {
    onBytes(chunk.length);
    yield chunk;
  }
}

export async function collected(chunks: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of chunks) pieces.push(chunk);
  return joined(pieces);
}

/** At least the first 512 bytes, if there are so many, and the stream again from its start. */
export async function peek(chunks: Chunks): Promise<{ start: Uint8Array; chunks: Chunks }> {
  const iterator = chunks[Symbol.asyncIterator]();
  let start: Uint8Array = new Uint8Array(0);
  while (start.length < 512) {
    const { done, value } = await iterator.next();
    if (done) break;
    start = start.length ? joined([start, value]) : value;
  }
  async function* again(): Chunks {
    yield start;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { start, chunks: again() };
}

/** Whether these bytes, one per character, stand at that place. */
export function hasMagic(bytes: Uint8Array, magic: string, at = 0): boolean {
  return [...magic].every((character, i) => bytes[at + i] === character.charCodeAt(0));
}
