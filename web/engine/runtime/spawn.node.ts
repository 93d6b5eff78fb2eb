import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { WorkerHandle } from "./pool.ts";

export const processors = availableParallelism;

export function spawn(): WorkerHandle {
  // The parent's flags, such as --input-type, are not meant for a worker.
  const worker = new Worker(createRequire(import.meta.url).resolve("#node-worker"), { execArgv: [] });
  return {
    endpoint: nodeEndpoint(worker as never),
    onDeath(listener) {
      worker.on("error", (error) => listener(error.message));
      worker.on("exit", () => listener("it ended without an answer."));
    },
    terminate: () => void worker.terminate(),
  };
}
