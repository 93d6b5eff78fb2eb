function bytesIn(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength + 100;
  if (typeof value !== "object" || !value) return 16;
  return Object.values(value).reduce<number>((sum, part) => sum + bytesIn(part), 16);
}

/** Keeps the most recently used results, up to a limit in bytes. */
export class Cache {
  readonly limit: number;
  readonly #entries = new Map<string, { value: unknown; bytes: number }>();
  readonly #ids = new WeakMap<object, number>();
  readonly #latest = new Map<string, { key: string; value: unknown }>();
  #bytes = 0;
  #nextId = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** Stands for an input in a key. Inputs are never changed in place, so identity is enough. */
  idOf(input: object): number {
    if (!this.#ids.has(input)) this.#ids.set(input, this.#nextId++);
    return this.#ids.get(input) as number;
  }

  /** Nothing is kept when `compute` fails or is cancelled, or when its value is not worth keeping. */
  async through<T>(keyParts: unknown[], compute: () => Promise<T>, isWorthKeeping = (_value: T) => true): Promise<T> {
    const key = JSON.stringify(keyParts);
    let entry = this.#entries.get(key);
    if (!entry) {
      const value = await compute();
      if (!isWorthKeeping(value)) return value;
      entry = { value, bytes: bytesIn(value) };
    }
    this.#drop(key);
    this.#entries.set(key, entry);
    this.#bytes += entry.bytes;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= this.limit) break;
      this.#drop(oldest);
    }
    return entry.value as T;
  }

  /** Keeps one value for the slot, whatever the limit: for what every part of a job asks for again. */
  async latest<T>(slot: string, keyParts: unknown[], compute: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(keyParts);
    const kept = this.#latest.get(slot);
    if (kept?.key === key) return kept.value as T;
    const value = await compute();
    this.#latest.set(slot, { key, value });
    return value;
  }

  #drop(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }
}
