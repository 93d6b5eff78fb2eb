// node tests/fuzz/run.mjs SECONDS [TARGET...]: mutates each target's inputs for that long, and reports what broke.
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

// Node 20 does not run TypeScript by itself.
const vite = await createServer({
  configFile: false,
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const load = (name) => vite.ssrLoadModule(fileURLToPath(new URL(name, import.meta.url)));
const [{ targets }, { tryCase }] = await Promise.all([load("targets.ts"), load("mutate.ts")]);
const [seconds = "60", ...chosen] = process.argv.slice(2);
const firstCase = Number(process.env.FIRST_CASE ?? Date.now() % 1e9);

for (const name of chosen.length ? chosen : Object.keys(targets)) {
  if (!targets[name]) throw new Error(`The targets are ${Object.keys(targets).join(", ")}.`);
  const tally = { read: 0, refused: 0, failed: 0 };
  const causes = new Set();
  let slowest = { number: 0, ms: 0 };
  const deadline = Date.now() + 1000 * Number(seconds);
  for (let number = firstCase; Date.now() < deadline; number++) {
    const start = Date.now();
    try {
      tally[await tryCase(targets[name], number)]++;
    } catch (error) {
      tally.failed++;
      process.exitCode = 1;
      const cause = String(error.cause?.stack).split("\n", 3).join("\n");
      if (!causes.has(cause)) console.error(`${name}: ${error.message}\n${cause}`);
      causes.add(cause);
    }
    if (Date.now() - start > slowest.ms) slowest = { number, ms: Date.now() - start };
  }
  console.log(`${name} from case ${firstCase}:`, tally, `slowest: case ${slowest.number}, ${slowest.ms} ms`);
}
await vite.close();
