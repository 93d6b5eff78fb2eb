import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { servedOperations } from "./serve.ts";

expose(servedOperations(), nodeEndpoint(parentPort as never));
