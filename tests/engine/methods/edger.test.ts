import { expect, test } from "vitest";
import { runMethod } from "../../support/core.ts";
import { design, designs, expectClose, recorded, testEach, underflow } from "../../support/recorded.ts";

const all = [...recorded, ...designs];

function agrees(column, bcv, p, log2fc) {
  return ({ baseline, cases, expected }) => {
    const result = runMethod("edger", baseline, cases, { bcv });
    // R's qgamma does not invert its own pgamma to better than 1e-7 at upper tails near 1e-14. A count that far out
    // gives a vanishing p-value, so those are compared by their logarithms.
    const reference = expected(`${column}.p`);
    const scaled = (values) => values.map((value, g) => (reference[g] < 1e-20 ? Math.log(value + underflow) : value));
    expectClose(scaled(result.p), scaled(reference), { relative: p });
    expectClose(result.log2fc, expected(`${column}.log2fc`), { relative: 1e-8, absolute: log2fc });
  };
}

testEach(all, "BCV 0.1 agrees with R", agrees("edger", 0.1, 1e-8, 1e-9));
testEach(
  [...recorded.filter(({ pair }) => pair), ...designs],
  "BCV 0.4 agrees with R",
  agrees("edger_bcv04", 0.4, 1e-8, 1e-9),
);
testEach(
  all.filter(({ pair }) => !pair),
  "estimated dispersions agree with R",
  agrees("edger_estimated", "estimated", 1e-4, 1e-6),
);

test("genes whose p-values underflow keep their order", () => {
  const flat = Array.from({ length: 50 }, (_, g) => 1000 + g);
  const { p, rank } = runMethod("edger", [[10, 2e3, 1e4, ...flat]], [[2e6, 1e6, 1e6, ...flat]], { bcv: 0.01 });
  expect([...p.slice(0, 3)]).toEqual([0, 0, 0]);
  expect([...rank.slice(0, 3)]).toEqual([1, 2, 3]);
});

test("an assumed BCV is noted, and an impossible one is refused", () => {
  const { baseline, cases } = design("1v1-unequal");
  const { notes } = runMethod("edger", baseline, cases, { bcv: 0.4 });
  expect(notes).toEqual([{ code: "assumed-bcv", value: 0.4 }]);
  expect(runMethod("edger", baseline, cases, { bcv: 0 }).failure).toContain("between 0.01 and 3");
  expect(runMethod("edger", baseline, cases, { bcv: "estimated" }).failure).toContain("One pair");
});
