import { Gunzip, Inflate } from "fflate";
import { limits, pastLimit } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Chunks } from "./chunks.ts";

/** Deflate expands at most about a thousandfold, so a step this small keeps memory bounded. */
const step = 16_384;
const crcTable = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function updateCrc(before: number, bytes: Uint8Array): number {
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = crcTable[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc;
}

export const damaged = (name: string): Refusal =>
  new Refusal(`${name} is damaged or incomplete and cannot be unpacked. Download or copy it again.`);

/** Unpacks gzip or bare deflate piece by piece, with the checksum and the bound on size that fflate leaves out. */
export class Inflater {
  private readonly stream: Gunzip | Inflate;
  private readonly name: string;
  private readonly packedSize: number;
  private pieces: Uint8Array[] = [];
  /** The last bytes before any zeros at the end, and the number of those zeros. */
  private tail: number[] = [];
  private zeros = 0;
  private hasStopped = false;
  private memberSize = 0;
  private read = 0;
  private written = 0;
  private crc = 0;

  constructor(format: "gzip" | "deflate", name: string, packedSize: number) {
    this.name = name;
    this.packedSize = packedSize;
    const take = (piece: Uint8Array) => {
      this.crc = updateCrc(this.crc, piece);
      this.written += piece.length;
      this.memberSize += piece.length;
      if (piece.length) this.pieces.push(piece);
    };
    this.stream = format === "gzip" ? new Gunzip(take) : new Inflate(take);
    if (this.stream instanceof Gunzip) {
      this.stream.onmember = () => {
        [this.crc, this.memberSize] = [0, 0];
      };
    }
  }

  *push(bytes: Uint8Array): Generator<Uint8Array> {
    const end = bytes.findLastIndex(Boolean) + 1;
    if (end) {
      const gap = Array<number>(Math.min(8, this.zeros)).fill(0);
      this.tail = [...this.tail, ...gap, ...bytes.subarray(Math.max(0, end - 8), end)].slice(-8);
    }
    this.zeros = (end ? 0 : this.zeros) + bytes.length - end;
    for (let at = 0; at < bytes.length && !this.hasStopped; at += step) {
      const part = bytes.subarray(at, at + step);
      this.read += part.length;
      try {
        this.stream.push(part);
      } catch {
        // Either damage or the zeros with which tar pads its output; the checksum tells which.
        this.hasStopped = true;
      }
      // No real table packs so tightly over so long a stretch, so a bomb need not be unpacked to be known.
      const ratio = this.written / this.read;
      const isSuspect = (this.written > 2e6 && ratio > 600) || (this.written > 4e8 && ratio > 50);
      const expected = isSuspect ? ratio * this.packedSize : this.written;
      if (expected > limits.bytes.most) throw pastLimit("bytes", this.name);
      yield* this.pieces.splice(0);
    }
  }

  /** Checks against a zip directory's checksum, or else the one that ends the gzip stream. A cut stream fails here. */
  finish(zipCrc?: number): void {
    const trailer = [this.crc, this.memberSize].flatMap((word) => [0, 8, 16, 24].map((bit) => (word >>> bit) & 255));
    const length = trailer.findLastIndex(Boolean) + 1;
    const endsWell =
      this.zeros >= 8 - length && trailer.slice(0, length).every((byte, i) => byte === this.tail.at(i - length));
    // An empty last member's trailer is all zeros, so it vouches for nothing after a stop.
    const isVouched = endsWell && !(this.hasStopped && length === 0);
    if (zipCrc === undefined ? !isVouched : (zipCrc | 0) !== this.crc) throw damaged(this.name);
  }
}

/** A zip member comes with its checksum; a gzip stream carries its own. */
export async function* inflated(chunks: Chunks, name: string, packedSize: number, zipCrc?: number): Chunks {
  const inflater = new Inflater(zipCrc === undefined ? "gzip" : "deflate", name, packedSize);
  for await (const chunk of chunks) yield* inflater.push(chunk);
  inflater.finish(zipCrc);
}
