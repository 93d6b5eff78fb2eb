import { parentPort } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { servedOperations } from "./serve.ts";

expose(
  servedOperations((text) => gunzipSync(Buffer.from(text, "base64"))),
  nodeEndpoint(parentPort as never),
);
