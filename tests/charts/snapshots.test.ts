import { higherColour, highlightColour, lowerColour, unchangedColour } from "../../web/charts/colours.ts";
import { curveChart } from "../../web/charts/curve-chart.ts";
import { crossesChart, errorRateChart } from "../../web/charts/cut-charts.ts";
import { cloudChart } from "../../web/charts/gene-cloud.ts";
import { heatMap } from "../../web/charts/heat-map.ts";
import { labelledBars } from "../../web/charts/labelled-bars.ts";
import { rangeChart } from "../../web/charts/range-chart.ts";
import { regionGrid } from "../../web/charts/region-grid.ts";
import { componentsChart, perSampleChart } from "../../web/charts/sample-charts.ts";
import { sampleValuesChart } from "../../web/charts/sample-values.ts";
import { pathChart, tradeOffChart } from "../../web/charts/search-charts.ts";
import { upsetChart } from "../../web/charts/upset.ts";
import { waterfallChart } from "../../web/charts/waterfall.ts";
import { chartTest } from "../support/chart.ts";

const methods = ["edger", "deseq2", "noiseq"];

const curves = methods.map((method, i) => ({
  method,
  selfJudged: i === 1,
  standard: { changed: 20 + 5 * i, genes: 100 },
  recall: [0, 0.4, 0.7, 1],
  precision: [1, 0.95 - 0.1 * i, 0.7 - 0.1 * i, 0.2 + 0.05 * i],
  falsePositiveRate: [0, 0.02 + 0.04 * i, 0.1 + 0.1 * i, 1],
  atCut: { calls: i === 2 ? 0 : 9, recall: 0.4, precision: 0.95 - 0.1 * i, falsePositiveRate: 0.02 + 0.04 * i },
}));
chartTest("precision-recall", (options) => curveChart(options, curves, "pr", 0.05));
chartTest("roc", (options) => curveChart(options, curves, "roc", 0.05));

const cuts = [0.01, 0.05, 0.2];
const around = (mean) => ({ count: 3, mean, sd: 0.06 });
const trials = methods.map((method, i) => ({
  method,
  summary: {
    cuts: cuts.map((cut) => ({
      precision: around(0.97 - cut - 0.15 * i),
      recall: around(0.2 + 2 * cut + 0.1 * i),
      falseShare: around(cut * (0.5 + i)),
    })),
  },
}));
chartTest("crosses", (options) => crossesChart(options, trials, cuts));
chartTest("error-rates", (options) => errorRateChart(options, trials, cuts));

const byGene = (value) => Float64Array.from({ length: 40 }, (_, gene) => value(gene));
const change = {
  label: "log2 fold change",
  values: byGene((gene) => [3, -2.5, 2][gene] ?? (((gene * 7) % 11) - 5) / 6),
};
const ends = { higher: "Higher in tumour", lower: "Higher in normal" };
const marks = {
  layers: [
    { label: "Not called", colour: unchangedColour, radius: 2, genes: [...change.values.keys()].slice(3) },
    { label: "Lower", colour: lowerColour, radius: 3, genes: [1] },
    { label: "Higher", colour: higherColour, radius: 3, genes: [0, 2] },
  ],
  marked: [],
  labels: ["ALPHA", "BETA", "GAMMA"].map((text, gene) => ({ gene, text })),
};
chartTest("ma", (options) => {
  const x = { label: "Mean count", type: "log", values: byGene((gene) => 2 + 3 * ((gene * 13 + 9) % 40) ** 2) };
  return cloudChart(options, { x, y: change, change: { axis: "y", ...ends } }, marks);
});
chartTest("volcano-marked", (options) => {
  const y = { label: "−log10 p", values: change.values.map((value, gene) => value * value + (gene % 4) / 5) };
  const marked = [{ label: "In the pathway", colour: highlightColour, radius: 4, genes: [0, 7, 12] }];
  return cloudChart(options, { x: change, y, change: { axis: "x", ...ends } }, { ...marks, marked });
});

