import { expect, test } from "vitest";
import { runMethod } from "../../support/core.ts";
import { expectClose, recorded, testEach } from "../../support/recorded.ts";
import { sum } from "../../support/simulated.ts";

const pairs = recorded.filter(({ pair }) => pair);

function agrees(column, normalise, tolerance) {
  return ({ baseline, cases, expected }) => {
    const result = runMethod("ideg", baseline, cases, { normalise });
    expectClose(result.columns[0].values, expected(`${column}.z`), { absolute: tolerance });
    expectClose(result.fdr, expected(`${column}.lfdr`), { absolute: tolerance });
  };
}

testEach(pairs, "raw counts agree with R", agrees("ideg", "no", 1e-6));
testEach(pairs, "normalised counts agree with R", agrees("ideg_normalised", "yes", 1e-5));

test("unequal depth is noted only on raw counts", () => {
  const { baseline, cases } = pairs[0].load();
  const deeper = [cases[0].map((count) => Math.round(1.4 * count))];
  const notes = (normalise) => runMethod("ideg", baseline, deeper, { normalise }).notes;
  expect(notes("no")).toContainEqual({ code: "unequal-depth", value: sum(deeper[0]) / sum(baseline[0]) });
  expect(notes("yes")).toEqual([]);
});

test("identical samples fail with a cause", () => {
  const { baseline } = pairs[0].load();
  expect(runMethod("ideg", baseline, baseline).failure).toContain("no variation beyond counting noise");
});
