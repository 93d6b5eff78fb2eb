// A user's program: opens the files and runs one job through the built package. Prints the seconds of each round.
import { openAsBlob } from "node:fs";
import { Engine, openFiles } from "nof1seq";

const { job, input, settings, sides, workers, rounds = 1 } = JSON.parse(process.argv[2]);
// With the cache on, a second round would rerun no method.
const engine = new Engine({ workers, cacheBytes: rounds > 1 ? 0 : undefined });
engine.warmUp();
const paths = [input.counts, input.sheet].filter(Boolean);
const { dataset } = await openFiles(
  await Promise.all(paths.map(async (path) => ({ path, blob: await openAsBlob(path) }))),
);

const seconds = [];
while (seconds.length < rounds) {
  const start = performance.now();
  await engine[job](dataset, settings, sides);
  seconds.push((performance.now() - start) / 1000);
}
engine.close();
console.log(JSON.stringify(seconds));
