import { expose } from "comlink";
import { fileOperations } from "./file-operations.ts";

expose(fileOperations);
