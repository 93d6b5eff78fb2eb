import { beforeAll, describe, expect, test } from "vitest";
import { label } from "../../web/engine/runtime/core.ts";
import { trialsOf } from "../../web/engine/study/trials.ts";
import { datasetOf } from "../../web/index.ts";
import { mean, median, notesOf, rowsOf, sharedEngine, textOfTables, truthOf } from "../support/engine.ts";

const engine = sharedEngine();
const recipe = { example: "many-changes", genes: 1500, replicates: 10, changed: 0.3, material: "isogenic" };
let dataset;
let result;
beforeAll(async () => {
  dataset = (await engine.simulate(recipe)).dataset;
  result = await engine.study(dataset, recipe);
});
const studyWith = (changes, data = dataset) => engine.study(data, { ...recipe, ...changes });
const names = (samples) => samples.map(({ name }) => name);

/** Each method's calls on some samples, from the Compare job, as sets of row numbers. */
async function callsOn(samples, data = dataset) {
  const side = (wanted) => String(names(samples.filter(({ condition }) => condition === wanted)));
  const { methods } = await engine.compare(data, recipe, { baseline: side("control"), case: side("treated") });
  return Object.fromEntries(
    methods
      .filter(({ id }) => id !== "limma")
      .map(({ id, fdr }) => [id, new Set([...fdr.keys()].filter((gene) => fdr[gene] < 0.05))]),
  );
}
const shared = (a, b) => [...a].filter((gene) => b.has(gene)).length;
const jaccard = (a, b) => shared(a, b) / (a.size + b.size - shared(a, b)) || 0;

describe("standards", () => {
  test("no sample is on both sides of the split", () => {
    const [reference, prediction] = [names(result.split.reference), names(result.split.prediction)];
    expect([reference.length, prediction.length, new Set([...reference, ...prediction]).size]).toEqual([14, 6, 20]);
    expect(names(result.split.pairs.flatMap((pair) => [pair.baseline, pair.case])).sort()).toEqual(prediction.sort());
  });

  test("agreement, votes and the chosen standard follow from the methods' calls", async () => {
    const calls = await callsOn(result.split.reference);
    for (const row of rowsOf(result, "agreement")) {
      const [a, b] = [calls[row.method_a], calls[row.method_b]];
      const chance = (a.size * b.size + (1500 - a.size) * (1500 - b.size)) / 1500 ** 2;
      const observed = (1500 - a.size - b.size + 2 * shared(a, b)) / 1500;
      expect([row.calls_a, row.share_of_b, row.jaccard]).toEqual([a.size, shared(a, b) / b.size, jaccard(a, b)]);
      expect(row.kappa).toBeCloseTo((observed - chance) / (1 - chance), 12);
    }
    const votes = result.items.map((_, gene) => Object.values(calls).filter((set) => set.has(gene)).length);
    expect([...result.standards.byVotes]).toEqual(
      [1, 2, 3, 4, 5].map((k) => votes.filter((count) => count >= k).length),
    );

    const atLeastFour = await studyWith({ vote: 4, search: "manual", foldFrom: 1.3, minExpression: 10 });
    for (const row of rowsOf(atLeastFour, "reference")) {
      const isChanged = votes[result.items.indexOf(row.gene)] >= 4;
      expect(row.standard).toBe(
        row.fold >= 1.3 && row.expression > 10 ? (isChanged ? "changed" : "unchanged") : "outside",
      );
    }
  });

  test("the top N genes make standards of that size", async () => {
    const { standards } = await studyWith({ top: 200 });
    expect([...standards.whole.agreement.sizes]).toEqual([200, 200, 200, 200, 200]);
  });

  test("refit runs the methods on a region's genes alone, and says where it cannot", async () => {
    const refitted = await studyWith({
      mode: "refit",
      folds: [1, 1.3, 30],
      cutoffs: [10],
      methods: ["edger", "deseq2", "degseq"],
    });
    const { expression, fold } = refitted.reference.profile;
    const inside = (_, gene) => expression[gene] > 10 && fold[gene] >= 1.3 && fold[gene] < 30;
    const columns = Object.fromEntries(result.split.reference.map(({ name, values }) => [name, values.filter(inside)]));
    const calls = await callsOn(result.split.reference, datasetOf(result.items.filter(inside), columns));
    const indices = [
      jaccard(calls.edger, calls.deseq2),
      jaccard(calls.edger, calls.degseq),
      jaccard(calls.deseq2, calls.degseq),
    ];
    expect(refitted.standards.cells[1].agreement.concordance).toBeCloseTo(median(indices), 12);
    expect(refitted.standards.cells[2].agreement.concordance).toBeNaN();
    expect(notesOf(refitted).join()).toContain("too few to refit");
  });

  test("a target out of reach is said to be so", async () => {
    const { record, standards } = await studyWith({ target: 1, folds: [1], cutoffs: [0, 5] });
    expect(standards.selection).toMatchObject({ reached: false, path: { length: 2 } });
    expect(notesOf({ record }).join()).toContain("Target not reached");
  });
});

