import { expect, test } from "vitest";
import { runMethod } from "../../support/core.ts";
import { design, designs, expectClose, recorded, testEach, underflow } from "../../support/recorded.ts";

const all = [...recorded, ...designs];
const isLocal = ({ notes }) => notes.some((note) => note.includes("local curve"));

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
  ["1v1-local", "local curve"],
  ["3v3-local", "local curve"],
  ["3v3-fractional", "rounded"],
  ["2v1", "group of one sample"],
])("%s is noted", (name, words) => {
  const { baseline, cases } = design(name);
  expect(runMethod("deseq", baseline, cases).notes.join()).toContain(words);
});
