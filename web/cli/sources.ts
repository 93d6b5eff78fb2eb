import { openAsBlob, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Role, Source } from "../files/read/source.ts";
import { Refusal } from "../model/refusal.ts";
import { Manifest, recordNames, stagingPrefix } from "./manifest.ts";

export interface DiskSource extends Source {
  /** Where it is on this computer. */
  location: string;
}

async function sourceAt(location: string, path: string, role?: Role): Promise<DiskSource> {
  return { location, path, role, blob: await openAsBlob(location) };
}

/** A record and the results that it lists. What a simulation wrote is there to be read, so only its record counts. */
function recordedBy(root: string, name: string): string[] {
  const folder = dirname(name);
  if (basename(name) === recordNames.simulation) return Manifest.read(join(root, folder), "simulation") ? [name] : [];
  const manifest = basename(name) === recordNames.analysis && Manifest.read(join(root, folder), "analysis");
  return manifest ? [name, ...[...manifest.names].map((output) => join(folder, output))] : [];
}

function withoutResults(root: string, names: string[]): string[] {
  const results = new Set(names.flatMap((name) => recordedBy(root, name)));
  const isStaged = (name: string) => (sep + dirname(name)).includes(sep + stagingPrefix);
  return names.filter((name) => !results.has(name) && !isStaged(name));
}

/** A file, or every file under a folder but for our own results. */
export async function sourcesAt(path: string, role?: Role): Promise<DiskSource[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`${path}: there is no such file or folder.`);
  if (stats.isFile()) return [await sourceAt(path, path, role)];
  if (!stats.isDirectory()) throw new Refusal(`${path} is a pipe or a device. Save it as a file first.`);
  const inside = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  const all = inside.filter((name) => statSync(join(path, name), { throwIfNoEntry: false })?.isFile());
  if (all.length === 0) throw new Refusal(`${path}: this folder holds no files.`);
  const files = withoutResults(path, all);
  if (files.length === 0) throw new Refusal(`${path}: this folder holds only the results of an earlier run.`);
  // Named as the page names a dropped folder's files, so that both give the same samples.
  const folder = basename(resolve(path));
  return Promise.all(files.map((name) => sourceAt(join(path, name), join(folder, name).replaceAll("\\", "/"), role)));
}
