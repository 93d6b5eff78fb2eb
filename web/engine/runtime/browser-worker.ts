import type { WorkerHandle } from "./pool.ts";

export function handleOf(worker: Worker): WorkerHandle {
  return {
    endpoint: worker,
    onDeath(listener) {
      worker.addEventListener("error", (event) => listener(event.message || "it could not start."));
      worker.addEventListener("messageerror", () => listener("its answer did not fit in memory."));
    },
    terminate: () => worker.terminate(),
  };
}
