import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture, hasShared, numbers, readColumns, shared } from "./data.ts";

const memory = new Map();
function read(path) {
  if (!memory.has(path)) memory.set(path, readColumns(path));
  return memory.get(path);
}

function load(countsPath, [baseline, cases], resultsPath) {
  const samples = (names) => names.map((name) => numbers(read(countsPath)[name]));
  return { baseline: samples(baseline), cases: samples(cases), expected: (name) => numbers(read(resultsPath)[name]) };
}

/** Simulated samples are a1, a2, … and b1, b2, … */
const lettered = (path, most = Infinity) =>
  [/^a\d+$/, /^b\d+$/].map((pattern) =>
    Object.keys(read(path))
      .filter((name) => pattern.test(name))
      .slice(0, most),
  );

function fromSheet(set, name) {
  const sheet = read(shared(`data/${set}.samples.tsv`));
  const chosen = (i) => (name === "reference" ? sheet.set[i] : sheet.pair[i]) === name;
  return [...new Set(sheet.condition)].map((condition) =>
    sheet.sample.filter((_, i) => chosen(i) && sheet.condition[i] === condition),
  );
}

const simulated = Object.entries({ "a1-b1": 1, "2v2": 2, "5v5": 5 }).map(([name, size]) => {
  const counts = fixture("sim/counts.tsv");
  return {
    name: `sim ${name}`,
    pair: size === 1,
    load: () => load(counts, lettered(counts, size), fixture(`sim/${name}.tsv.gz`)),
  };
});

const published = ["mcf7 563-577", "mcf7 568-575", "mcf7 reference", "yeast p31", "yeast p32", "yeast reference"]
  .concat("tnbc pair")
  .map((title) => {
    const [set, name] = title.split(" ");
    const groups = () => (set === "tnbc" ? [["healthy"], ["tumor"]] : fromSheet(set, name));
    return {
      name: title,
      pair: name !== "reference",
      skip: !hasShared,
      load: () => load(shared(`data/${set}.tsv`), groups(), shared(`expected/${set}/${name}.tsv.gz`)),
    };
  });

/** Comparisons on which every R original was recorded. */
export const recorded = [...simulated, ...published];

const inFolder = (folder) =>
  readdirSync(fixture(folder))
    .filter((file) => file.endsWith(".tsv.gz"))
    .map((file) => {
      const path = fixture(`${folder}/${file}`);
      const name = file.replace(".tsv.gz", "");
      return { name, pair: name.startsWith("1v1"), load: () => load(path, lettered(path), path) };
    });

/** Awkward designs, on which edgeR, DESeq and DESeq2 were recorded. */
export const designs = inFolder("designs");

/** Others, on which NOISeq and the mixture were. */
export const resampled = inFolder("resampled");

export const design = (name) => designs.find((comparison) => comparison.name === name).load();

/** One test for each comparison. */
export function testEach(comparisons, title, check) {
  for (const { name, skip, load } of comparisons) {
    test.skipIf(skip)(`${title}: ${name}`, () => check(load(), name), 60_000);
  }
}

/** Each gene's gap from R, in units of the tolerance. Missing and infinite values must be the same. */
function gaps(actual, expected, { relative = 0, absolute = 0 }) {
  expect(actual.length).toBe(expected.length);
  return Float64Array.from(expected, (value, g) => {
    if (Object.is(value, actual[g]) || value === actual[g]) return 0;
    const gap = Math.abs(actual[g] - value) / (absolute + relative * Math.abs(value));
    return Number.isNaN(gap) ? Infinity : gap;
  });
}

/** Expects every gene, or all but a `share` of them (rounded up), within the tolerance. */
export function expectClose(actual, expected, { share = 0, ...tolerance }) {
  const misses = Array.from(gaps(actual, expected, tolerance).entries())
    .filter(([, gap]) => gap > 1)
    .map(([gene]) => ({ gene, actual: actual[gene], expected: expected[gene] }));
  expect(misses.length, JSON.stringify(misses.slice(0, 4))).toBeLessThanOrEqual(Math.ceil(share * expected.length));
}

/** R's densities underflow, so below this a p-value need only be as small. */
export const underflow = 1e-280;
