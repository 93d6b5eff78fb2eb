// In a page opened from disk, WebKit lets no worker read a Blob. So files stay with the page, which reads for the worker.
import { proxy, transfer } from "comlink";
import type { Source } from "../../files/read/source.ts";

type Read = (file: number, from: number, to: number) => Promise<ArrayBuffer>;

export type Loan = [files: (Omit<Source, "blob"> & { size: number })[], read: Read];

export const lend = (sources: Source[]): Loan => [
  sources.map(({ blob, ...source }) => ({ ...source, size: blob.size })),
  proxy<Read>(async (file, from, to) => {
    const bytes = await sources[file].blob.slice(from, to).arrayBuffer();
    return transfer(bytes, [bytes]);
  }),
];

export const borrowed = (...[files, read]: Loan): Source[] =>
  files.map(({ size, ...source }, file) => ({
    ...source,
    blob: { size, slice: (from, to) => ({ arrayBuffer: () => read(file, from, to) }) },
  }));
