import { createHash } from "node:crypto";
import { lstatSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

/** A simulation has a record of its own, so that an analysis in the same folder leaves its files alone. */
export const recordNames = { analysis: "run.json", simulation: "simulation.json" } as const;
export type RunKind = keyof typeof recordNames;

/** Begins the name of the folder that holds a run's files until all are written. */
export const stagingPrefix = ".nof1seq-";

export const checksumOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

const recordSchema = v.object({
  version: v.string(),
  job: v.string(),
  link: v.string(),
  outputs: v.array(v.string()),
  checksums: v.optional(v.record(v.string(), v.string())),
});

/** What stands at a path. A link is not followed. */
export const entryAt = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** The folders that lead to `a/b/c`, outermost first: `a` and `a/b`. */
export const foldersOf = (name: string): string[] => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));

/** Anyone can edit a record, so a name counts only if it leads through real folders to a plain file below it. */
function isFileInside(folder: string, name: string): boolean {
  if (name.split("/").some((part) => /^\.{0,2}$|[\\:\0]/.test(part))) return false;
  try {
    const isReached = foldersOf(name).every((each) => lstatSync(join(folder, each)).isDirectory());
    return isReached && lstatSync(join(folder, name)).isFile();
  } catch {
    return false;
  }
}

/** The files that an earlier run recorded as its own. */
export class Manifest {
  /** Those that are still there, without the record itself. */
  readonly names: Set<string>;
  readonly #folder: string;
  readonly #checksums: Record<string, string> | undefined;
  readonly #writtenAt: number;
  /** When each file that matched its checksum was last touched, which spares reading it twice. */
  readonly #verified = new Map<string, number>();

  /** Undefined when the folder has no record, or has a damaged or foreign file of that name. */
  static read(folder: string, kind: RunKind): Manifest | undefined {
    const path = join(folder, recordNames[kind]);
    try {
      const entry = lstatSync(path);
      if (!entry.isFile()) return undefined;
      return new Manifest(folder, v.parse(recordSchema, JSON.parse(readFileSync(path, "utf8"))), entry.mtimeMs);
    } catch {
      return undefined;
    }
  }

  private constructor(folder: string, { outputs, checksums }: v.InferOutput<typeof recordSchema>, writtenAt: number) {
    this.names = new Set(outputs.filter((name) => isFileInside(folder, name)));
    this.#folder = folder;
    this.#checksums = checksums;
    this.#writtenAt = writtenAt;
  }

  /** Whether the file is as the run left it. One that has been edited since is the user's. */
  isIntact(name: string): boolean {
    if (!this.names.has(name) || !isFileInside(this.#folder, name)) return false;
    const path = join(this.#folder, name);
    const { mtimeMs, ctimeMs } = lstatSync(path);
    // Release 0.1.0 recorded names only. It wrote the record last, so a newer file has been edited.
    if (!this.#checksums) return mtimeMs <= this.#writtenAt;
    if (this.#verified.get(name) === ctimeMs) return true;
    if (checksumOf(readFileSync(path)) !== this.#checksums[name]) return false;
    this.#verified.set(name, ctimeMs);
    return true;
  }
}
