import { checkLimit } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { decodeText } from "../text/lines.ts";
import { bytesAt, type Chunks, chunksOf } from "./chunks.ts";
import { damaged, inflated } from "./inflate.ts";

export interface ZipMember {
  name: string;
  size: number;
  packedSize: number;
  open(): Chunks;
}

const [endMark, end64Mark, memberMark] = [0x06054b50, 0x06064b50, 0x02014b50];
const tooWide = 0xffffffff;
const viewAt = async (blob: Blob, start: number, end: number) => new DataView((await bytesAt(blob, start, end)).buffer);

async function readDirectory(blob: Blob): Promise<DataView> {
  const tail = await viewAt(blob, Math.max(0, blob.size - 66_000), blob.size);
  let at = tail.byteLength - 22;
  while (tail.getUint32(at, true) !== endMark) at--;
  const wide = at >= 76 && tail.getUint32(at - 76, true) === end64Mark;
  const start = wide ? Number(tail.getBigUint64(at - 28, true)) : tail.getUint32(at + 16, true);
  const length = wide ? Number(tail.getBigUint64(at - 36, true)) : tail.getUint32(at + 12, true);
  if (start + length > blob.size) throw new RangeError("The directory lies outside the file.");
  return viewAt(blob, start, start + length);
}

function memberAt(blob: Blob, archive: string, view: DataView, at: number): ZipMember {
  const extras = at + 46 + view.getUint16(at + 28, true);
  const name = decodeText(new Uint8Array(view.buffer.slice(at + 46, extras))).replaceAll("\\", "/");
  const [size, packedSize, offset] = (() => {
    const fields = [24, 20, 42].map((field) => view.getUint32(at + field, true));
    if (!fields.includes(tooWide)) return fields;
    let extra = extras;
    while (view.getUint16(extra, true) !== 1) extra += 4 + view.getUint16(extra + 2, true);
    let next = 0;
    return fields.map((value) => (value === tooWide ? Number(view.getBigUint64(extra + 4 + 8 * next++, true)) : value));
  })();
  const path = `${archive}/${name}`;
  async function* open(): Chunks {
    const method = view.getUint16(at + 10, true);
    if (view.getUint16(at + 8, true) & 1) throw new Refusal(`${archive} is locked with a password. Unpack it first.`);
    if (method !== 0 && method !== 8) throw new Refusal(`${archive} is packed in an unusual way. Unpack it first.`);
    if (offset + 30 + packedSize > blob.size) throw damaged(path);
    const local = await viewAt(blob, offset, offset + 30);
    const start = offset + 30 + local.getUint16(26, true) + local.getUint16(28, true);
    const packed = chunksOf(blob, start, start + packedSize);
    yield* method === 0 ? packed : inflated(packed, path, packedSize, view.getUint32(at + 16, true));
  }
  return { name, size, packedSize, open };
}

/**
 * Lists a zip's files from its directory, so that each can be streamed and checked. fflate either unpacks a member
 * whole, or guesses where it ends.
 */
export async function zipMembers(blob: Blob, archive: string): Promise<ZipMember[]> {
  const members: ZipMember[] = [];
  try {
    const view = await readDirectory(blob);
    for (let at = 0; at < view.byteLength; ) {
      if (view.getUint32(at, true) !== memberMark) throw damaged(archive);
      checkLimit("files", members.push(memberAt(blob, archive, view, at)), archive);
      at += 46 + view.getUint16(at + 28, true) + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged(archive) : error;
  }
  return members.filter(({ name }) => !name.endsWith("/"));
}