chartTest("heat-map", (options) => {
  const values = [
    [2, 1.2, -0.4],
    [-1.5, Number.NaN, 0],
  ];
  return heatMap(options, {
    rows: ["ALPHA", "<BETA & co>"],
    columns: ["P1", "P2", "P3"],
    rowTitle: "Gene",
    columnTitle: "Patient",
    ramp: { label: "log2 fold change", domain: [-2, 2] },
    value: (row, column) => values[row][column],
    mark: (row, column) => (column === 0 ? ["dot", "ring"][row] : undefined),
    legend: [
      { label: "Confident", colour: "currentColor" },
      { label: "Candidate", colour: "currentColor", shape: "ring" },
    ],
    columnTarget: (column) => ({ tip: `P${column + 1}`, pick: String(column) }),
  });
});

chartTest("labelled-bars", (options) => {
  const bars = [
    { label: "Cell cycle", value: 6.5, colour: higherColour, note: "41 genes", pick: "0" },
    {
      label: "A pathway whose name is far too long to be written out",
      value: -3,
      colour: lowerColour,
      note: "18 genes",
    },
    { label: "Cell cycle", value: 1.5, colour: higherColour, opacity: 0.4, note: "120 genes" },
  ];
  return labelledBars(options, bars, "Score");
});

chartTest("ranges", (options) => {
  const ranges = methods.map((method, i) => ({
    method,
    low: 0.55 + i / 10,
    middle: 0.65 + i / 10,
    high: 0.78 + i / 10,
    tip: method,
  }));
  const boxes = ranges.map((range) => ({ ...range, quartiles: [range.middle - 0.04, range.middle + 0.06] }));
  const panels = [
    { title: "Boxes", note: "20% changed", ranges: boxes },
    { title: "Intervals", ranges },
  ];
  return rangeChart(options, { methods, panels, axis: "Area", mark: 0.5 });
});

const cutoffs = [0, 10, 50];
const steps = [1, 1.5].flatMap((foldFrom, row) =>
  cutoffs.map((cutoff, column) => ({
    region: { foldFrom, foldTo: row === 0 ? 1.5 : Number.POSITIVE_INFINITY, cutoff },
    concordance: 0.4 + 0.3 * row + 0.08 * column,
    voted: 1500 - 700 * row - 180 * column,
  })),
);
const describe = ({ voted }) => `${voted} voted`;
const cells = steps.map(({ concordance: middle, ...step }) => {
  const [low, high] = [middle - 0.3, middle + 0.1];
  const jaccard = [1, high, middle, high, 1, low, middle, low, 1];
  return { ...step, agreement: { genes: 3 * step.voted, concordance: middle, jaccard } };
});
const grid = { cells, cutoffs, methods, chosen: new Set([4]), describe };
chartTest("region-grid", (options) => regionGrid(options, grid), 720);
chartTest("region-grid-narrow", (options) => regionGrid(options, grid), 340);

const search = { selection: { reached: true, path: steps.slice(0, 5), parts: [steps[4]] }, target: 0.75, describe };
chartTest("search-path", (options) => pathChart(options, search));
chartTest("trade-off", (options) => tradeOffChart(options, steps, search));

chartTest("upset", (options) =>
  upsetChart(options, methods, [
    { methods: 0b111, genes: 120 },
    { methods: 0b101, genes: 45 },
    { methods: 0b010, genes: 8 },
  ]),
);

const conditions = { baseline: "before", case: "after" };
const samples = [0, 1, 2, 3, 4, 5].map((j) => ({
  name: `S${j}`,
  subject: `P${j % 3}`,
  side: j < 3 ? "baseline" : "case",
  total: 1e7 + 1e6 * j,
  value: [900, 400, 1500, 30, 0, 200][j],
}));
const checks = {
  samples,
  pc1: [-9, -7, -8, 6, 9, 9],
  pc2: [1, -4, 3, 2, -5, 3],
  explained: [0.6, 0.2],
  findings: [{ samples: [4] }],
};
const arms = { name: "arm", levels: ["A", "B"], values: ["A", "B", "", "A", "B", ""] };
chartTest("library-sizes", (options) => perSampleChart(options, checks, conditions, "total", "Reads"));
chartTest("components", (options) => componentsChart(options, checks, conditions, arms));
chartTest("sample-values", (options) => sampleValuesChart(options, samples, conditions, { marked: "P1" }));

const responses = [0.9, -0.1, 1.6].map((value, i) => ({
  label: `P${i}`,
  value,
  colour: higherColour,
  note: String(value),
}));
chartTest("waterfall", (options) => waterfallChart(options, responses, { axis: "Response", usual: 1 }));
