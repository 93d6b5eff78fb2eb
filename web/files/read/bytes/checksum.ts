import { bytesIn, type Contents } from "../source.ts";
import { chunksOf } from "./chunks.ts";

/** The built-in digest is many times faster, but needs the whole file in memory, and a page served over HTTP lacks it. */
async function digest(blob: Contents): Promise<Uint8Array> {
  if (blob.size <= 64e6 && globalThis.crypto?.subtle) {
    return new Uint8Array(await crypto.subtle.digest("SHA-256", await bytesIn(blob)));
  }
  const hash = (await import("@noble/hashes/sha2")).sha256.create();
  for await (const chunk of chunksOf(blob)) hash.update(chunk);
  return hash.digest();
}

export async function sha256(blob: Contents): Promise<string> {
  return Array.from(await digest(blob), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