describe("all-against-one", () => {
  test("no method meets a standard, vote or region made with its own replicated form", async () => {
    for (const { plan } of [result.onAllGenes, result.inRegion]) {
      for (const { method, standard } of plan.trials) {
        const own = 2 ** result.reference.methods.indexOf(method);
        expect((plan.standards[standard].voters | plan.standards[standard].searchers) & own).toBe(0);
      }
    }
    const flattered = trialsOf((await studyWith({ selfJudging: true })).accuracy).filter(
      ({ selfJudged }) => selfJudged,
    );
    expect(flattered.map(({ method, standard }) => method === standard.name)).toEqual([true, true, true, true, true]);
  });

  test("precision and recall, before and after referenceNof1, match a count by hand", async () => {
    const [pair] = result.split.pairs;
    const predicted = (await callsOn([pair.baseline, pair.case])).edger;
    const { edger: _, ...others } = await callsOn(result.split.reference);
    const { expression, fold } = result.reference.profile;
    const [{ region }] = trialsOf(result.inRegion, "majority").find(({ method }) => method === "edger").standard.parts;
    const scopes = {
      accuracy: () => true,
      "accuracy-in-region": (gene) => fold[gene] >= region.foldFrom && expression[gene] > region.cutoff,
    };
    for (const [table, inside] of Object.entries(scopes)) {
      const standard = new Set(
        [...fold.keys()].filter(
          (gene) => inside(gene) && Object.values(others).filter((set) => set.has(gene)).length > 2,
        ),
      );
      const calls = new Set([...predicted].filter(inside));
      expect(rowsOf(result, table).find((row) => row.method === "edger" && row.reference === "majority")).toMatchObject(
        {
          pair: pair.name,
          calls: calls.size,
          precision: shared(calls, standard) / calls.size,
          recall: shared(calls, standard) / standard.size,
        },
      );
    }
  });

  test("summaries are the mean, spread and quartiles of the pairs' rows", () => {
    const rows = rowsOf(result, "accuracy").filter(({ method }) => method === "edger");
    const recalls = rows.filter(({ reference }) => reference === "union").map(({ recall }) => recall);
    const summary = rowsOf(result, "accuracy-summary").find(
      (row) => row.method === "edger" && row.reference === "union" && row.cut === 0.05,
    );
    expect(summary.recall).toBeCloseTo(mean(recalls), 12);
    expect(summary.recall_sd).toBeCloseTo(
      Math.sqrt((mean(recalls.map((value) => (value - mean(recalls)) ** 2)) * 3) / 2),
      12,
    );
    const singles = rows
      .filter(({ reference }) => result.reference.methods.includes(reference))
      .map((row) => row.roc_auc);
    const box = result.accuracy.areas.find(({ method, against }) => method === "edger" && against === "single").roc;
    expect(box).toMatchObject({ count: 12, min: Math.min(...singles), median: expect.closeTo(median(singles), 12) });
  });

  test("curves pass through the marked cut and end at the share of changed genes", async () => {
    const { curves } = await engine.curves(result, 1, "deseq2");
    expect(curves.map(({ method }) => method)).not.toContain("deseq2");
    const { recall, precision, atCut, standard } = curves.find(({ method }) => method === "edger");
    expect(precision.at(-1)).toBeCloseTo(standard.changed / standard.genes, 12);
    expect(
      Math.min(...recall.map((value, i) => Math.hypot(value - atCut.recall, precision[i] - atCut.precision))),
    ).toBeLessThan(0.01);
  });

  test("the bootstrap's intervals are percentiles of resampled means", async () => {
    const drawn = await studyWith({ bootstrap: 201, methods: ["edger", "degseq", "deseq2"] });
    const pairs = [...drawn.split.pairs, ...drawn.split.redrawn];
    expect(pairs).toHaveLength(9);
    const changed = new Set(truthOf(dataset));
    const areas = { edger: [], deseq2: [] };
    for (const pair of pairs) {
      const { methods } = await engine.compare(dataset, drawn.settings, {
        baseline: pair.baseline.name,
        case: pair.case.name,
      });
      for (const { id, rank } of methods.filter(({ id }) => id in areas)) {
        const rankSum = rank.reduce((sum, value, gene) => sum + (changed.has(drawn.items[gene]) ? 0 : value), 0);
        const unchanged = 1500 - changed.size;
        areas[id].push((rankSum - (unchanged * (unchanged + 1)) / 2) / (unchanged * changed.size));
      }
    }
    const interval = (values) => {
      const means = drawn.split.resamples
        .map((resample) => mean(Array.from(resample, (pair) => values[pair])))
        .sort((a, b) => a - b);
      return {
        value: expect.closeTo(mean(values.slice(0, 3)), 10),
        low: expect.closeTo(means[5], 10),
        high: expect.closeTo(means[195], 10),
      };
    };
    expect(trialsOf(drawn.accuracy, "truth")[0].summary.roc).toEqual(interval(areas.edger));
    expect(drawn.accuracy.standings.differences[0].roc).toEqual(
      interval(areas.edger.map((area, i) => area - areas.deseq2[i])),
    );
  });
});

