// What each lesson says of its charts, checked on its own draw and on two that "Draw another pair" gives.
import { describe, expect, test } from "vitest";
import { lessonLink, lessons } from "../../web/app/lessons/lessons.ts";
import { notedValue } from "../../web/engine/steps/record.ts";
import { judgeCalls, trulyChanged } from "../../web/report/compare/truth.ts";
import { findingsIn } from "../../web/report/notes/findings.ts";
import { mean, median, sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const simulations = new Map();

async function stepOf(lesson, step, seed, changes = {}) {
  const { settings, view } = lessonLink(lesson, step, seed);
  const recipe = JSON.stringify([settings.example, settings.changed, settings.fault, seed]);
  if (!simulations.has(recipe)) simulations.set(recipe, await engine.simulate(settings));
  const simulated = simulations.get(recipe);
  const asked = [simulated.dataset, { ...settings, ...changes }];
  const result = await (view.patient ? engine.patient(...asked, { subject: "P01" }) : engine[view.job](...asked));
  const truth = trulyChanged(simulated, result.subject);
  const judge = (caller) => {
    const { right, wrong, missed } = judgeCalls(result, truth, caller);
    return { right: right.length, wrong: wrong.length, missed: missed.length, all: right.length + wrong.length };
  };
  const curves = async (standard = view.standard) =>
    Object.fromEntries((await engine.curves(result, 0, standard)).curves.map((curve) => [curve.method, curve]));
  return { result, simulated, truth, judge, curves };
}

const genesWhere = ({ changes }, holds) => [...changes.mean.keys()].filter((g) => holds(changes.mean[g], g));
const sizesOf = ({ changes }, genes) => genes.map((g) => Math.abs(changes.log2fc[g]));
const faultsIn = ({ record }) => findingsIn(record).map(({ kind }) => kind);
const largest = (curves, area) => Object.values(curves).sort((a, b) => b[area] - a[area])[0].method;

/** By lesson and step. `at` runs another step of the same lesson, and `again` this one with other settings. */
const claims = [
  [
    ({ result, judge }) => {
      const [faint, strong] = [(reads) => reads > 0 && reads < 20, (reads) => reads > 500].map((holds) =>
        sizesOf(result, genesWhere(result, holds)),
      );
      expect(mean([...faint, ...strong].map((size) => size > 0))).toBeGreaterThan(0.95);
      expect(mean(faint)).toBeGreaterThan(2 * mean(strong));
      expect(judge("confident").all).toBe(0);
      expect(median(sizesOf(result, [...result.order.subarray(0, 10)]))).toBeGreaterThan(1);
    },
    ({ result, judge }) => {
      expect(result.methods.filter(({ id }) => judge(id).all === 0).length).toBeGreaterThan(1);
      expect(judge("degseq").wrong).toBeGreaterThan(2000);
    },
    ({ result, simulated: { log2fc }, truth }) => {
      const found = (holds) =>
        mean(genesWhere(result, (_, g) => holds(Math.abs(log2fc[g]))).map((g) => Math.abs(result.tiers[g]) === 2));
      expect(mean(truth)).toBeCloseTo(0.1);
      expect(found((size) => size > 3.5)).toBeGreaterThan(0.6);
      expect(found((size) => size > 0 && size < 1.5)).toBeLessThan(0.1);
    },
  ],
  [
    ({ result, judge }) => {
      const calls = result.methods.map(({ id }) => judge(id).all);
      expect([calls.length, Math.min(...calls), Math.max(...calls) > 2000]).toEqual([9, 0, true]);
    },
    async ({ judge, at }) => {
      const before = await at(1);
      const [then, now] = [before.judge("edger"), judge("edger")];
      expect(notedValue(before.result.record.contrasts[0].fits, "own-bcv")).toBeGreaterThan(0.1);
      expect(now.all).toBeGreaterThan(2 * then.all);
      expect(now.wrong - then.wrong).toBeGreaterThan(now.right - then.right);
      expect(judge("degseq")).toEqual(before.judge("degseq"));
    },
  ],
  [
    ({ result: { reference, standards } }) => {
      const { sizes, jaccard } = standards.whole.agreement;
      const own = reference.methods.indexOf("degseq");
      const others = [...reference.methods.keys()].filter((i) => i !== own);
      expect(others).toHaveLength(4);
      expect(sizes[own]).toBeGreaterThan(3 * Math.max(...others.map((i) => sizes[i])));
      const shared = (i) => jaccard[own * sizes.length + i];
      expect(Math.max(...others.map(shared))).toBeLessThan(0.3);
      const held = others.map((i) => (shared(i) * (sizes[own] + sizes[i])) / (1 + shared(i)) / sizes[i]);
      expect(Math.min(...held)).toBeGreaterThan(0.85);
    },
    ({ result: { reference }, truth }) => {
      const votes = Array.from(reference.calls.byGene, (voters) => voters.toString(2).replaceAll("0", "").length);
      const [all, most, any] = [5, 3, 1].map((least) => truth.filter((_, g) => votes[g] >= least));
      expect(all.length < most.length && most.length < any.length).toBe(true);
      expect(mean(all)).toBeGreaterThan(0.97);
      expect(mean(any)).toBeLessThan(0.3);
    },
    async ({ result: { standards }, again }) => {
      const inRow = (fold) =>
        standards.cells.filter(({ region }) => region.foldFrom === fold).map(({ agreement }) => agreement.concordance);
      expect(Math.max(...inRow(1))).toBeLessThan(0.1);
      expect(Math.min(...inRow(1.5))).toBeGreaterThan(0.7);
      const { reached, parts, path } = standards.selection;
      expect(reached && path.length > 1 && parts[0].concordance >= 0.75).toBe(true);
      expect(Math.max(...path.slice(0, -1).map(({ concordance }) => concordance))).toBeLessThan(0.75);
      expect((await again({ target: 0.9 })).result.standards.selection.parts[0].voted).toBeLessThan(parts[0].voted);
    },
    ({ result: { tradeOff } }) => {
      const kept = tradeOff.map(({ step }) => step.voted);
      expect(kept).toEqual(kept.toSorted((a, b) => b - a));
      expect(kept.at(-1)).toBeLessThan(kept[0]);
    },
  ],
  [
    async ({ curves }) => {
      const all = await curves();
      expect([largest(all, "roc"), largest(all, "pr"), all.degseq.selfJudged]).toEqual(["degseq", "degseq", true]);
    },
    async ({ curves }) => {
      const all = await curves();
      expect(Object.values(all).filter(({ pr }) => pr < all.degseq.pr).length).toBeLessThan(3);
      expect(all.degseq.atCut.precision).toBeLessThan(0.3);
    },
    async ({ curves }) => {
      const [byVote, byTruth] = [await curves(), await curves("truth")];
      expect(Math.abs(byVote.degseq.atCut.precision - byTruth.degseq.atCut.precision)).toBeLessThan(0.05);
      expect(await curves("degseq")).not.toHaveProperty("degseq");
    },
  ],
  [
    async ({ curves, truth }) => {
      const { degseq } = await curves();
      expect(mean(truth)).toBeCloseTo(0.5);
      expect(Math.abs(degseq.pr - degseq.roc)).toBeLessThan(0.06);
    },
    async ({ curves, truth }) => {
      const { degseq, mixture } = await curves();
      expect(mean(truth)).toBeCloseTo(0.08);
      expect(degseq.atCut.recall).toBeGreaterThan(1.5 * degseq.atCut.falsePositiveRate);
      expect(degseq.atCut.precision).toBeLessThan(0.3);
      expect(mixture.roc - mixture.pr).toBeGreaterThan(0.2);
    },
    async ({ curves, at }) => {
      const [before, now] = [await (await at(2)).curves(), await curves()].map(Object.values);
      const change = (area) => mean(now.map((one) => one[area])) - mean(before.map((one) => one[area]));
      expect(mean(now.map(({ roc }) => roc))).toBeGreaterThan(0.7);
      expect(change("roc")).toBeGreaterThan(-0.05);
      expect(change("pr")).toBeLessThan(-0.05);
    },
  ],
  [
    ({ result, judge }) => {
      expect(result.others.responses).toHaveLength(12);
      expect(judge("confident").missed).toBeGreaterThan(judge("confident").right);
    },
    async ({ result, judge, at }) => {
      const { right, wrong, all } = judge("confident");
      expect(right).toBeGreaterThan(2 * (await at(1)).judge("confident").right);
      expect(wrong / all).toBeLessThan(0.1);
      expect(result.helped).toContain(1);
    },
    ({ result: { recurrence, subjects } }) => {
      const shared = recurrence.shared.fdr.filter((fdr) => fdr < 0.05).length;
      expect(shared).toBeGreaterThan(Math.max(...subjects.map(({ confident }) => confident)));
      expect(
        Math.min(...recurrence.order.slice(0, 20).map((g) => recurrence.higher[g] + recurrence.lower[g])),
      ).toBeGreaterThan(9);
    },
    ({ result: { recurrence, subjects } }) => {
      const owned = [...recurrence.privateTo.keys()].filter((g) => recurrence.privateTo[g] >= 0);
      expect(owned.length).toBeGreaterThan(20);
      expect(median(owned.map((g) => Math.abs(subjects[recurrence.privateTo[g]].genes.change[g])))).toBeGreaterThan(4);
      expect(mean(owned.map((g) => recurrence.shared.fdr[g] < 0.05))).toBeLessThan(0.5);
    },
  ],
  [
    ({ result }) => {
      const [normal, tumour] = result.checks.samples;
      expect(tumour.detected).toBeGreaterThan(normal.detected);
      expect(faultsIn(result)).toEqual(["background"]);
    },
    ({ result, judge }) => {
      const faint = genesWhere(result, (reads) => reads < 20);
      expect(mean(faint.map((g) => result.changes.log2fc[g] > 0))).toBeGreaterThan(0.98);
      expect(judge("candidate").wrong).toBeGreaterThan(500);
      expect([judge("candidate").right, judge("confident").all]).toEqual([0, 0]);
    },
    ({ result, judge }) => {
      expect(result.methods.filter(({ id }) => judge(id).wrong >= 200).length).toBeGreaterThan(4);
      expect([judge("adaptive").all, faultsIn(result)]).toEqual([0, ["duplicated"]]);
    },
    ({ result }) => {
      expect(findingsIn(result.record)).toMatchObject([
        { kind: "swapped-condition", samples: ["P01_normal", "P01_tumour"] },
      ]);
      expect(result.subjects[0].response).toBeLessThan(0);
    },
  ],
];

test("every step has its claims checked", () => {
  expect(claims.map((steps) => steps.length)).toEqual(lessons.map(({ steps }) => steps.length));
});

describe.each([1, 2, 3])("on draw %i", (seed) => {
  const steps = claims.flatMap((checks, lesson) => checks.map((check, step) => [lesson + 1, step + 1, check]));
  test.each(steps)("lesson %i, step %i says what its charts show", async (lesson, step, check) => {
    const at = (other) => stepOf(lesson, other, seed);
    const again = (changes) => stepOf(lesson, step, seed, changes);
    await check({ ...(await at(step)), at, again });
  });
});
