// False calls and recall for a person over time, and for one sample against a reference set.
import { datasetOf, withLabel } from "../../../dist/node/index.js";
import { drawsFrom, someChanges, thinnedIn } from "../../support/faults.ts";
import { judged, percent, printTable } from "../table.ts";
import { realData } from "./data.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const bare = { species: "none" };

/** The last column is the later time, and the rest are the baseline. */
async function confidentLast(engine, genes, columns) {
  const names = columns.map((_, i) => `s${i}`);
  const dataset = datasetOf(genes, Object.fromEntries(names.map((name, i) => [name, columns[i]])));
  const labelled = withLabel(
    withLabel(withLabel(dataset.design, names, "condition", "baseline"), names.slice(-1), "condition", "day 1"),
    names,
    "subject",
    "one",
  );
  const { subjects } = await engine.series({ ...dataset, design: labelled }, bare, { baseline: "baseline" });
  return subjects[0].genes.times[0].tiers.map((signed) => Math.trunc(signed / 2));
}

export async function ownBaselines(engine) {
  const { genes, samples } = await realData("blood");
  const fasting = samples.filter(({ condition }) => condition === "Fast");
  const draw = drawsFrom(1);
  const sums = { "One baseline day": [], "Two baseline days": [] };
  for (const tested of fasting) {
    const others = fasting
      .filter((one) => one.subject === tested.subject && one !== tested)
      .map(({ counts }) => counts);
    const changes = someChanges(genes.length, draw, 0.05, 1, 1);
    const thinned = others.map((other) => thinnedIn([other, tested.counts], changes, draw));
    const changed = genes.filter((_, gene) => changes[gene] !== 0 && tested.counts[gene] >= 30).length;
    for (const [i, rows] of Object.values(sums).entries()) {
      const none = await confidentLast(engine, genes, [...others.slice(0, i + 1), tested.counts]);
      const some = await confidentLast(engine, genes, [
        ...thinned.slice(0, i + 1).map(([baseline]) => baseline),
        thinned[0][1],
      ]);
      const called = [...some.keys()].filter((gene) => some[gene] !== 0);
      const right = called.filter((gene) => changes[gene] !== 0);
      rows.push({
        none: none.filter(Boolean).length,
        called: called.length,
        right: right.length,
        found: right.filter((gene) => tested.counts[gene] >= 30).length,
        changed,
      });
    }
  }
  const total = (rows, key) => sum(rows.map((row) => row[key]));
  const lone = total(sums["One baseline day"], "found");
  printTable(
    "A fasting day of blood against the same person's others",
    Object.entries(sums).map(([name, rows], i) => ({
      Baseline: name,
      "Confident with no change, mean": judged(
        `null calls with ${name}`,
        total(rows, "none") / rows.length,
        { most: 2 },
        (value) => value.toFixed(2),
      ),
      Recall: judged(
        `recall with ${name}`,
        total(rows, "found") / total(rows, "changed"),
        { least: (i * lone) / total(rows, "changed") },
        percent,
      ),
      False: judged(
        `false calls with ${name}`,
        1 - total(rows, "right") / total(rows, "called"),
        { most: 0.05 },
        percent,
      ),
    })),
  );
}

export async function knownCourses(engine) {
  const [blood, cells] = await Promise.all(["blood", "t-cells"].map(realData));
  const meal = await engine.compare(
    { ...blood.dataset, design: { ...blood.dataset.design, covariates: ["day"] } },
    {},
    { subject: "S17", baseline: "Fast", case: "6hr" },
  );
  const { subjects, genes } = await engine.series(cells.dataset);
  const rises = ({ points, genes: { times } }) =>
    points.some(({ time }, i) => time.startsWith("act") && times[i].tiers[genes.indexOf("IL2RA")] > 0);
  printTable("Known changes over time", [
    {
      "S17, 6 hours after a meal": meal.tiers.filter(Boolean).length,
      "PER1 among them": meal.tiers[meal.genes.indexOf("PER1")] ? "yes" : "no",
      "Donors in whom IL2RA rises into a tier": judged(
        "IL2RA",
        subjects.filter(rises).length,
        { least: subjects.length },
        String,
      ),
    },
  ]);
}

export async function referenceSets(engine) {
  const rows = [];
  for (const [name, isUsed] of [
    ["lymphoblasts", () => true],
    ["muscle", ({ condition }) => condition === "basal"],
    ["skin", ({ condition }) => condition === "perilesion"],
  ]) {
    const { genes, samples: all } = await realData(name);
    const samples = all.filter(isUsed);
    const of = (columns) => datasetOf(genes, Object.fromEntries(columns.map((counts, i) => [`s${i}x`, counts])));
    const start = performance.now();
    const untouched = await engine.outliers(of(samples.map(({ counts }) => counts)), bare);
    const seconds = (performance.now() - start) / 1000;
    const expressed = [...genes.keys()].filter(
      (gene) => sum(samples.map(({ counts }) => counts[gene])) >= 200 * samples.length,
    );
    const draw = drawsFrom(1);
    const recall = async (share) => {
      // Ten genes in each sample, no gene twice.
      const chosen = samples.map((_, i) =>
        Array.from(
          { length: 10 },
          (_, k) => expressed[Math.floor(((10 * i + k) * 0.6180339887 * expressed.length) % expressed.length)],
        ),
      );
      const columns = samples.map(({ counts }, i) =>
        counts.map((count, gene) => (chosen[i].includes(gene) ? draw.thin(count, share) : count)),
      );
      const { references } = await engine.outliers(of(columns), bare);
      return (
        sum(
          chosen.map(
            (some, i) =>
              some.filter((gene) => references.find((one) => one.name === `s${i}x`).called.includes(gene)).length,
          ),
        ) / chosen.flat().length
      );
    };
    const isTarget = name === "lymphoblasts";
    rows.push({
      Data: name,
      Samples: samples.length,
      "Calls, median": judged(
        `outliers in ${name}`,
        median(untouched.references.map(({ called }) => called.length)),
        { most: isTarget ? 5 : 20 },
        String,
      ),
      Halved: judged(`halved genes in ${name}`, await recall(0.5), { least: isTarget ? 0.6 : 0 }, percent),
      Quartered: percent(await recall(0.25)),
      "Widest spread": Math.max(...untouched.references.map(({ excessSpread }) => excessSpread)).toFixed(2),
      Seconds: seconds.toFixed(1),
    });
  }
  printTable("Each sample against the rest, with genes of mean count 200 or more thinned", rows);
}
