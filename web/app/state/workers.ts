import { handleOf } from "../../engine/browser-worker.ts";
import { Engine } from "../../engine/engine.ts";
import { Pool } from "../../engine/pool.ts";
import type { fileOperations } from "./file-operations.ts";
import FileWorker from "./file-worker.ts?worker&inline";

export const engine = new Engine();

/** Reads and writes files, so that a large one never holds up the page. */
export const filePool = new Pool<typeof fileOperations>(() => handleOf(new FileWorker()), 1);
