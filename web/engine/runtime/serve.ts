import { transfer } from "comlink";
import createCore from "../../../build/wasm/core.mjs";
import packedCore from "../../../build/wasm/core.packed.txt?raw";
import { Refusal } from "../../model/refusal.ts";
import type { Core } from "./core.ts";
import { type Operations, operationsOn } from "./operations.ts";
import { WorkerFailure } from "./pool.ts";

/** A C++ exception is not an Error and cannot leave the worker as it is. */
function explain(core: Core, thrown: unknown): unknown {
  if (thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError) {
    return new WorkerFailure(`A worker stopped: ${thrown.message}`);
  }
  if (thrown instanceof Error) return thrown;
  const [type, message]: string[] = core.getExceptionMessage(thrown);
  core.decrementExceptionRefcount(thrown);
  return type === "std::bad_alloc" ? new WorkerFailure("There was not enough memory.") : new Refusal(message);
}

/** Large arrays move to the other thread, where a copy would hold up the page. */
function largeBuffers(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    if (value.byteLength > 16_384) found.add(value.buffer as ArrayBuffer);
  } else if (typeof value === "object" && value) {
    for (const part of Object.values(value)) largeBuffers(part, found);
  }
  return found;
}

/** Answers at once, and runs each operation when the core has loaded. */
export function servedOperations(unpack: (gzippedBase64: string) => Promise<BufferSource> | BufferSource): Operations {
  const loading = Promise.resolve(unpack(packedCore))
    // With a place of our own named, the loader looks for no file.
    .then((wasmBinary) => createCore({ wasmBinary, locateFile: (name: string) => name }))
    .then((core) => ({ core, operations: operationsOn(core) }));
  const serve = async (name: keyof Operations, args: unknown[]) => {
    const { core, operations } = await loading;
    try {
      const result: unknown = Reflect.apply(operations[name], undefined, args);
      return typeof result === "object" && result ? transfer(result, [...largeBuffers(result)]) : result;
    } catch (thrown) {
      throw explain(core, thrown);
    }
  };
  return new Proxy({} as Operations, {
    get:
      (_, name: keyof Operations) =>
      (...args: unknown[]) =>
        serve(name, args),
  });
}
