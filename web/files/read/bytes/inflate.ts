import { Inflate } from "pako";
import { limits, pastLimit } from "../../../model/limits.ts";
import { type Chunks, damaged } from "./chunks.ts";

/** Deflate expands at most about a thousandfold, so a step this small keeps memory bounded. */
const step = 16_384;

/** Unpacks gzip piece by piece, verifying its checksums, within the limit on size. */
export class Inflater {
  private stream: Inflate | undefined;
  private readonly name: string;
  private readonly packedSize: number;
  private readonly pieces: Uint8Array[] = [];
  private read = 0;
  private written = 0;

  constructor(name: string, packedSize: number) {
    this.name = name;
    this.packedSize = packedSize;
  }

  *push(bytes: Uint8Array): Generator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += step) {
      const part = bytes.subarray(at, at + step);
      this.read += part.length;
      // pako stops where a member ends with a part. Anything after that but padding is another member.
      if (!this.stream || (this.stream.ended && part.some(Boolean))) this.stream = this.start();
      if (!this.stream.push(part)) throw damaged(this.name);
      // No real table packs so tightly over so long a stretch, so a bomb need not be unpacked to be known.
      const ratio = this.written / this.read;
      const isSuspect = (this.written > 2e6 && ratio > 600) || (this.written > 4e8 && ratio > 50);
      const expected = isSuspect ? ratio * this.packedSize : this.written;
      if (expected > limits.bytes.most) throw pastLimit("bytes", this.name);
      yield* this.pieces.splice(0);
    }
  }

  /** A stream that was cut short fails here. */
  finish(): void {
    if (!this.stream?.ended) throw damaged(this.name);
  }

  private start(): Inflate {
    const stream = new Inflate({ chunkSize: 1 << 18 });
    stream.onData = (piece) => {
      this.written += piece.length;
      this.pieces.push(piece);
    };
    return stream;
  }
}

export async function* inflated(chunks: Chunks, name: string, packedSize: number): Chunks {
  const inflater = new Inflater(name, packedSize);
  for await (const chunk of chunks) yield* inflater.push(chunk);
  inflater.finish();
}
