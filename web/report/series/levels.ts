import { collectionName } from "../../annotation/collections.ts";
import type { Paths, SeriesResult, SeriesSubject } from "../../engine/series/series.ts";
import { geneName } from "../document/columns.ts";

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
