import { MessageChannel, Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { Cache } from "../../web/engine/runtime/cache.ts";
import { servedOperations } from "../../web/engine/runtime/serve.ts";
import { spawn } from "../../web/engine/runtime/spawn.node.ts";
import { Engine } from "../../web/index.ts";
import { notesOf, sharedEngine, textOfTables } from "../support/engine.ts";

const engine = sharedEngine();
const recipe = { example: "few-changes", genes: 800, replicates: 4 };
let dataset;
let expected;
beforeAll(async () => {
  dataset = (await engine.simulate(recipe)).dataset;
  expected = textOfTables(await engine.study(dataset));
});

function engineWith(options, spawnWorker) {
  const own = new Engine(options, spawnWorker);
  onTestFinished(() => own.close());
  return own;
}

test("any number of workers, with or without a cache, gives the same bytes", async () => {
  for (const options of [{ workers: 1 }, { workers: 3, cacheBytes: 0 }]) {
    expect(textOfTables(await engineWith(options).study(dataset))).toEqual(expected);
  }
});

test("cancelling at any moment rejects the job and spoils nothing for the next", async () => {
  const own = engineWith({ workers: 2 });
  for (let moment = 0; moment < 14; moment += 3) {
    const stop = new AbortController();
    const onProgress = ({ done }) => done >= moment && stop.abort();
    await expect(own.study(dataset, {}, { signal: stop.signal, onProgress })).rejects.toMatchObject({
      name: "AbortError",
    });
  }
  expect(textOfTables(await own.study(dataset))).toEqual(expected);
});

/** An engine whose workers die on one method, until they are spared. */
function dyingOn(method) {
  let isDoomed = true;
  const own = engineWith({ workers: 2 }, () => {
    const handle = spawn();
    const postMessage = (message, transfers) => {
      if (isDoomed && message.argumentList?.[0]?.value?.method === method) handle.terminate();
      else handle.endpoint.postMessage(message, transfers);
    };
    return { ...handle, endpoint: { ...handle.endpoint, postMessage } };
  });
  const spare = () => {
    isDoomed = false;
  };
  return { own, spare };
}

test("a worker that dies fails its own task alone, and the failure is not remembered", async () => {
  const { own, spare } = dyingOn("deseq");
  const { methods } = await own.compare(dataset);
  expect(methods.filter(({ failure }) => failure).map(({ id, failure }) => [id, failure])).toEqual([
    ["deseq", expect.stringContaining("A worker stopped")],
  ]);
  spare();
  expect((await own.compare(dataset)).methods.filter(({ failure }) => failure)).toEqual([]);
});

test("a cohort does not remember that failure either", async () => {
  const patients = (await engine.simulate({ example: "cohort", genes: 800, replicates: 3 })).dataset;
  const { own, spare } = dyingOn("adaptive");
  expect(notesOf(await own.cohort(patients)).join()).toContain("A worker stopped");
  spare();
  expect(textOfTables(await own.cohort(patients))).toEqual(textOfTables(await engine.cohort(patients)));
});

test("a worker that runs out of memory gives a named error, and the next job runs", async () => {
  let isStarved = true;
  const starved = () => {
    if (!isStarved) return spawn();
    const worker = new Worker("const hoard = []; for (;;) hoard.push(new Array(1e5).fill(0.5));", {
      eval: true,
      resourceLimits: { maxOldGenerationSizeMb: 16 },
    });
    return {
      endpoint: nodeEndpoint(worker),
      onDeath: (listener) => worker.on("error", ({ message }) => listener(message)),
      terminate: () => worker.terminate(),
    };
  };
  const own = engineWith({ workers: 1 }, starved);
  await expect(own.study(dataset)).rejects.toThrow(/A worker stopped.*memory/);
  isStarved = false;
  expect(textOfTables(await own.study(dataset))).toEqual(expected);
});

test("a method that ran out of the core's memory is tried again", async () => {
  let isFull = true;
  const inThisThread = () => {
    const { port1, port2 } = new MessageChannel();
    const operations = servedOperations((text) => gunzipSync(Buffer.from(text, "base64")));
    const runMethod = async (...args) => {
      const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow");
      if (isFull)
        grow.mockImplementation(() => {
          throw new RangeError("The memory cannot grow.");
        });
      return operations.runMethod(...args).finally(() => grow.mockRestore());
    };
    expose(
      new Proxy({}, { get: (_, name) => (name === "runMethod" ? runMethod : operations[name]) }),
      nodeEndpoint(port1),
    );
    return { endpoint: nodeEndpoint(port2), onDeath() {}, terminate: () => port1.close() };
  };
  const large = (await engine.simulate({ example: "patient", genes: 100_000, depth: 1e8 })).dataset;
  const own = engineWith({ workers: 1 }, inThisThread);
  const failure = async () => (await own.compare(large, { methods: ["adaptive"] })).methods[0].failure;
  expect(await failure()).toBe("There was not enough memory.");
  isFull = false;
  expect(await failure()).toBe("");
});

test("the cache forgets the least recently used first", async () => {
  const cache = new Cache(2500);
  const computed = [];
  for (const key of ["a", "b", "a", "c", "a", "b"]) {
    await cache.through([key], async () => computed.push(key) && new Uint8Array(1000));
  }
  expect(computed).toEqual(["a", "b", "c", "b"]);
});
