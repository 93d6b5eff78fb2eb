import { openAsBlob, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Role, Source } from "../files/read/source.ts";
import { Refusal } from "../model/refusal.ts";

export interface DiskSource extends Source {
  /** Where it is on this computer. */
  location: string;
}

async function sourceAt(location: string, path: string, role?: Role): Promise<DiskSource> {
  return { location, path, role, blob: await openAsBlob(location) };
}

/** A file, or every file under a folder. */
export async function sourcesAt(path: string, role?: Role): Promise<DiskSource[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`${path}: there is no such file or folder.`);
  if (stats.isFile()) return [await sourceAt(path, path, role)];
  if (!stats.isDirectory()) throw new Refusal(`${path} is a pipe or a device. Save it as a file first.`);
  const inside = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  const files = inside.filter((name) => statSync(join(path, name), { throwIfNoEntry: false })?.isFile());
  if (files.length === 0) throw new Refusal(`${path}: this folder holds no files.`);
  // Named as the page names a dropped folder's files, so that both give the same samples.
  const folder = basename(resolve(path));
  return Promise.all(files.map((name) => sourceAt(join(path, name), join(folder, name).replaceAll("\\", "/"), role)));
}
