import { type FileEntry, Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { checkLimit } from "../../../model/limits.ts";
import { isRefusal, Refusal } from "../../../model/refusal.ts";
import { bytesIn, type Contents } from "../source.ts";
import { type Chunks, damaged } from "./chunks.ts";

export interface ZipMember {
  name: string;
  size: number;
  packedSize: number;
  open(): Chunks;
}

class ContentsReader extends Reader<Contents> {
  readonly #contents: Contents;

  constructor(contents: Contents) {
    super(contents);
    this.#contents = contents;
    this.size = contents.size;
  }

  readUint8Array(from: number, length: number): Promise<Uint8Array> {
    return bytesIn(this.#contents, from, from + length);
  }
}

async function* contentOf(entry: FileEntry, archive: string): Chunks {
  if (entry.encrypted) throw new Refusal(`${archive} is locked with a password. Unpack it first.`);
  if (![0, 8].includes(entry.compressionMethod))
    throw new Refusal(`${archive} is packed in an unusual way. Unpack it first.`);
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const unpacked = entry.getData(writable).then(
    () => true,
    () =>
      reader.cancel().then(
        () => false,
        () => false,
      ),
  );
  const next = () => reader.read().catch(() => undefined);
  for (let piece = await next(); piece?.value; piece = await next()) yield piece.value;
  if (!(await unpacked)) throw damaged(`${archive}/${entry.filename}`);
}

/** Lists a zip's files, so that each can be streamed and checked. Nothing is written to disk, so any name will do. */
export async function zipMembers(blob: Contents, archive: string): Promise<ZipMember[]> {
  const zip = new ZipReader(new ContentsReader(blob), {
    useWebWorkers: false,
    checkSignature: true,
    filenameValidation: "tolerant",
  });
  const members: ZipMember[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (entry.directory) continue;
      const { filename, uncompressedSize: size, compressedSize: packedSize } = entry;
      const member = { name: filename.replaceAll("\\", "/"), size, packedSize, open: () => contentOf(entry, archive) };
      checkLimit("files", members.push(member), archive);
    }
  } catch (error) {
    throw isRefusal(error) ? error : damaged(archive);
  }
  return members;
}
