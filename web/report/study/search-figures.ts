import { regionGrid, windowWords } from "../../charts/region-grid.ts";
import { pathChart, type SearchChart, tradeOffChart } from "../../charts/search-charts.ts";
import type { Cell, Region, Step } from "../../engine/runtime/core.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { trialsOf } from "../../engine/study/trials.ts";
import { counted, sentences } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { studyFields } from "../../settings/schema.ts";
import { tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { fixed } from "../document/numbers.ts";
import type { Listing } from "../document/section.ts";
import { gridTable, searchTable, tradeOffTable } from "./standard-tables.ts";
import { regionWords } from "./text.ts";
import { standardTitle } from "./words.ts";

const describe = ({ region, concordance, voted }: Step): string =>
  `${regionWords(region)}: concordance ${fixed(concordance, 3)}, ${counted(voted, "voted gene")}`;

const searchChart = ({ standards, settings }: StudyResult): SearchChart => ({
  selection: standards.selection,
  target: settings.target,
  describe,
});

/** What came of the search, as a heading and a sentence. */
export function searchOutcome({ standards, settings }: StudyResult): { title: string; detail: string } {
  const { reached, parts, path } = standards.selection;
  const title = `Target ${reached ? "reached" : "not reached"}`;
  if (!reached && !(parts[0]?.concordance >= 0)) {
    return {
      title,
      detail: "No concordance can be measured: that takes two fitted methods, and genes that they call.",
    };
  }
  if (settings.search === "manual") return { title, detail: `The region chosen by hand is ${describe(parts[0])}.` };
  if (!reached) {
    const detail = `No region has a concordance of ${settings.target}, so the best is used in its place: ${describe(parts[0])}.`;
    return { title, detail };
  }
  const search = studyFields.search.choices?.[settings.search];
  const chose =
    path.length > 0 ? `${search} stopped at step ${path.length},` : `The ${search?.toLowerCase()} search chose`;
  const voted = parts.reduce((sum, part) => sum + part.voted, 0);
  const what = parts.length > 1 ? `${parts.length} regions, with ${counted(voted, "voted gene")}` : describe(parts[0]);
  return { title, detail: `${chose} ${what}.` };
}

export function regionsListing(result: StudyResult): Listing {
  const { title, detail } = searchOutcome(result);
  return {
    title: "The chosen region",
    caption: `${title}. ${detail}`,
    table: tableOf(result.standards.selection.parts, {
      Fold: ({ region }) => windowWords(region),
      Expression: ({ region }) => `> ${region.cutoff}`,
      Concordance: ({ concordance }) => concordance,
      "Voted genes": ({ voted }) => voted,
    }),
  };
}

const isWithin = (inner: Region, outer: Region) =>
  inner.foldFrom >= outer.foldFrom && inner.foldTo <= outer.foldTo && inner.cutoff >= outer.cutoff;

/** A window's cells nest, so the first that lies within the selection holds the rest. */
function chosenCells({ standards: { cells, selection }, settings }: StudyResult): Set<number> {
  const within = cells.map(({ region }) => selection.parts.some((part) => isWithin(region, part.region)));
  const startsWindow = (place: number) => place % settings.cutoffs.length === 0;
  return new Set([...cells.keys()].filter((place) => within[place] && (startsWindow(place) || !within[place - 1])));
}

export function gridFigure(result: StudyResult): Figure {
  const { standards, settings, reference } = result;
  return {
    name: "concordance-grid",
    title: "Where the methods agree",
    caption: sentences(
      "Genes are grouped by fold change and expression. The number is a region's concordance, the median Jaccard index between its methods' calls; a stronger colour is closer agreement. Outlined cells lie wholly inside the chosen region, which is judged as a whole.",
      settings.mode === "refit" && "The methods were refitted in each region.",
    ),
    wide: true,
    draw: (options) =>
      regionGrid(options, {
        cells: standards.cells,
        cutoffs: settings.cutoffs,
        methods: reference.methods,
        chosen: chosenCells(result),
        describe: ({ region, voted, agreement: { concordance, genes } }) =>
          `${describe({ region, concordance, voted })} of ${counted(genes, "gene")}`,
      }),
    data: () => gridTable(result),
  };
}

export function pathFigure(result: StudyResult): Figure {
  return {
    name: "search-path",
    title: "The path of Algorithm 1",
    caption: `It raises the expression cutoff, then the fold threshold, and stops at the first region to reach the target. This is ${result.settings.mode} mode.`,
    draw: (options) => pathChart(options, searchChart(result)),
    data: () => searchTable(result),
  };
}

export function tradeOffFigure(result: StudyResult): Figure {
  const steps = result.tradeOff.map(({ step }) => step);
  return {
    name: "trade-off-curve",
    title: "Agreement against genes kept",
    caption:
      "The self-learning search tries every threshold. Each point is the region that keeps the most voted genes at its concordance.",
    draw: (options) => tradeOffChart(options, steps, searchChart(result)),
    data: () => tradeOffTable(result),
  };
}

const mostWindows = 20;

export function jaccardListing({ standards, reference: { methods } }: StudyResult, cutoff: number): Listing {
  const all = standards.cells.filter(({ region }) => region.cutoff === cutoff);
  const every = Math.ceil(all.length / mostWindows);
  const rows = [
    ...methods.flatMap((first, a) =>
      methods.slice(a + 1).map((second, i) => ({
        name: `${methodName(first)} and ${methodName(second)}`,
        value: ({ agreement }: Cell) => agreement.jaccard[a * methods.length + a + 1 + i],
      })),
    ),
    { name: "Median (concordance)", value: ({ agreement }: Cell) => agreement.concordance },
    { name: "Genes", value: ({ agreement }: Cell) => agreement.genes },
  ];
  return {
    title: "Jaccard index by method pair and fold window",
    caption: sentences(
      `Among genes with expression above ${cutoff}: 0 is no shared calls, and 1 the same calls.`,
      every > 1 && `One window in ${every} is shown; the concordance table holds them all.`,
    ),
    table: [
      { name: "Methods", values: rows.map(({ name }) => name) },
      ...all
        .filter((_, i) => i % every === 0)
        .map((cell) => ({ name: `Fold ${windowWords(cell.region)}`, values: rows.map(({ value }) => value(cell)) })),
    ],
  };
}

export function beforeAndAfterListing(result: StudyResult, methods: string[]): Listing {
  const { onAllGenes, inRegion, cuts, settings } = result;
  const rows = methods.flatMap((wanted) =>
    ["intersection", "majority"].flatMap((name) =>
      [onAllGenes, inRegion].flatMap((accuracy) =>
        (accuracy ? trialsOf(accuracy, name) : [])
          .filter(({ method }) => method === wanted)
          .map((trial) => ({
            ...trial,
            ...trial.summary.cuts[cuts.indexOf(settings.cut)],
            isAfter: accuracy === inRegion,
          })),
      ),
    ),
  );
  return {
    title: "Accuracy before and after referenceNof1",
    caption: `Means over the pairs at a cut of ${settings.cut}. The judged method has no say in its standard or its region, so that region may differ from the chosen one.`,
    table: tableOf(rows, {
      Method: ({ method }) => methodName(method),
      Standard: ({ standard }) => standardTitle(standard.name),
      Genes: ({ isAfter, standard: { parts, reached } }) => {
        if (!isAfter) return "Before: all genes";
        const where = parts.length === 1 ? regionWords(parts[0].region) : counted(parts.length, "region");
        return `After: ${where}${reached ? "" : " (target not reached)"}`;
      },
      Changed: ({ standard }) => standard.changed,
      Calls: ({ calls }) => Math.round(calls.mean),
      Precision: ({ precision }) => precision.mean,
      Recall: ({ recall }) => recall.mean,
      F1: ({ f1 }) => f1.mean,
    }),
  };
}
