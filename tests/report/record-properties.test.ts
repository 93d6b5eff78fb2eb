import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addFiles,
  assignmentsOf,
  isRefusal,
  methods,
  readProject,
  runRecord,
  withLabel,
  withUse,
  writeProject,
} from "../../web/index.ts";
import { companionsOf, withoutCompanion } from "../../web/model/dataset.ts";
import { withSide, withTable } from "../../web/model/edit-design.ts";
import { requestedDesign } from "../../web/model/request.ts";
import { withRole } from "../../web/model/sample-table.ts";
import { methodsText } from "../../web/report/methods-text.ts";
import { sources } from "../files/support.ts";
import { sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const start = (await engine.simulate({ example: "cohort", genes: 500, replicates: 6, depth: 1e6 })).dataset;
const { samples } = start.assay;

const sheet = (baseline, other) =>
  `sample,condition,patient,site / ${samples.map((name, i) => `${name},${i < 6 ? baseline : other},${name.slice(0, 2)},S${i % 6}`).join(" / ")}`;
const onDesign = (change) => (dataset) => ({ ...dataset, design: change(dataset.design) });
const adding = (files) => async (dataset) => (await addFiles(dataset, sources(files))).dataset;
const some = fc.subarray(samples, { minLength: 1, maxLength: 2 });
const condition = fc.constantFrom("normal", "tumour", "Normal", "relapse", "pre");

const edit = fc.oneof(
  fc.tuple(some, condition).map(([names, text]) => onDesign((design) => withLabel(design, names, "condition", text))),
  fc
    .tuple(some, fc.constantFrom("unused", "auto"))
    .map(([names, use]) => onDesign((design) => withUse(design, names, use))),
  fc
    .subarray(samples.slice(0, 6), { minLength: 3 })
    .map((names) => onDesign((design) => withUse(design, names, "panel"))),
  fc
    .tuple(fc.constantFrom("baseline", "case"), condition)
    .map((choice) => onDesign((design) => withSide(design, ...choice))),
  fc.constantFrom(
    adding({ "a.csv": sheet("normal", "tumour") }),
    adding({ "b.csv": sheet("pre", "post") }),
    adding({ "other.gmt": "S→x→ABC→DEF" }),
    onDesign((design) => withTable(design, withRole(design.table, "subject", "site"))),
    (dataset) => companionsOf(dataset).slice(0, 1).reduce(withoutCompanion, dataset),
    (dataset) => readProject(writeProject({ dataset, link: "" })).dataset,
  ),
);

const settings = fc.record({
  preset: fc.constantFrom("recommended", "paper"),
  material: fc.constantFrom("tissue", "isogenic", 0.25),
  methods: fc.constantFrom([], ["edger"], ["ensemble"], ["adaptive", "deseq"], ["noiseq", "mixture", "degseq"]),
});

const jobs = {
  groups: (dataset, chosen) => engine.compare(dataset, chosen),
  subject: (dataset, chosen) => engine.compare(dataset, chosen, { subject: assignmentsOf(dataset.design)[0].subject }),
  cohort: (dataset, chosen) => engine.cohort(dataset, chosen),
};

function checkMethodsText(result) {
  const { contrasts } = result.record;
  const [, design, ...rest] = methodsText(result).paragraphs;
  const [credited, failed = ""] = design.split("No result could be had from");
  const fits = contrasts.flatMap(({ role, fits }) => (role === "main" ? fits : []));
  expect(rest.join().includes("shared change was tested by limma")).toBe(
    contrasts.some(({ role }) => role === "shared"),
  );
  for (const { id, name } of methods) {
    const pattern = new RegExp(`\\b${name}\\b`);
    const own = fits.filter(({ method }) => method === id);
    expect(pattern.test(credited), `${name} in ${design}`).toBe(own.some(({ failure }) => !failure));
    expect(pattern.test(failed), `${name} in ${design}`).toBe(own.some(({ failure }) => failure));
  }
  const text = rest.join(" ");
  expect(/confident (at|genes)/.test(text)).toBe(contrasts.some(({ confidentBy }) => confidentBy));
  const panel = [...new Set(contrasts.flatMap((contrast) => contrast.panel))];
  expect(text.match(/P\d_\w+/g) ?? []).toEqual(panel);
  expect(/Gene sets with/.test(text)).toBe(
    result.job === "compare"
      ? result.pathways?.order.length > 0
      : result.pathways?.recurrence.medianChange.some(Number.isFinite) === true,
  );
  if (result.job === "compare")
    expect(credited.match(/P\d_\w+/g)).toEqual([...contrasts[0].case, ...contrasts[0].baseline]);
}

function checkNotes(result, dataset, job) {
  const { notes, design, inputs, settings } = runRecord(result, dataset);
  const said = (pattern) => notes.filter((note) => pattern.test(note));
  expect(said(/^The baseline is/)).toEqual([expect.stringContaining(`is ${result.conditions.baseline},`)]);
  const conditions = new Set(
    assignmentsOf(dataset.design).flatMap((one) => (one.set === "unused" ? [] : one.condition)),
  );
  expect(said(/^(Conditions|You set the conditions)/)).toEqual([
    expect.stringContaining(`: ${[...conditions].join(", ")}.`),
  ]);

  // No sample is both used and said to be idle. Outside one subject's run, none goes unmentioned.
  const used = new Set([...design.baseline, ...design.case, ...design.panel]);
  const idle = said(/^(Left out|Not compared|A noise panel serves)/).join();
  expect(samples.filter((name) => used.has(name) && idle.includes(name))).toEqual([]);
  const forgotten = samples.filter(
    (name) => !used.has(name) && !idle.includes(name) && !dataset.design.panel?.includes(name),
  );
  if (job !== "subject" && !idle.includes(" more")) expect(forgotten).toEqual([]);

  expect(said(/Noise was learnt/).length > 0).toBe(design.panel.length > 0);
  const form = result.record.contrasts[0].form;
  for (const note of said(/edgeR assumed/)) expect(note).toContain(`of ${settings.options[`edger.${form}.bcv`]};`);
  for (const file of ["a.csv", "b.csv", "other.gmt"]) {
    const isOpen = companionsOf(dataset).some((companion) => companion.file === file);
    expect([said(new RegExp(file)).length > 0, inputs.some(({ name }) => name === file)]).toEqual([isOpen, isOpen]);
  }
}

test("after any edits, the methods text and the notes say what ran, and the record repeats it", async () => {
  let ran = 0;
  const property = fc.asyncProperty(
    fc.array(edit, { maxLength: 6 }),
    settings,
    fc.constantFrom(...Object.keys(jobs)),
    async (edits, chosen, job) => {
      let dataset = start;
      for (const change of edits) dataset = await change(dataset);
      const result = await jobs[job](dataset, chosen).catch((error) =>
        isRefusal(error) ? undefined : Promise.reject(error),
      );
      if (!result) return;
      ran++;
      checkMethodsText(result);
      checkNotes(result, dataset, job);
      const { request } = JSON.parse(JSON.stringify(runRecord(result, dataset)));
      const again = requestedDesign(request, start.design, []);
      expect([assignmentsOf(again), again.baseline, again.case]).toEqual([
        assignmentsOf(dataset.design),
        ...Object.values(result.conditions),
      ]);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 150 });
  expect(ran).toBeGreaterThan(70);
});
