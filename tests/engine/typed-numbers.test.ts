import fc from "fast-check";
import { expect, test } from "vitest";
import { toText } from "../../web/settings/field.ts";
import { readLink } from "../../web/settings/link.ts";
import { withSetting } from "../../web/settings/resolve.ts";
import { defaultSettings } from "../../web/settings/schema.ts";

const keyOf = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const typed = (name, text) => withSetting(defaultSettings, name, text)[keyOf(name)];

test.each([
  ["top", "2,000", 2000],
  ["top", "2 000", 2000],
  ["top", "2\u202f000", 2000],
  ["top", "2'500", 2500],
  ["top", "2,500", 2500],
  ["min-expression", "2,000", 2000],
  ["min-expression", "1,234.5", 1234.5],
  ["min-expression", "1.234,5", 1234.5],
  ["cut", "0,05", 0.05],
  ["cut", "0,001", 0.001],
  ["cut", ",05", 0.05],
  ["fold-to", "2,5", 2.5],
  ["fold-from", "1.125", 1.125],
  ["effect", "1,125", 1.125],
  ["depth", "12,500", 12_500],
  ["depth", "1.5e6", 1.5e6],
  ["depth", "1,5e6", 1.5e6],
  ["depth", "10,000,000", 1e7],
  ["depth", "10.000.000", 1e7],
  ["cutoffs", "0, 10, 1,000", [0, 10, 1000]],
  ["cutoffs", "0, 10, 1 000", [0, 10, 1000]],
  ["cutoffs", "0 10 1,000", [0, 10, 1000]],
  ["cutoffs", "0,5,10, 1,000", [0, 5, 10, 1000]],
  ["cutoffs", "1,000", [1000]],
  ["cutoffs", "5,100", [5, 100]],
  ["cutoffs", "100 200", [100, 200]],
  ["cutoffs", "0 , 5 , 10,", [0, 5, 10]],
  ["folds", "1; 1,5; 2", [1, 1.5, 2]],
])("%s typed as %j is %j, in a link too", (name, text, value) => {
  expect(typed(name, text)).toEqual(value);
  expect(readLink(`example=patient&${name}=${encodeURIComponent(text)}&v=1`).settings[keyOf(name)]).toEqual(value);
});

test.each([
  ["fold-from", "1,125", /fold-from: .*thousands or decimals\. Write 1125 or 1\.125/],
  ["cutoffs", "0,10,1,000", /cutoffs: .*where one number ends.*semicolons/],
  ["cutoffs", "0, 50,100", /where one number ends.*"50,100"/],
  ["folds", "1,5 2,5", /where one number ends.*"1,5"/],
  ["material", "2,000", /must be/],
  ["top", "1,5", /must be a whole number/],
  ["top", "20,00,0", /must be a whole number/],
  ["cut", "", /must be a number/],
])("%s typed as %j is refused with the cause", (name, text, cause) => {
  expect(() => typed(name, text)).toThrow(cause);
});

test("whatever a link holds reads back as it was written", () => {
  const value = fc.oneof(
    fc.nat(1200),
    fc.nat(99_999).map((n) => n / 1000),
    fc.double({ min: 0, max: 1e12, noNaN: true }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(value, { minLength: 1, maxLength: 4 }), (values) => {
      values.sort((a, b) => a - b);
      expect(typed("cutoffs", toText(values))).toEqual(values);
      expect(typed("min-expression", toText(values[0]))).toBe(values[0]);
    }),
    { numRuns: 3000, seed: 1 },
  );
});
