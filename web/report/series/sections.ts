import type { SeriesResult } from "../../engine/series/series.ts";
import { checksSection } from "../document/check-figures.ts";
import { safeNames } from "../document/file-names.ts";
import type { Section } from "../document/section.ts";
import { signatureSections } from "../document/signature-figures.ts";
import { pathFigure, timeMap } from "./figures.ts";
import { geneLevel, pathwayLevels } from "./levels.ts";
import { courseListing, timesTable } from "./report.ts";

const mostSubjects = 20;

export function seriesSections(result: SeriesResult): Section[] {
  const folders = safeNames(result.subjects.map(({ name }) => name));
  const own = result.subjects.slice(0, mostSubjects).flatMap((subject, i) =>
    [geneLevel(result, subject), ...pathwayLevels(result, subject)].map((level): Section => {
      const figures = [
        timeMap(level),
        ...Array.from(level.order.subarray(0, 2), (row) => pathFigure(result, level, row)),
      ];
      const prefix = result.subjects.length > 1 ? `${folders[i]}-` : "";
      const parts = [
        ...figures.map((figure, k) => ({ ...figure, name: prefix + (k > 0 ? `${level.id}-path-${k}` : figure.name) })),
        courseListing(level, 20),
      ];
      return { title: result.subjects.length > 1 ? `${subject.name}. ${level.title}` : level.title, parts };
    }),
  );
  const caption =
    result.subjects.length > mostSubjects
      ? `The first ${mostSubjects} subjects follow; the tables hold them all.`
      : "Each time against the baseline.";
  const table = timesTable(result).map(({ name, values }) => ({
    name: name[0].toUpperCase() + name.slice(1).replace("_", " "),
    values,
  }));
  return [
    { title: "Times", parts: [{ title: "Confident genes at each time", caption, table }] },
    ...own,
    ...signatureSections(result),
    checksSection(result),
  ];
}
