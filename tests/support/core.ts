import createCore from "../../build/wasm/core.mjs";

/** The WebAssembly that ships, called directly. */
export const core = await createCore();
const { methods } = core.catalogue();

/** The contrast of two lists of counts. */
export function contrastOf(baseline, cases) {
  const values = [...baseline, ...cases];
  const design = [Float64Array.from(values, () => 1), Float64Array.from(values, (_, j) => j >= baseline.length)];
  return { assay: { kind: "counts", values }, design, tested: 1, subjects: new Uint32Array() };
}

export const noteCodes = ({ notes }) => notes.map(({ code }) => code);

/** Runs one method on two lists of samples, with a preset's options and any changes to them. */
export function runMethod(
  id,
  baseline,
  cases,
  { preset = "paper", seed = 1, panel = [], minCount = 0, ...changes } = {},
) {
  const method = methods.find((row) => row.id === id);
  const form = baseline.length + cases.length === 2 ? method.pair : method.replicates;
  return core.runMethod({
    method: id,
    contrast: contrastOf(baseline, cases),
    options: (form?.options ?? []).map((spec) => ({
      name: spec.name,
      value: String(changes[spec.name] ?? spec[preset]),
    })),
    seed,
    minCount,
    panel,
    memberFdr: method.members.map((member) => runMethod(member, baseline, cases, { preset, seed }).fdr),
  });
}
