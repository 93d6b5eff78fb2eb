import { beforeAll, expect, onTestFinished, test } from "vitest";
import { cohort, Engine, withLabel, withUse } from "../../web/index.ts";
import { mean, notesOf, rowsOf, sharedEngine, textOfTables } from "../support/engine.ts";

const engine = sharedEngine();
let simulated;
let result;
beforeAll(async () => {
  simulated = await engine.simulate({ example: "cohort", genes: 2500, replicates: 8 });
  result = await engine.cohort(simulated.dataset);
});

const edited = (edit, ...args) => ({
  ...simulated.dataset,
  design: edit(simulated.dataset.design, ["P1_tumour"], ...args),
});

test("recurrence counts the tiers that each patient has", async () => {
  const alone = [];
  for (const { name } of result.subjects) alone.push(await engine.patient(simulated.dataset, {}, { subject: name }));
  const count = (isWanted) =>
    Uint32Array.from(result.genes, (_, gene) => alone.filter(({ tiers }) => isWanted(tiers[gene])).length);
  expect(result.recurrence.higher).toEqual(count((tier) => tier > 0));
  expect(result.recurrence.confidentLower).toEqual(count((tier) => tier === -2));
  for (const row of rowsOf(result, "recurrence").slice(0, 20)) {
    expect(Math.sign(simulated.log2fc[result.genes.indexOf(row.gene)])).toBe(
      row.direction === "higher in tumour" ? 1 : -1,
    );
  }
});

test("most planted private changes are found, with their owners", () => {
  const owners = new Map(rowsOf(result, "private").map(({ gene, subject }) => [gene, subject]));
  const planted = [...simulated.privateGenes].flatMap(([subject, genes]) =>
    genes.map((gene) => +(owners.get(gene) === subject)),
  );
  expect(mean(planted)).toBeGreaterThan(0.7);
});

test("handing over each patient's whole result changes nothing in the cohort's", async () => {
  const seen = [];
  const whole = await engine.cohort(
    simulated.dataset,
    {},
    { onSubject: ({ subject, methods }) => seen.push([subject, methods.length]) },
  );
  expect(seen.sort()).toEqual(result.subjects.map(({ name }) => [name, 9]));
  expect(textOfTables(whole)).toEqual(textOfTables(result));
});

test.each([0.01, 0.25, 0.6])(
  "at a cut of %f, the evidence that is kept gives the tiers that whole results do",
  async (cut) => {
    const whole = await engine.cohort(simulated.dataset, { cut }, { onSubject() {}, tiersOnly: true });
    expect(textOfTables(await engine.cohort(simulated.dataset, { cut }))).toEqual(textOfTables(whole));
  },
);

test("the shared genes are known before any patient is finished, and do not change", async () => {
  const events = [];
  const options = { onShared: (shared) => events.push(shared), onSubject: () => void events.push("patient") };
  const { recurrence } = await engine.cohort(simulated.dataset, {}, { ...options, tiersOnly: true });
  const [shared, ...rest] = events;
  expect(rest).toEqual(Array(8).fill("patient"));
  expect(shared.test).toEqual(recurrence.shared);
  expect(shared.order.subarray(0, 100)).toEqual(recurrence.order.subarray(0, 100));
});

test.each([
  ["every method's result", 100, false],
  ["only what the tiers are cut from", 6, false],
  ["nothing", 1, true],
])("with room in the cache for %s, new settings give a fresh run's answer", async (_, columns, rerunsForCut) => {
  const { dataset } = simulated;
  const own = new Engine({ workers: 2, cacheBytes: columns * 8 * 2500 * 8 });
  onTestFinished(() => own.close());
  // Tissue leaves too few candidates for the seed to show.
  const material = "isogenic";
  const first = await own.cohort(dataset, { material });
  const moved = await own.cohort(dataset, { material, cut: 0.2 });
  // A method that ran again would have taken another time.
  expect(Math.abs(moved.record.seconds.adaptive - first.record.seconds.adaptive) > 1e-12).toBe(rerunsForCut);
  for (const change of [{ cut: 0.2 }, { material: "tissue" }, { seed: 2 }, { methods: ["adaptive"] }]) {
    const settings = { material, ...change };
    const fresh = await cohort(dataset, settings);
    expect(textOfTables(fresh)).not.toEqual(textOfTables(first));
    expect(textOfTables(await own.cohort(dataset, settings))).toEqual(textOfTables(fresh));
  }
});

test("a sample with no partner is left out aloud, and two of one kind are refused", async () => {
  const short = await engine.cohort(edited(withUse, "unused"));
  expect([short.subjects.length, notesOf(short)[0]]).toEqual([7, "Left out, with no partner: P1_normal."]);
  await expect(engine.cohort(edited(withLabel, "subject", "P2"))).rejects.toThrow(
    '"P2" has more than one tumour sample',
  );
});
