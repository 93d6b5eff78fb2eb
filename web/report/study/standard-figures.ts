import { methodColour, unchangedColour } from "../../charts/colours.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { labelledBars } from "../../charts/labelled-bars.ts";
import { voteName } from "../../engine/study/reference.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { counted, grouped, listed } from "../../model/wording.ts";
import { methodName } from "../../settings/methods.ts";
import { type Measure, measureNames } from "../../settings/view.ts";
import { tableOf } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { fixed, percent, readable } from "../document/numbers.ts";
import type { Listing } from "../document/section.ts";
import { agreementTable, standardSizesTable } from "./standard-tables.ts";
import { itemsTitle, standardTitle } from "./words.ts";

export function splitListing({ split, conditions }: StudyResult): Listing {
  const rows = [
    { set: "Reference", use: "Builds the standards", samples: split.reference },
    { set: "Prediction", use: `Judged as ${counted(split.pairs.length, "pair")}`, samples: split.prediction },
  ];
  const side = (name: string) => ({
    name,
    values: rows.map(({ samples }) => {
      const names = samples.filter(({ condition }) => condition === name).map((sample) => sample.name);
      return `${names.length}: ${listed(names, 3)}`;
    }),
  });
  return {
    title: "The split",
    caption: "No sample is in both sets, so no method is judged on the data that built its standard.",
    table: [
      ...tableOf(rows, { Set: ({ set }) => set, Use: ({ use }) => use }),
      side(conditions.baseline),
      side(conditions.case),
    ],
  };
}

const readings: Record<Measure, string> = {
  overlap: "Each cell is the share of the column's calls that the row makes too.",
  jaccard: "Each cell is the calls that two methods share, divided by the calls of either.",
  kappa: "Each cell is two methods' agreement beyond chance: 0 is chance, and 1 the same calls.",
};

export function agreementFigure(result: StudyResult, measure: Measure): Figure {
  const names = result.reference.methods.map(methodName);
  const { agreement } = result.standards.whole;
  const value = (row: number, column: number) => agreement[measure][row * names.length + column];
  return {
    name: `standards-${measure}`,
    title: `${measureNames[measure]} between the standards`,
    caption: `${readings[measure]} The diagonal gives each method's number of calls.`,
    draw: (options) =>
      heatMap(options, {
        rows: names,
        columns: names,
        rowHeight: 52,
        ramp: { label: measureNames[measure], domain: [0, 1] },
        // The diagonal holds sizes, which the ramp does not measure.
        value: (row, column) => (row === column && agreement.sizes[row] >= 0 ? 0 : value(row, column)),
        text: (row, column) => (row === column ? grouped(agreement.sizes[row]) : fixed(value(row, column))),
        cellTarget: (row, column) => ({
          tip:
            row === column
              ? `${names[row]}: ${readable(agreement.sizes[row])} calls`
              : `${names[row]} and ${names[column]}: ${fixed(value(row, column), 3)}`,
        }),
      }),
    data: () => agreementTable(result),
  };
}

export function sizesFigure(result: StudyResult): Figure {
  const { settings, reference } = result;
  const table = standardSizesTable(result);
  const [names, sizes, shares] = table.map(({ values }) => values);
  const bars = Array.from(names, String).map((name, row) => {
    const [value, isSingle] = [Number(sizes[row]), reference.methods.includes(name)];
    const isChosen = name === voteName(settings);
    return {
      label: standardTitle(name) + (isChosen ? " (chosen)" : ""),
      value: value || 0,
      colour: isSingle ? methodColour(name) : isChosen ? "currentColor" : unchangedColour,
      note: value >= 0 ? `${grouped(value)} (${percent(Number(shares[row]))})` : "not fitted",
    };
  });
  const calls =
    settings.top > 0 && settings.level === "genes"
      ? `its ${counted(settings.top, "best-ranked gene")}`
      : `its calls at a cut of ${settings.cut}`;
  return {
    name: "standard-sizes",
    title: "Size of each standard",
    caption: `Each method's standard is ${calls} on the reference set. The votes below them combine these.`,
    draw: (options) => labelledBars(options, bars, `${itemsTitle(result)} counted as changed`),
    data: () => table,
  };
}
