import { handleOf } from "./browser-worker.ts";
import type { WorkerHandle } from "./pool.ts";
import CoreWorker from "./worker.browser.ts?worker&inline";

export const processors = (): number => navigator.hardwareConcurrency || 2;

export const spawn = (): WorkerHandle => handleOf(new CoreWorker());
