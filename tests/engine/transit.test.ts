import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Pool } from "../../web/engine/runtime/pool.ts";
import { spawn } from "../../web/engine/runtime/spawn.node.ts";
import { compactCopy, evidenceBelow, wholeEvidence } from "../../web/engine/runtime/transit.ts";

test("a compact copy loses no digit, and is half the size for counts", () => {
  const values = fc.array(fc.oneof(fc.nat(), fc.nat(1000), fc.double()), { maxLength: 4 });
  fc.assert(
    fc.property(values, (some) => {
      expect([...compactCopy(Float64Array.from(some))]).toEqual(some);
    }),
    { seed: 1 },
  );
  expect(compactCopy(Float64Array.of(3, 16e6, Number.NaN)).byteLength).toBe(12);
});

test("sparse evidence makes the same calls at any cut within its reach", () => {
  const rates = fc.array(fc.oneof(fc.double({ min: 0, max: 1 }), fc.constant(0.25)));
  const callsOf = ({ fdr, direction }, cut) => Array.from(fdr, (rate, gene) => (rate < cut ? direction[gene] : 0));
  fc.assert(
    fc.property(rates, fc.double({ min: 0, max: 0.25, noNaN: true }), (some, cut) => {
      const evidence = { fdr: Float64Array.from(some), direction: Int8Array.from(some, (_, i) => (i % 2 ? 1 : -1)) };
      expect(callsOf(wholeEvidence(evidenceBelow(0.25, evidence)), cut)).toEqual(callsOf(evidence, cut));
    }),
    { seed: 1 },
  );
});

test.each([
  [1000, 1],
  [17e6, 2],
])("after %i values are handed over, the next task is on worker %i", async (length, workers) => {
  let spawned = 0;
  const pool = new Pool(() => ++spawned && spawn(), 1);
  onTestFinished(() => pool.close());
  const [changes, ballast] = [[Float32Array.of(1, 5), Float32Array.of(3, 7)], new Float32Array(length)];
  expect(await pool.run("medianChanges", [changes], undefined, [ballast.buffer])).toEqual(Float64Array.of(2, 6));
  await pool.run("medianChanges", [changes]);
  expect([ballast.length, spawned]).toEqual([0, workers]);
});