describe("with a known truth", () => {
  test("the observed false discovery rate is the share of false calls, and DEGseq's is far above nominal", async () => {
    const changed = new Set(truthOf(dataset));
    const calls = await callsOn(result.split.reference);
    const rate = (method) =>
      rowsOf(result, "error-rates").find(
        (row) => row.form === "replicates" && row.method === method && row.nominal_fdr === 0.05,
      ).observed_fdr;
    expect(rate("deseq2")).toBe(
      [...calls.deseq2].filter((gene) => !changed.has(result.items[gene])).length / calls.deseq2.size,
    );
    expect(rate("deseq2")).toBeLessThan(0.1);
    expect(rate("degseq")).toBeGreaterThan(0.3);
  });

  test("an outside method that knows the truth wins every comparison", async () => {
    const changed = new Set(truthOf(dataset));
    const values = Float64Array.from(result.items, (gene) => (changed.has(gene) ? 0 : 1));
    const lists = result.split.pairs.map(({ name }) => ({
      method: "oracle",
      subject: name,
      kind: "fdr",
      genes: result.items,
      values,
    }));
    const scoredBy = (lists) => ({
      ...dataset,
      attachments: [...dataset.attachments, { kind: "scores", file: "s", lists }],
    });
    const judged = await studyWith({}, scoredBy(lists));
    expect(trialsOf(judged.accuracy, "truth").at(-1).summary).toMatchObject({
      roc: { value: 1 },
      pr: { value: expect.closeTo(1, 12) },
    });
    for (const goal of ["recall", "f1", "ranking"]) {
      expect(rowsOf(judged, "recommendations").find((row) => row.goal === goal)).toMatchObject({
        method: "oracle",
        wins: 9,
        comparisons: 9,
      });
    }
    await expect(studyWith({}, scoredBy([{ ...lists[0], subject: "nobody" }]))).rejects.toThrow(
      "not a prediction pair",
    );
  });

  test("pathway standards find the planted sets", async () => {
    const large = { genes: 6000, changed: 0.1, effect: 1.5, level: "pathways" };
    const simulated = await engine.simulate({ ...recipe, ...large });
    const { items, standards, accuracy } = await studyWith(large, {
      ...simulated.dataset,
      attachments: [{ kind: "gene-sets", file: "sets", sets: simulated.sets }],
    });
    const changed = new Set(truthOf(simulated.dataset));
    const shareChanged = (name) =>
      mean(simulated.sets.find((set) => set.name === name).members.map((gene) => +changed.has(gene)));
    const planted = items.filter((name) => shareChanged(name) > 0.4);
    const called = items.filter((_, set) => standards.labels[set] === label.changed);
    expect(planted.length).toBeGreaterThan(2);
    expect(called).toEqual(expect.arrayContaining(planted));
    expect(Math.min(...called.map(shareChanged))).toBeGreaterThan(0.2);
    expect(trialsOf(accuracy, "majority").find(({ method }) => method === "edger").summary.roc.value).toBeGreaterThan(
      0.9,
    );
  });

  test("the null check counts calls within one condition", async () => {
    const { nullCheck, split } = await studyWith({ nullPairs: 4 });
    expect(split.nullPairs.map((pair) => pair.baseline.condition === pair.case.condition)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    const { baseline, case: other } = split.nullPairs[0];
    const calls = await callsOn([
      { ...baseline, condition: "control" },
      { ...other, condition: "treated" },
    ]);
    expect(nullCheck.methods.map(({ calls }) => calls[0])).toEqual(Object.values(calls).map(({ size }) => size));
  });
});

test("moving a cut, vote or region reruns no method", async () => {
  const moved = await studyWith({ cut: 0.01, vote: "union", search: "learned", scope: "region", top: 100 });
  // A cached result carries the time that it took at first.
  for (const [id, seconds] of Object.entries(result.record.seconds))
    expect(moved.record.seconds[id]).toBeCloseTo(seconds, 10);
  expect(textOfTables(moved)).not.toEqual(textOfTables(result));
});

test("different patients are not taken for replicates, and too few replicates are refused", async () => {
  const patients = (await engine.simulate({ example: "cohort", genes: 1500, replicates: 6 })).dataset;
  expect(notesOf(await studyWith({ methods: ["edger", "degseq"] }, patients))[0]).toMatch(/different patients.*Cohort/);
  const few = (await engine.simulate({ ...recipe, replicates: 2 })).dataset;
  await expect(studyWith({}, few)).rejects.toThrow(/Too few replicates.*control has 2 samples/);
});
