import { heatMap } from "../../charts/heat-map.ts";
import { pathsChart } from "../../charts/paths.ts";
import { tier } from "../../engine/runtime/core.ts";
import type { SeriesResult } from "../../engine/series/series.ts";
import { tableOf, tierName } from "../document/columns.ts";
import type { Figure } from "../document/figure.ts";
import { safeNames } from "../document/file-names.ts";
import { fixed } from "../document/numbers.ts";
import { peakOf, type SeriesLevel } from "./levels.ts";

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
