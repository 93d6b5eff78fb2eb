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
  private tail: number[] = [];
  private read = 0;
  private written = 0;
  private crc = 0;

  constructor(format: "gzip" | "deflate", name: string, packedSize: number) {
    this.name = name;
    this.packedSize = packedSize;
    const take = (piece: Uint8Array) => {
      this.crc = updateCrc(this.crc, piece);
      this.written += piece.length;
      if (piece.length) this.pieces.push(piece);
    };
    this.stream = format === "gzip" ? new Gunzip(take) : new Inflate(take);
    if (this.stream instanceof Gunzip) {
      this.stream.onmember = () => {
        this.crc = 0;
      };
    }
  }

  *push(bytes: Uint8Array): Generator<Uint8Array> {
    this.tail = [...this.tail, ...bytes.subarray(-8)].slice(-8);
    for (let at = 0; at < bytes.length; at += step) {
      const part = bytes.subarray(at, at + step);
      this.read += part.length;
      try {
        this.stream.push(part);
      } catch {
        throw damaged(this.name);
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
  finish(crc = this.tail.slice(0, 4).reduceRight((sum, byte) => (sum << 8) | byte, 0)): void {
    if ((crc | 0) !== this.crc) throw damaged(this.name);
  }
}

/** A zip member comes with its checksum; a gzip stream carries its own. */
export async function* inflated(chunks: Chunks, name: string, packedSize: number, zipCrc?: number): Chunks {
  const inflater = new Inflater(zipCrc === undefined ? "gzip" : "deflate", name, packedSize);
  for await (const chunk of chunks) yield* inflater.push(chunk);
  inflater.finish(zipCrc);
}
