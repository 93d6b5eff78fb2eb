import { collectionName } from "../../annotation/collections.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { pathsChart } from "../../charts/paths.ts";
import { tier } from "../../engine/runtime/core.ts";
import type { Paths, SeriesResult, SeriesSubject } from "../../engine/series/series.ts";
import { geneName, tableOf, tierName } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { safeNames } from "../document/file-names.ts";
import { fixed } from "../document/numbers.ts";

/** One subject's genes, or one collection of its pathways: the two are shown alike. */
export interface SeriesLevel {
  key: "genes" | "pathways";
  /** The collection, for pathways. */
  id: string;
  title: string;
  name(row: number): string;
  subject: SeriesSubject;
  paths: Paths;
  order: Uint32Array;
}

export const geneLevel = (result: SeriesResult, subject: SeriesSubject): SeriesLevel => ({
  key: "genes",
  id: "genes",
  title: "Genes",
  name: (gene) => geneName(result, gene),
  subject,
  paths: subject.genes,
  order: subject.genes.order,
});

export function pathwayLevels({ pathways: sets }: SeriesResult, subject: SeriesSubject): SeriesLevel[] {
  const paths = subject.pathways;
  if (!sets || !paths) return [];
  const tested = paths.order.filter((set) => paths.times.some(({ change }) => !Number.isNaN(change[set])));
  return sets.collections
    .map((id, place): SeriesLevel => {
      const order = tested.filter((set) => sets.collection[set] === place);
      return {
        key: "pathways",
        id,
        title: `Pathways: ${collectionName(id)}`,
        name: (set) => sets.titles[set],
        subject,
        paths,
        order,
      };
    })
    .filter(({ order }) => order.length > 0);
}

export const peakOf = ({ paths }: SeriesLevel, row: number) => {
  const { change, tiers } = paths.times[paths.peak[row]];
  return { change: change[row], tier: tiers[row] };
};

/** Such as "from day 3; back to baseline". */
export function courseWords({ paths, subject }: SeriesLevel, row: number): string {
  if (paths.first[row] < 0) return "no sure change";
  const isStill = paths.times.at(-1)?.tiers[row] !== 0;
  return `from ${subject.points[paths.first[row]].time}; ${paths.returned[row] ? "back to baseline" : isStill ? "still changed" : "not yet back"}`;
}

export function pathFigure(result: SeriesResult, level: SeriesLevel, row: number): Figure {
  const times = [result.conditions.baseline, ...result.times];
  const points = result.subjects.flatMap((subject) => {
    const paths = subject[level.key];
    const band = paths?.band[row] ?? Number.NaN;
    const later = (paths?.times ?? []).map(({ change, tiers }, i) => ({
      place: result.times.indexOf(subject.points[i].time) + 1,
      change: change[row],
      isCalled: Math.abs(tiers[row]) === tier.confident,
    }));
    return [{ place: 0, change: 0, isCalled: false }, ...later].map((point) => ({
      ...point,
      subject: subject.name,
      band,
    }));
  });
  return {
    name: `path-${safeNames([level.name(row)])[0]}`,
    subject: level.name(row),
    title: "its path over time",
    caption: "Each time against the subject's own baseline. Repeats with no change would mostly stay inside the band.",
    draw: (options) => pathsChart(options, points, times, level.subject.name),
    data: () =>
      tableOf(points, {
        subject: ({ subject }) => subject,
        time: ({ place }) => times[place],
        log2fc: ({ change }) => change,
        band: ({ band }) => band,
      }),
  };
}

const mapRows = 30;

/** The first rows of `order`: those that rose, then those that fell, each by when they peaked. */
export function timeMap(level: SeriesLevel, order = level.order): Figure {
  const { paths, subject, name, key, id } = level;
  const isLower = (row: number) => Number(peakOf(level, row).change < 0);
  const rows = [...order.subarray(0, mapRows)].sort((a, b) => isLower(a) - isLower(b) || paths.peak[a] - paths.peak[b]);
  const reach = key === "genes" ? 5 : 1.5;
  const value = (row: number, time: number) => paths.times[time].change[rows[row]];
  const tierAt = (row: number, time: number) => paths.times[time].tiers[rows[row]];
  const cells = () => [...rows.keys()].flatMap((row) => subject.points.map((_, time) => [row, time] as const));
  return {
    name: `${id}-over-time`,
    title: "What moved when",
    caption: "The first rows of the table, at each time. A dot is a confident change, and a ring a candidate.",
    wide: true,
    draw: (options) =>
      heatMap(options, {
        rows: rows.map(name),
        columns: subject.points.map(({ time }) => time),
        rowHeight: 18,
        fills: true,
        value,
        mark: (row, time) => ([undefined, "ring", "dot"] as const)[Math.abs(tierAt(row, time))],
        ramp: { label: "Change (log2 fold)", domain: [-reach, reach] },
        cellTarget: (row, time) => ({
          tip: `${name(rows[row])}, ${subject.points[time].time}: ${fixed(value(row, time))}`,
          pick: String(rows[row]),
        }),
      }),
    data: () =>
      tableOf(cells(), {
        name: ([row]) => name(rows[row]),
        time: ([, time]) => subject.points[time].time,
        log2fc: (cell) => value(...cell),
        tier: (cell) => tierName(tierAt(...cell)),
      }),
  };
}
