import { type Endpoint, transfer, wrap } from "comlink";

/** All that differs between a browser's worker and Node's. */
export interface WorkerHandle {
  /** For Comlink, whose types the package does not pass on to its users. */
  endpoint: object;
  onDeath(listener: (cause: string) => void): void;
  terminate(): void;
}

/** The worker is gone, or its memory can no longer be trusted. The next task gets a fresh one. */
export class WorkerFailure extends Error {
  override name = "WorkerFailure";
}

type Operations = Record<string, (...args: never[]) => unknown>;

interface Task {
  name: string;
  args: unknown[];
  signal?: AbortSignal;
  handedOver: ArrayBuffer[];
  resolve(value: never): void;
  reject(cause: unknown): void;
}

interface Member {
  handle: WorkerHandle;
  remote: Record<string, (...args: unknown[]) => Promise<unknown>>;
  task?: Task;
}

/** A cancelled task that ends this soon keeps its worker, so that dragging a slider does not restart them all. */
const graceMilliseconds = 300;

/** WebAssembly never gives memory back, so a worker that was handed this much is replaced afterwards. */
const bytesToRetire = 64e6;

/** Runs named operations on plain workers, first come first served. */
export class Pool<Api extends Operations> {
  readonly size: number;
  readonly #spawn: () => WorkerHandle;
  readonly #members = new Set<Member>();
  readonly #watched = new WeakSet<AbortSignal>();
  #queue: Task[] = [];

  constructor(spawn: () => WorkerHandle, size: number) {
    this.#spawn = spawn;
    this.size = size;
  }

  /** The buffers in `handedOver` move to the worker, and can no longer be used here. */
  run<Name extends keyof Api & string>(
    name: Name,
    args: Parameters<Api[Name]>,
    signal?: AbortSignal,
    handedOver: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (signal && !this.#watched.has(signal)) {
        this.#watched.add(signal);
        signal.addEventListener("abort", () => this.#cancel(signal), { once: true });
      }
      this.#queue.push({ name, args, signal, handedOver, resolve, reject });
      this.#dispatch();
    });
  }

  /** Starts the workers ahead of their first task. */
  warmUp(): void {
    while (this.#members.size < this.size) this.#recruit();
  }

  close(): void {
    const cause = new DOMException("The engine was closed.", "AbortError");
    for (const task of this.#queue.splice(0)) task.reject(cause);
    for (const member of this.#members) this.#dismiss(member, cause);
  }

  #recruit(): Member {
    const handle = this.#spawn();
    const member: Member = { handle, remote: wrap(handle.endpoint as Endpoint) };
    handle.onDeath((cause) => this.#dismiss(member, new WorkerFailure(`A worker stopped: ${cause}`)));
    this.#members.add(member);
    return member;
  }

  #dismiss(member: Member, cause: unknown): void {
    if (!this.#members.delete(member)) return;
    member.handle.terminate();
    member.task?.reject(cause);
    this.#dispatch();
  }

  #cancel(signal: AbortSignal): void {
    for (const task of this.#queue) if (task.signal === signal) task.reject(signal.reason);
    this.#queue = this.#queue.filter((task) => task.signal !== signal);
    for (const member of this.#members) {
      const { task } = member;
      if (task?.signal !== signal) continue;
      task.reject(signal.reason);
      setTimeout(() => member.task === task && this.#dismiss(member, signal.reason), graceMilliseconds);
    }
  }

  #dispatch(): void {
    while (this.#queue.length > 0) {
      const idle = [...this.#members].find((member) => !member.task);
      if (!idle && this.#members.size >= this.size) return;
      void this.#start(idle ?? this.#recruit(), this.#queue.shift() as Task);
    }
  }

  async #start(member: Member, task: Task): Promise<void> {
    member.task = task;
    const bytes = task.handedOver.reduce((sum, { byteLength }) => sum + byteLength, 0);
    try {
      if (bytes > 0) transfer(task.args[0], task.handedOver);
      task.resolve((await member.remote[task.name](...task.args)) as never);
    } catch (error) {
      if (error instanceof Error && error.name === "WorkerFailure") this.#dismiss(member, error);
      task.reject(error);
    }
    member.task = undefined;
    if (bytes > bytesToRetire) this.#dismiss(member, undefined);
    this.#dispatch();
  }
}
