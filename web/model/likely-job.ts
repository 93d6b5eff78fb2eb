import { gather } from "./contrast.ts";
import { assignmentsOf, type Design } from "./design.ts";
import { libraryInName } from "./name-patterns.ts";
import { levelsOf } from "./sample-table.ts";
import { areTimes, timeColumnOf } from "./times.ts";

/** The job that these samples were most likely collected for. */
export function likelyJob(
  design: Design,
  fewestReferences: number,
): "compare" | "cohort" | "series" | "outliers" | "study" {
  const times = timeColumnOf(design).values;
  const all = assignmentsOf(design).flatMap((one, i) => (one.set === "unused" ? [] : { ...one, time: times[i] }));
  if (all.some(({ set }) => set !== "auto")) return "study";
  const people = gather(all, ({ subject }) => subject);
  const isSeries = (own: typeof all) => {
    const levels = levelsOf(own.map(({ time }) => time));
    return (
      areTimes(levels) ||
      (people.length === 1 &&
        own[0].subject !== "" &&
        levels.length > 2 &&
        levels.length === levelsOf(own.map(({ condition }) => condition)).length)
    );
  };
  if (people.length > 0 && people.filter(isSeries).length >= people.length / 2) return "series";
  const used = all.filter(({ condition }) => condition);
  const paired = people.filter((own) => own[0].subject && levelsOf(own.map(({ condition }) => condition)).length > 1);
  if (paired.length > 1) return "cohort";
  const [largest = 0] = gather(used, ({ condition }) => condition)
    .map(({ length }) => length)
    .sort((a, b) => b - a);
  if (largest >= fewestReferences && used.length - largest <= 2) return "outliers";
  return new Set(used.map(({ sample }) => libraryInName(sample))).size >= 6 ? "study" : "compare";
}
