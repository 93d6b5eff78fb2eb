// False calls on real null pairs, as they are and with faults put into one library.
import { datasetOf } from "../../../dist/node/index.js";
import { drawsFrom, faults, someChanges, spoiled, thinnedIn } from "../../support/faults.ts";
import { judged, percent, printTable } from "../table.ts";
import { nullPairs } from "./data.ts";

const sets = ["blood", "mcf7", "yeast", "seqc"];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function comparePair(engine, { genes, counts: [normal, tumour], panel }, { withPanel, ...settings }) {
  const others = Object.fromEntries((withPanel ? panel : []).map((counts, i) => [`normal_${i + 1}`, counts]));
  const dataset = datasetOf(genes, { normal, tumour, ...others });
  const rows = dataset.assay.samples.map((sample) => sample.split("_")[0]);
  const own = {
    condition: { name: "condition", values: rows },
    subject: { name: "subject", values: rows.map(() => "") },
  };
  const table = { ...dataset.design.table, own };
  const design = { table, baseline: "normal", case: "tumour", panel: Object.keys(others), keepLanes: true };
  return engine.compare({ ...dataset, design }, settings);
}

const inTier = ({ tiers }, tier) => tiers.filter((signed) => Math.abs(signed) === tier).length;

function meanAndMost(what, values, most = Infinity) {
  return `${mean(values).toFixed(1)}; ${judged(what, Math.max(...values), { most }, String)}`;
}

export async function cleanPairs(engine) {
  const rows = [];
  for (const name of sets) {
    const results = [];
    for (const pair of await nullPairs(name)) {
      const result = await comparePair(engine, pair, { methods: ["ensemble", "adaptive"] });
      results.push([inTier(result, 2), inTier(result, 1), result.checks.findings.length]);
    }
    rows.push({
      Data: name,
      Pairs: results.length,
      "Confident: mean; most": meanAndMost(
        `confident genes in ${name}`,
        results.map(([confident]) => confident),
        10,
      ),
      "Candidates: mean; most": meanAndMost(
        "",
        results.map(([, candidates]) => candidates),
      ),
      "Pairs with a finding": results.filter(([, , findings]) => findings > 0).length,
    });
  }
  printTable("False calls on real null pairs", rows);
}

/** What is wrong, its fault, the finding that should name it, and the most confident genes that are allowed. */
const cases = [
  ...[1, 2, 5, 50].map((reads) => [`Background of ${reads}`, faults.background(reads), "background"]),
  ...[2, 5, 20].map((reads) => [`Uneven background of ${reads}`, faults.unevenBackground(reads), "background"]),
  ...[0.5, 1].map((logSd) => [`Degraded, log sd ${logSd}`, faults.degraded(logSd)]),
  ...[5, 20, 100].map((copies) => [`${copies}-fold duplicates`, faults.duplicated(copies), "duplicated"]),
  ["Uneven 20-fold duplicates", faults.unevenlyDuplicated(20), "duplicated"],
  ...[0.1, 0.15, 0.2, 0.3, 0.6].map((strength) => [
    `Curved bias of ${strength}`,
    faults.curvedBias(strength),
    undefined,
    Infinity,
  ]),
];

const seeds = [1, 2, 3, 4];

/** A few pairs of each data set, each with its own seed. */
async function somePairs() {
  const chosen = await Promise.all(
    sets.slice(0, 3).map(async (name) => {
      const pairs = await nullPairs(name);
      return seeds.map((seed) => ({ ...drawsFrom(seed).shuffled(pairs)[0], name, seed }));
    }),
  );
  return chosen.flat();
}

export async function faultyPairs(engine) {
  const pairs = await somePairs();
  const rows = [];
  for (const [label, fault, kind, most = 10] of cases) {
    const found = [];
    for (const pair of pairs) {
      const draw = drawsFrom(pair.seed);
      const counts = pair.counts.map((one, side) => (side === pair.seed % 2 ? spoiled(one, fault, draw) : one));
      const run = (withPanel) => comparePair(engine, { ...pair, counts }, { methods: ["adaptive"], withPanel });
      const [alone, helped] = await Promise.all([run(false), run(true)]);
      found.push([inTier(alone, 2), inTier(helped, 2), alone.checks.findings.some((one) => one.kind === kind)]);
    }
    rows.push({
      "One library": label,
      "Alone: mean; most": meanAndMost(
        label,
        found.map(([alone]) => alone),
        most,
      ),
      "With a panel of five": meanAndMost(
        `${label}, with a panel`,
        found.map(([, helped]) => helped),
        most,
      ),
      "Cause named": kind ? `${found.filter(([, , isNamed]) => isNamed).length} of ${found.length}` : "",
    });
  }
  printTable("False confident genes with a faulty library, in blood, MCF7 and yeast", rows);
}

export async function spikedPairs(engine) {
  const pairs = await somePairs();
  const rows = [];
  for (const name of sets.slice(0, 3)) {
    for (const withPanel of [false, true]) {
      const sums = { right: 0, calls: 0, changed: 0 };
      for (const pair of pairs.filter((one) => one.name === name)) {
        const draw = drawsFrom(pair.seed);
        const changes = someChanges(pair.genes.length, draw, 0.1, 0.7, 0.7);
        const counts = thinnedIn(pair.counts, changes, draw);
        const { tiers } = await comparePair(engine, { ...pair, counts }, { methods: ["adaptive"], withPanel });
        changes.forEach((change, gene) => {
          sums.calls += tiers[gene] !== 0;
          sums.right += tiers[gene] * change > 0;
          sums.changed += change !== 0 && pair.counts[0][gene] + pair.counts[1][gene] >= 10;
        });
      }
      rows.push({
        Data: name,
        Panel: withPanel ? "five" : "none",
        Recall: percent(sums.right / sums.changed),
        False: judged(`false share in ${name}`, 1 - sums.right / sums.calls, { most: 0.05 }, percent),
      });
    }
  }
  printTable("Confident genes when a tenth of the genes are thinned twofold or more", rows);
}
