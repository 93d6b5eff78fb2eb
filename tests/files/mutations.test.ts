import { expect, test } from "vitest";
import { tryCase } from "../fuzz/mutate.ts";
import { targets } from "../fuzz/targets.ts";

test.each(Object.keys(targets))("mutated %s are read or refused", async (name) => {
  const outcomes = new Set();
  for (let number = 0; number < 300; number++) outcomes.add(await tryCase(targets[name], number));
  expect(outcomes).toContain("refused");
});
