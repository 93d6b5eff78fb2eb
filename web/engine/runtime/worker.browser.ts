import { expose } from "comlink";
import { servedOperations } from "./serve.ts";

expose(servedOperations());
