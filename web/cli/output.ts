import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../model/refusal.ts";

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats && `${stats.dev}:${stats.ino}`;
}

/** Collects a run's files out of sight and moves them into place together, so that no result is half written. */
export class Output {
  readonly #folder: string;
  readonly #inputs: Set<string | undefined>;
  readonly #names: string[] = [];
  readonly #firstMade: string | undefined;
  readonly #staging: string;

  constructor(folder: string, inputs: string[]) {
    this.#folder = resolve(folder);
    this.#inputs = new Set(inputs.filter((path) => existsSync(path)).map(identityOf));
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Refusal(`${folder} is a file. --out takes a folder.`);
    }
    this.#firstMade = mkdirSync(this.#folder, { recursive: true });
    this.#staging = mkdtempSync(join(this.#folder, ".nof1seq-"));
    process.once("exit", () => this.#tidy());
  }

  add(name: string, content: string | Uint8Array): void {
    const target = join(this.#folder, name);
    if (this.#inputs.has(identityOf(target))) {
      throw new Refusal(`The result would overwrite the input ${target}. Choose another folder with --out.`);
    }
    if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Refusal(`The folder ${target} is in the way of a result. Choose another folder with --out.`);
    }
    mkdirSync(dirname(join(this.#staging, name)), { recursive: true });
    writeFileSync(join(this.#staging, name), content);
    this.#names.push(name);
  }

  get names(): string[] {
    return this.#names.toSorted();
  }

  /** Files that an earlier run wrote here and this one will not replace. They could be taken for this run's. */
  leftovers(): string[] {
    try {
      const earlier: string[] = JSON.parse(readFileSync(join(this.#folder, "run.json"), "utf8")).outputs;
      const replaced = new Set(this.#names);
      return earlier.filter((name) => !replaced.has(name) && existsSync(join(this.#folder, name)));
    } catch {
      return [];
    }
  }

  /** Never waits, so that Ctrl-C cannot fall between two files. Whatever needs space on the disk is done first. */
  publish(): void {
    for (const name of this.#names) mkdirSync(dirname(join(this.#folder, name)), { recursive: true });
    for (const name of this.#names) renameSync(join(this.#staging, name), join(this.#folder, name));
  }

  #tidy(): void {
    rmSync(this.#staging, { recursive: true, force: true });
    try {
      for (let folder = this.#folder; this.#firstMade && folder.startsWith(this.#firstMade); folder = dirname(folder)) {
        rmdirSync(folder);
      }
    } catch {
      // It holds results, so it stays.
    }
  }
}
