import { expect, test } from "vitest";
import { noteCodes, runMethod } from "../../support/core.ts";
import { design, designs, expectClose, recorded, testEach, underflow } from "../../support/recorded.ts";

const all = [...recorded, ...designs];
const isLocal = (result) => noteCodes(result).includes("local-trend");

function agrees(column, sharing) {
  return ({ baseline, cases, expected }) => {
    const result = runMethod("deseq", baseline, cases, { sharing });
    // R stops its local fit early, so that trend is known less exactly.
    expectClose(result.p, expected(`${column}.p`), { relative: isLocal(result) ? 1e-3 : 1e-5, absolute: underflow });
    expectClose(result.log2fc, expected(`${column}.log2fc`), { relative: 1e-8, absolute: 1e-12 });
  };
}

testEach(all, "the trend alone agrees with R", agrees("deseq", "fit-only"));
testEach(
  all.filter(({ name, pair }) => !pair && name !== "yeast reference"),
  "the larger dispersion agrees with R",
  agrees("deseq_maximum", "maximum"),
);

test.each([
  ["1v1-local", "local-trend"],
  ["3v3-local", "local-trend"],
  ["3v3-fractional", "rounded-counts"],
  ["2v1", "variation-borrowed"],
])("%s is noted", (name, code) => {
  const { baseline, cases } = design(name);
  expect(noteCodes(runMethod("deseq", baseline, cases))).toContain(code);
});
