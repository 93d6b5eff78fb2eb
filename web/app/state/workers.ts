import { Engine } from "../../engine/engine.ts";
import { handleOf } from "../../engine/runtime/browser-worker.ts";
import { Pool } from "../../engine/runtime/pool.ts";
import type { fileOperations } from "./file-operations.ts";
import FileWorker from "./file-worker.ts?worker&inline";

export const engine = new Engine();

/** Reads and writes files, so that a large one never holds up the page. */
export const filePool = new Pool<typeof fileOperations>(() => handleOf(new FileWorker()), 1);
