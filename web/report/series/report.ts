import { tier } from "../../engine/runtime/core.ts";
import type { SeriesResult, SeriesSubject } from "../../engine/series/series.ts";
import type { Table } from "../../files/write/table.ts";
import { counted, grouped, listed, sentences } from "../../model/wording.ts";
import { tableOf, tierName } from "../document/columns.ts";
import { type Cite, methodsRun, pathwaysText } from "../document/methods-words.ts";
import type { Listing } from "../document/section.ts";
import { courseWords, peakOf, type SeriesLevel } from "./levels.ts";

/** The genes whose best tier, at any time, is this one. */
const inTier = ({ genes: { peak, times } }: SeriesSubject, wanted: number) =>
  peak.filter((time, gene) => Math.abs(times[time].tiers[gene]) === wanted).length;

const moved = (subject: SeriesSubject) => inTier(subject, tier.confident);

const confidentAt = ({ genes }: SeriesSubject, time: number) =>
  genes.times[time].tiers.filter((signed) => Math.abs(signed) === tier.confident).length;

export function seriesHeadline({ subjects, times, conditions }: SeriesResult): string[] {
  const [first] = subjects;
  if (subjects.length > 1) {
    const counts = subjects.map(moved);
    return [
      `${counted(subjects.length, "subject")} at ${counted(times.length, "time")} after ${conditions.baseline}.`,
      `Each has from ${grouped(Math.min(...counts))} to ${grouped(Math.max(...counts))} genes that changed confidently at some time.`,
    ];
  }
  const candidates = `${counted(inTier(first, tier.candidate), "candidate")} went far outside the normal band, with no promised error rate.`;
  if (moved(first) === 0) return [`No gene changed confidently after ${conditions.baseline}.`, candidates];
  const counts = first.points.map((_, time) => confidentAt(first, time));
  const most = counts.indexOf(Math.max(...counts));
  return [
    `${counted(moved(first), "gene")} changed confidently at some time after ${conditions.baseline}.`,
    `Most had changed at ${first.points[most].time} (${grouped(counts[most])}).`,
    candidates,
    `Of both tiers, ${grouped(first.genes.returned.filter(Boolean).length)} were back to baseline at ${first.points.at(-1)?.time}.`,
  ];
}

/** Every time of each gene, or pathway, that was in a tier at any. */
export function trajectoriesTable(
  result: SeriesResult,
  key: SeriesLevel["key"],
  only?: { subject: SeriesSubject; rows: Uint32Array },
): Table {
  const cells = (only ? [only.subject] : result.subjects).flatMap((subject) => {
    const paths = subject[key];
    const rows = only?.rows ?? paths?.order.filter((row) => paths.first[row] >= 0) ?? [];
    return paths
      ? [...rows].flatMap((row) =>
          subject.points.map((point, i) => ({ subject, paths, row, point, at: paths.times[i] })),
        )
      : [];
  });
  const sets = result.pathways;
  type Cell = (typeof cells)[0];
  const names: Record<string, (cell: Cell) => string> =
    key === "genes"
      ? { gene: ({ row }: Cell) => result.genes[row], symbol: ({ row }: Cell) => result.symbols?.[row] ?? "" }
      : {
          pathway: ({ row }: Cell) => sets?.names[row] ?? "",
          collection: ({ row }: Cell) => sets?.collections[sets.collection[row]] ?? "",
        };
  return [
    ...tableOf(cells, { subject: ({ subject }) => subject.name || Number.NaN }),
    ...tableOf(cells, names),
    ...tableOf(cells, {
      time: ({ point }) => point.time,
      log2fc: ({ at, row }) => at.change[row],
      tier: ({ at, row }) => tierName(at.tiers[row]),
      band: ({ paths, row }) => paths.band[row],
      returned: ({ paths, row }) => (paths.returned[row] ? "yes" : "no"),
    }),
  ];
}

const basisWords = { pair: "one pair", "own-noise": "the baseline's own noise", repeats: "repeats" };

export function timesTable({ subjects }: SeriesResult): Table {
  const cells = subjects.flatMap((subject) => subject.points.map((point, i) => ({ subject, point, i })));
  return tableOf(cells, {
    subject: ({ subject }) => subject.name || Number.NaN,
    time: ({ point }) => point.time,
    confident: ({ subject, i }) => confidentAt(subject, i),
    judged_by: ({ point }) => basisWords[point.basis],
  });
}

export const courseListing = (level: SeriesLevel, most: number): Listing => ({
  title: level.key === "genes" ? "The genes that moved most surely" : level.title,
  caption: "The peak is the largest change in the best tier reached.",
  table: tableOf([...level.order.subarray(0, most)], {
    [level.key === "genes" ? "Gene" : "Pathway"]: level.name,
    "Peak (log2)": (row) => peakOf(level, row).change,
    Course: (row) => courseWords(level, row),
  }),
});

export function seriesMethods(result: SeriesResult, cite: Cite): string[] {
  const { subjects, times, conditions, record, settings } = result;
  const [pairs, repeats] = (["pair", "replicates"] as const).map((wanted) =>
    record.contrasts.filter(({ form, role }) => form === wanted && role === "main"),
  );
  const blocks = [...new Set(repeats.flatMap(({ covariates = [] }) => covariates.map(({ name }) => name)))];
  return [
    sentences(
      `In ${counted(subjects.length, "subject")}, each later time (${listed(times, 12)}) was compared with the subject's own ${conditions.baseline} samples.`,
      pairs.length > 0 && `One sample against one was tested by ${methodsRun(pairs, cite)}.`,
      record.contrasts.some(({ role }) => role === "own-noise") &&
        "One sample against several was tested by the adaptive method against their pool, with each gene's noise from their scatter, moderated, and never below the noise that the tested sample showed.",
      repeats.length > 0 &&
        `Repeats at a time were tested by ${methodsRun(repeats, cite)}${blocks.length > 0 ? `, adjusted for ${blocks.join(" and ")}` : ""}.`,
      `Genes were confident at a false discovery rate of ${settings.cut}, at each time on its own. Others were candidates if they changed twofold, and by twice the subject's 95% band of noise, which came from the baseline's repeats or else from the two most alike samples in a row. A gene had returned when, at the last time, it was in no tier and lay within that band.`,
    ),
    pathwaysText(result, cite, "the confident genes"),
  ];
}
