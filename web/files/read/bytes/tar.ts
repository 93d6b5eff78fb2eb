import { createTarDecoder } from "modern-tar";
import { isRefusal } from "../../../model/refusal.ts";
import { type Chunks, damaged } from "./chunks.ts";

/** Not every browser lets a stream be iterated. */
async function* itemsOf<T>(stream: ReadableStream<T>, archive: string): AsyncGenerator<T> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    throw isRefusal(error) ? error : damaged(archive);
  } finally {
    reader.releaseLock();
  }
}

/** A tar archive's files in order. Each must be read, as far as it is wanted, before the next is asked for. */
export async function* tarMembers(
  chunks: Chunks,
  archive: string,
): AsyncGenerator<{ name: string; size: number; chunks: Chunks }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const bytes = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  for await (const { header, body } of itemsOf(bytes.pipeThrough(createTarDecoder({ strict: true })), archive)) {
    const content = itemsOf(body, archive);
    const kept = { [Symbol.asyncIterator]: () => ({ next: () => content.next() }) };
    if (header.type === "file") yield { name: header.name.replace(/^\.\//, ""), size: header.size, chunks: kept };
    while (!(await content.next()).done);
  }
}
