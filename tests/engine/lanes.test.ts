import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultSettings, readProject, writeLink, writeProject } from "../../web/index.ts";
import { methodsFile } from "../../web/report/methods-text.ts";
import { defaultView } from "../../web/settings/view.ts";
import { core } from "../support/core.ts";
import { hasShared, shared } from "../support/data.ts";
import { notesOf, openPaths, sharedEngine } from "../support/engine.ts";
import { drawsFrom, inLanes } from "../support/faults.ts";
import { simulated } from "../support/simulated.ts";
import { tableOf, withFile } from "../support/tables.ts";

const engine = sharedEngine();
const settings = { methods: ["adaptive", "edger"] };
const { counts } = simulated({ depth: 8e6 });
const lanes = counts.flatMap((library) => inLanes(library, 4, drawsFrom(1)));
// Real replicates, which only a name or a sheet can make into lanes.
const replicates = simulated({ replicates: 4 }).counts;

const named = (columns, name) =>
  tableOf(Object.fromEntries(columns.map((column, j) => [name(j < 4 ? "normal" : "tumour", (j % 4) + 1, j), column])));
const summedIn = ({ record }) => record.notes.find(({ code }) => code === "summed")?.libraries ?? [];

test.each([
  (side, lane) => `P1_${side}_L00${lane}`,
  (side, lane) => `P1_${side}_S1_L00${lane}_R1_001`,
  (side, lane) => `${side}.lane${lane}`,
  (side, lane) => `P1 ${side} tech rep ${lane}`,
])("lanes are summed when their names say so (%#)", async (name) => {
  const result = await engine.compare(named(replicates, name), settings);
  expect(result.isPair).toBe(true);
  expect(summedIn(result).map(({ members, by }) => [members.length, by])).toEqual([
    [4, "names"],
    [4, "names"],
  ]);
});

test("the sum is the library, and is told of", async () => {
  const dataset = named(lanes, (side, lane) => `P1_${side}_L00${lane}`);
  const [result, whole] = await Promise.all(
    [dataset, tableOf({ normal: counts[0], tumour: counts[1] })].map((one) => engine.compare(one, settings)),
  );
  expect(result.tiers).toEqual(whole.tiers);
  expect(result.record.contrasts[0]).toMatchObject({ baseline: ["P1_normal"], case: ["P1_tumour"] });
  expect(notesOf(result)).toContainEqual(expect.stringMatching(/^Summed into 2 samples.* names say: P1_normal_L001/));
  expect(methodsFile(result)).toContain("were lanes or technical replicates, and were summed into 2");
  expect((await engine.cohort(dataset, settings)).subjects).toHaveLength(1);
});

test.each([
  [["BioSample"], (side) => [side === "normal" ? "SAMN000001" : "SAMN000002"]],
  [["patient", "lane"], (_, lane) => ["P1", lane]],
  [["replicate", "technical replicate"], (_, lane) => [1, lane]],
])("lanes are summed when the sheet says so: %s", async (headings, cells) => {
  const rows = replicates.map((_, j) => [
    `S${j}`,
    j < 4 ? "normal" : "tumour",
    ...cells(j < 4 ? "normal" : "tumour", (j % 4) + 1),
  ]);
  const dataset = await withFile(
    named(replicates, (_, __, j) => `S${j}`),
    "sheet.tsv",
    [["run", "condition", ...headings], ...rows],
  );
  expect(summedIn(await engine.compare(dataset, settings)).map(({ by }) => by)).toEqual(["sheet", "sheet"]);
});

test("a sheet's lanes do not make replicates one", async () => {
  const rows = replicates.map((_, j) => [`S${j}`, j < 4 ? "normal" : "tumour", j % 4]);
  const dataset = await withFile(
    named(replicates, (_, __, j) => `S${j}`),
    "sheet.tsv",
    [["sample", "condition", "lane"], ...rows],
  );
  expect(summedIn(await engine.compare(dataset, settings))).toEqual([]);
});

test("samples that differ by sampling alone are summed, even as four patients", async () => {
  const groups = await engine.compare(
    named(lanes, (side, lane) => `${side}_${lane}`),
    settings,
  );
  expect([groups.isPair, ...summedIn(groups).map(({ by }) => by)]).toEqual([true, "counts", "counts"]);
  expect(
    (
      await engine.cohort(
        named(lanes, (side, lane) => `P${lane}_${side}`),
        settings,
      )
    ).subjects,
  ).toHaveLength(1);
});

test("one library under two patients is a finding, and is not summed", async () => {
  const dataset = named(
    Object.assign([...replicates], { 0: lanes[0], 1: lanes[1] }),
    (side, lane) => `P${lane}_${side}`,
  );
  const result = await engine.cohort(dataset, settings);
  expect(result.subjects).toHaveLength(4);
  expect(notesOf(result)).toContainEqual(expect.stringMatching(/^P1_normal, P2_normal are identical or nearly so/));
});

test("the decision can be overruled, and a project keeps that", async () => {
  const dataset = named(lanes, (side, lane) => `${side}_${lane}`);
  const link = writeLink({ settings: defaultSettings, view: defaultView });
  const saved = await writeProject({ dataset: { ...dataset, design: { ...dataset.design, keepLanes: true } }, link });
  const result = await engine.compare(
    readProject(new Uint8Array(await new Blob([saved].flat()).arrayBuffer())).dataset,
  );
  expect(result.contrast.samples).toHaveLength(8);
  expect(notesOf(result)).toContainEqual(expect.stringMatching(/^Differences between these show no biology/));
});

test("lanes of any depth share a number, and replicates and copies do not", () => {
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(0.04, 0.1, 0.3),
    fc.integer({ min: 2, max: 5 }),
    (seed, bcv, parts) => {
      const { baseline } = simulated({ seed, bcv, replicates: 3, depth: 1e7 });
      const [first, ...rest] = inLanes(baseline[0], parts, drawsFrom(seed));
      const others = first.map((_, gene) => rest.reduce((sum, lane) => sum + lane[gene], 0));
      const columns = [first, baseline[1], others, baseline[2], baseline[2]];
      const genes = core.bestExpressed(columns);
      expect([
        ...core.sameLibraries(columns.map((column) => Float64Array.from(genes, (gene) => column[gene]))),
      ]).toEqual([0, 1, 0, 3, 4]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test.skipIf(!hasShared).each([
  ["people/seqc.tsv.gz", 4],
  ["people/blood.tsv.gz", 45],
  ["mcf7.tsv", 14],
  ["yeast.tsv", 86],
])("%s holds %i libraries", async (file, libraries) => {
  expect(new Set((await engine.findAlike(await openPaths(shared(`data/${file}`)))).values()).size).toBe(libraries);
});
