import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forCore } from "../../../web/engine/steps/fit.ts";
import { core } from "../../support/core.ts";
import { fixture, hasShared, numbers, readColumns, shared } from "../../support/data.ts";
import { openPaths, sharedEngine } from "../../support/engine.ts";
import { expectClose, underflow } from "../../support/recorded.ts";
import { columnOf } from "../../support/simulated.ts";
import { tableOf, withFile } from "../../support/tables.ts";

const engine = sharedEngine();
const run = (method, contrast) =>
  core.runMethod({ method, contrast, options: [], seed: 1, minCount: 0, panel: [], memberFdr: [] });

function expectLimma(result, expected) {
  expectClose(result.log2fc, expected("log2fc"), { absolute: 1e-7 });
  for (const field of ["p", "fdr"]) expectClose(result[field], expected(field), { relative: 1e-7 });
}

function expectDeseq2(result, expected, absolute = 1e-6) {
  // R's optimiser stops short on the few genes that it has to rescue.
  const share = 0.001;
  expectClose(result.log2fc, expected("log2fc"), { absolute, share });
  for (const field of ["p", "fdr"])
    expectClose(result[field], expected(field), { relative: 1e-3, absolute: underflow, share });
}

describe.each(["groups", "pairs-3", "pairs-9", "pairs-dose", "repeats", "batch-age", "cells"])(
  "on %s",
  async (name) => {
    const [table, sheet] = [".tsv.gz", ".samples.tsv"].map((end) => readColumns(fixture(`linear/${name}${end}`)));
    const expected = (method) => (field) => numbers(table[`${method}.${field}`]);
    const compare = async () => {
      const counts = tableOf(Object.fromEntries(sheet.sample.map((sample) => [sample, numbers(table[sample])])));
      const rows = [Object.keys(sheet), ...sheet.sample.map((_, i) => Object.values(sheet).map((column) => column[i]))];
      const dataset = await withFile(counts, "sheet.tsv", rows);
      const covariates = ["dose", "batch", "age"].filter((column) => column in sheet);
      return engine.compare(
        { ...dataset, design: { ...dataset.design, covariates } },
        { methods: ["deseq2", "limma"] },
      );
    };

    test("voom and DESeq2 agree with R", async () => {
      const [deseq2, limma] = (await compare()).methods;
      expectLimma(limma, expected("limma"));
      for (const end of ["lower", "upper"])
        expectClose(columnOf(limma, end), expected("limma")(end), { absolute: 1e-6 });
      const rescued = expected("deseq2")("rescued");
      const without = (values) => values.filter((_, gene) => rescued[gene] !== 1);
      expectClose(deseq2.log2fc, expected("deseq2")("log2fc"), { absolute: 1e-2 });
      const rest = { log2fc: without(deseq2.log2fc), p: without(deseq2.p), fdr: without(deseq2.fdr) };
      expectDeseq2(rest, (field) => without(expected("deseq2")(field)));
    });

    test("limma's trend agrees with R, on log values with gaps", async () => {
      const contrast = forCore((await compare()).contrast);
      const values = contrast.assay.values.map((counts) =>
        counts.map((count) => (count < 8 ? Number.NaN : Math.log2(count))),
      );
      expectLimma(run("limma", { ...contrast, assay: { kind: "log", values } }), expected("trend"));
    });
  },
);

test.skipIf(!hasShared).each(["airway", "prostate"])("paired voom and DESeq2 agree with R on %s", async (name) => {
  const result = await engine.compare(
    await openPaths(...["tsv.gz", "samples.tsv"].map((end) => shared(`data/people/${name}.${end}`))),
  );
  const table = readColumns(shared(`expected/${name}/paired.tsv.gz`));
  const places = new Map(result.genes.map((gene, row) => [gene, row]));
  const rows = table.gene.map((gene) => places.get(gene));
  const [deseq2, limma] = result.methods.map((method) =>
    Object.fromEntries(
      ["log2fc", "p", "fdr"].map((field) => [field, Float64Array.from(rows, (row) => method[field][row])]),
    ),
  );
  expectLimma(limma, (field) => numbers(table[`voom.${field}`]));
  // In prostate, where R stops short on one gene moves the trend, and 99.9% of the fold changes agree to 1.1e-6.
  expectDeseq2(deseq2, (field) => numbers(table[`deseq2.${field}`]), name === "prostate" ? 1.2e-6 : 1e-6);
});

test("implied subjects give what their indicator columns give", () => {
  const values = fc.array(
    fc.double({ min: -5, max: 5, noNaN: true }).map((value) => Math.round(64 * value) / 64),
    { minLength: 12, maxLength: 12 },
  );
  const property = fc.property(fc.array(values, { minLength: 8, maxLength: 8 }), (columns) => {
    const subjects = Uint32Array.of(0, 1, 2, 0, 1, 2, 2, 1);
    const [intercept, isCase] = [new Float64Array(8).fill(1), Float64Array.of(0, 0, 0, 1, 1, 1, 0, 1)];
    const indicators = [1, 2].map((level) => Float64Array.from(subjects, (subject) => subject === level));
    const assay = { kind: "log", values: columns.map((column) => Float64Array.from(column)) };
    const implied = run("limma", { assay, design: [intercept, isCase], tested: 1, subjects });
    const dense = run("limma", {
      assay,
      design: [intercept, isCase, ...indicators],
      tested: 1,
      subjects: new Uint32Array(),
    });
    expectClose(implied.log2fc, dense.log2fc, { absolute: 1e-10 });
    expectClose(implied.p, dense.p, { absolute: 1e-7 });
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([2, 3, 6, 9])("DESeq2's shortcut for %i pairs gives what their indicator columns give", async (pairs) => {
  const { dataset } = await engine.simulate({
    example: "cohort",
    genes: 600,
    replicates: pairs,
    depth: 3e5,
    seed: pairs,
  });
  const { assay } = dataset;
  const subjects = Uint32Array.from(assay.samples, (_, j) => j % pairs);
  const columnOf = (holds) => Float64Array.from(subjects, holds);
  const [intercept, isCase] = [columnOf(() => 1), columnOf((_, j) => j >= pairs)];
  const indicators = Array.from({ length: pairs - 1 }, (_, i) => columnOf((subject) => subject === i + 1));
  const fit = (design, subjects) =>
    core.runMethod({
      method: "deseq2",
      contrast: { assay, design, tested: 1, subjects },
      options: [{ name: "adjust", value: "BH" }],
      ...{ seed: 1, minCount: 0, panel: [], memberFdr: [] },
    });
  const [short, dense] = [
    fit([intercept, isCase], subjects),
    fit([intercept, isCase, ...indicators], new Uint32Array()),
  ];
  expect(short.p.filter((p) => p < 0.01).length).toBeGreaterThan(5);
  expectClose(short.log2fc, dense.log2fc, { absolute: 1e-5 });
  expectClose(short.p, dense.p, { absolute: 1e-5 });
});
