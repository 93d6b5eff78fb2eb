import { existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../model/refusal.ts";
import { listed } from "../model/wording.ts";
import type { Flags } from "./flags.ts";
import { checksumOf, entryAt, foldersOf, Manifest, type RunKind, recordNames, stagingPrefix } from "./manifest.ts";

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats && `${stats.dev}:${stats.ino}`;
}

/** Takes folders innermost first, and stops at one that holds something. */
function removeWhileEmpty(folders: string[]): void {
  try {
    for (const folder of folders) rmdirSync(folder);
  } catch {
    // It is in use, and so are those around it.
  }
}

const elsewhere = "Choose another folder with --out";

/**
 * Collects a run's files out of sight and moves them into place together, so that no result is half written. They take
 * the place of the last such run's files, and of nothing else unless `--replace` is given.
 */
export class Output {
  readonly #folder: string;
  readonly #kind: RunKind;
  readonly #replaces: boolean;
  readonly #earlier: Manifest | undefined;
  readonly #inputs: Set<string>;
  readonly #checksums = new Map<string, string>();
  readonly #staging: string;

  constructor(folder: string, kind: RunKind, inputs: string[], { settings, replace = false }: Flags) {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Refusal(`${folder} is a file. --out takes a folder.`);
    }
    this.#folder = resolve(folder);
    this.#kind = kind;
    this.#replaces = replace;
    this.#earlier = Manifest.read(this.#folder, kind);
    this.#inputs = new Set(inputs.flatMap((path) => identityOf(path) ?? []));
    // A run that is repeated from its own record writes that record anew.
    const settingsFile = settings && existsSync(settings) && identityOf(settings);
    const ownRecord = this.#earlier && identityOf(this.#pathOf(recordNames[kind]));
    if (settingsFile && settingsFile !== ownRecord) this.#inputs.add(settingsFile);
    this.check([recordNames[kind]]);

    const firstMade = mkdirSync(this.#folder, { recursive: true });
    const made: string[] = [];
    for (let each = this.#folder; firstMade && each.startsWith(firstMade); each = dirname(each)) made.push(each);
    this.#staging = mkdtempSync(join(this.#folder, stagingPrefix));
    process.once("exit", () => {
      rmSync(this.#staging, { recursive: true, force: true });
      removeWhileEmpty(made);
    });
  }

  /** Refuses unless files of these names may be written. */
  check(names: string[]): void {
    const taken = names.filter((name) => this.#isTaken(name));
    if (taken.length === 0 || this.#replaces) return;
    const described = taken.map((name) => (this.#earlier?.names.has(name) ? `${name} (edited since)` : name));
    throw new Refusal(
      `In ${this.#folder}, the result would overwrite what no earlier ${this.#kind} wrote: ${listed(described)}. ` +
        `${elsewhere}, or allow it with --replace.`,
    );
  }

  add(name: string, content: string | Uint8Array): void {
    this.check([name]);
    mkdirSync(dirname(join(this.#staging, name)), { recursive: true });
    writeFileSync(join(this.#staging, name), content);
    this.#checksums.set(name, checksumOf(content));
  }

  /**
   * Adds the record, and puts the files in place. Returns notes on what remains of the earlier run.
   * Never waits, so that Ctrl-C cannot fall between two files. Whatever needs space on the disk is done first.
   */
  publish(record: { version: string; job: string; link: string }): string[] {
    const outputs = [...this.#checksums.keys()].sort();
    const checksums = Object.fromEntries(outputs.map((name) => [name, this.#checksums.get(name)]));
    this.add(recordNames[this.#kind], `${JSON.stringify({ ...record, outputs, checksums }, null, 2)}\n`);
    const names = [...this.#checksums.keys()];
    // A file may have been saved there while the run went on.
    this.check(names);
    const stale = [...(this.#earlier?.names ?? [])].filter((name) => !this.#checksums.has(name));
    const removed = new Set(stale.filter((name) => this.#earlier?.isIntact(name) && !this.#isInput(name)));

    for (const name of names) mkdirSync(dirname(this.#pathOf(name)), { recursive: true });
    for (const name of removed) rmSync(this.#pathOf(name));
    for (const name of names) renameSync(join(this.#staging, name), this.#pathOf(name));
    for (const name of removed) removeWhileEmpty(foldersOf(name).reverse().map(this.#pathOf));

    const kept = stale.filter((name) => !removed.has(name));
    return kept.length > 0
      ? [`Kept from an earlier run, as edited or read, and no part of this one: ${listed(kept)}.`]
      : [];
  }

  readonly #pathOf = (name: string): string => join(this.#folder, name);

  #isInput(name: string): boolean {
    return this.#inputs.has(identityOf(this.#pathOf(name)) ?? "");
  }

  /** Whether a file of the user's has this name. Refuses what even `--replace` does not allow. */
  #isTaken(name: string): boolean {
    const blocked = foldersOf(name)
      .map(this.#pathOf)
      .find((path) => entryAt(path)?.isDirectory() === false);
    if (blocked) throw new Refusal(`${blocked} is a file or a link, where the result needs a folder. ${elsewhere}.`);
    const path = this.#pathOf(name);
    const entry = entryAt(path);
    if (!entry) return false;
    if (entry.isDirectory()) throw new Refusal(`The folder ${path} is in the way of a result. ${elsewhere}.`);
    if (this.#isInput(name)) throw new Refusal(`The result would overwrite the input ${path}. ${elsewhere}.`);
    return name === recordNames[this.#kind] ? !this.#earlier : !this.#earlier?.isIntact(name);
  }
}
