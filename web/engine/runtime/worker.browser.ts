import { fromBase64 } from "@exodus/bytes/base64.js";
import { expose } from "comlink";
import { ungzip } from "pako";
import { servedOperations } from "./serve.ts";

expose(servedOperations((text) => ungzip(fromBase64(text))));
