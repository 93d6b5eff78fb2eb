import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import format1 from "../../web/settings/format-1.json";
import { readLink, writeLink } from "../../web/settings/link.ts";
import { abbreviate, checkSettings, currentDefaults, spellOut } from "../../web/settings/resolve.ts";
import { defaultSettings, fields } from "../../web/settings/schema.ts";
import { defaultView, firstView } from "../../web/settings/view.ts";
import { fixture } from "../support/data.ts";

function valuesOf({ kind, choices = {}, bounds }) {
  const named = Object.keys(choices);
  const number = bounds && (bounds.whole ? fc.integer(bounds) : fc.double({ ...bounds, noNaN: true }));
  if (kind === "switch") return fc.boolean();
  if (kind === "choices") return fc.subarray(named);
  if (kind === "numbers") return fc.array(number, { minLength: 1 });
  return fc.oneof(...named.map((value) => fc.constant(value)), ...(number ? [number] : []));
}

test("any settings come back from their link meaning the same", () => {
  const { genes, replicates, minSetSize, foldFrom, ...independent } = fields;
  const some = fc.record(
    Object.fromEntries(Object.entries(independent).map(([key, field]) => [key, valuesOf(field)])),
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      some,
      fc.constantFrom({}, { "edger.pair.bcv": "0.25", "noiseq.pair.norm": "rpkm" }),
      (given, options) => {
        fc.pre((given.maxSetSize ?? 500) >= 15 && !(given.foldTo <= 1.5));
        const settings = checkSettings({ example: "cohort", ...given, options });
        const view = { ...firstView("study"), pair: 3 };
        const read = readLink(`https://example.org/tool/#${writeLink({ settings, view })}`);
        expect([spellOut(read.settings), read.view]).toEqual([spellOut(settings), view]);
      },
    ),
    { seed: 1 },
  );
});

test("a link is short and readable", () => {
  const settings = checkSettings({ preset: "paper", cut: 0.1, options: { "edger.pair.bcv": "0.2" } });
  expect(writeLink({ settings, view: firstView("study") })).toBe(
    "job=study&view=standards&cut=0.1&edger.pair.bcv=0.2&preset=paper&seed=1&v=2",
  );
});

test("stored links of every format keep their meaning", () => {
  for (const { link, settings, view } of JSON.parse(readFileSync(fixture("links.json"), "utf8"))) {
    const read = readLink(link);
    expect(spellOut(read.settings)).toMatchObject(settings);
    expect(read.view).toMatchObject(view);
  }
});

test("an old link would survive a release that changed the defaults", () => {
  const later = structuredClone(currentDefaults);
  later.options["edger.pair.bcv"].tissue = "0.3";
  later.methods.recommended.pop();
  later.recipes.patient.genes = 500;
  const meant = spellOut({ ...format1.settings, example: "patient" }, format1);
  expect(spellOut(abbreviate(meant, later), later)).toEqual(meant);
  expect(abbreviate(meant, later)).toMatchObject({ genes: 12_000, options: { "edger.pair.bcv": "0.4" } });
});

test("a link cut short anywhere is refused", () => {
  const link = writeLink({ settings: { ...defaultSettings, cut: 0.125 }, view: defaultView });
  for (let length = 0; length < link.length; length++)
    expect(() => readLink(link.slice(0, length))).toThrow("damaged or cut short");
});

test.each([
  ["v=3", "newer nof1seq"],
  ["cut=7&v=1", 'cut must be a number from 1e-12 to 1, not "7"'],
  ["cut=0.1&cut=0.2&v=1", "given twice"],
  ["colour=red&v=1", 'no setting called "colour"'],
  ["__proto__=1&v=1", "no setting called"],
  ["methods=edger,sleuth&v=1", "methods must be any of"],
  ["view=nowhere&v=1", "view must be one of"],
  ["bootstrap=10001&v=1", "0 to 10000"],
  ["example=cohort&genes=250000&replicates=2500&v=1", "100,000,000 cells"],
  [`folds=${Array.from({ length: 2000 }, (_, i) => i + 1)}&v=1`, "10,000 grid cells"],
])("a link that cannot be used names the cause (%#)", (link, cause) => {
  expect(() => readLink(link)).toThrow(cause);
});
