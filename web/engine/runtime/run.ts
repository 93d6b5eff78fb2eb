import type { Settings } from "../../settings/schema.ts";
import { Cache } from "./cache.ts";
import type { Operations } from "./operations.ts";
import type { Pool } from "./pool.ts";

export interface Progress {
  /** Methods run so far, out of those planned. */
  done: number;
  total: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** One job in progress: its settings, its share of the pool and the cache, and its progress. */
export class Run {
  readonly settings: Settings;
  readonly cache: Cache;
  readonly #pool: Pool<Operations>;
  readonly #options: RunOptions;
  readonly #seconds: Record<string, number> = {};
  #progress: Progress = { done: 0, total: 0 };

  constructor(pool: Pool<Operations>, cache: Cache, settings: Settings, options: RunOptions) {
    this.#pool = pool;
    this.cache = cache;
    this.settings = settings;
    this.#options = options;
  }

  call<Name extends keyof Operations>(name: Name, ...args: Parameters<Operations[Name]>) {
    return this.#pool.run(name, args, this.#options.signal);
  }

  /** The same, giving up some arrays of the arguments to the worker. */
  handOver<Name extends keyof Operations>(
    arrays: ArrayBufferView[],
    name: Name,
    ...args: Parameters<Operations[Name]>
  ) {
    const buffers = arrays.map(({ buffer }) => buffer as ArrayBuffer);
    return this.#pool.run(name, args, this.#options.signal, buffers);
  }

  idsOf(inputs: readonly object[]): number[] {
    return inputs.map((input) => this.cache.idOf(input));
  }

  /** Works through the items a few at a time: enough to keep every worker busy, without holding them all. */
  async each<Item, Result>(
    items: readonly Item[],
    work: (item: Item, index: number) => Promise<Result>,
  ): Promise<Result[]> {
    const results = new Array<Result>(items.length);
    const entries = items.entries();
    const lane = async () => {
      for (const [index, item] of entries) {
        this.#options.signal?.throwIfAborted();
        results[index] = await work(item, index);
      }
    };
    await Promise.all(Array.from({ length: this.#pool.size + 1 }, lane));
    return results;
  }

  /** For a job within this one, with progress and times of its own. */
  child({ cached = true, settings = this.settings } = {}): Run {
    return new Run(this.#pool, cached ? this.cache : new Cache(0), settings, { signal: this.#options.signal });
  }

  expectMethods(count: number): void {
    this.#report(0, count);
  }

  methodsDone(seconds: Record<string, number>): void {
    for (const [id, time] of Object.entries(seconds)) this.#seconds[id] = (this.#seconds[id] ?? 0) + time;
    this.#report(Object.keys(seconds).length, 0);
  }

  /** Time in each method so far. */
  get seconds(): Record<string, number> {
    return Object.fromEntries(Object.entries(this.#seconds).sort());
  }

  #report(done: number, total: number): void {
    this.#progress = { done: this.#progress.done + done, total: this.#progress.total + total };
    if (!this.#options.signal?.aborted) this.#options.onProgress?.(this.#progress);
  }
}
