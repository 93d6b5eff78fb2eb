import { useMemo, useState } from "preact/hooks";
import type { SeriesResult } from "../../engine/series/series.ts";
import { fixed } from "../../report/document/numbers.ts";
import { pathFigure, timeMap } from "../../report/series/figures.ts";
import { courseWords, geneLevel, pathwayLevels, peakOf, type SeriesLevel } from "../../report/series/levels.ts";
import { trajectoriesTable } from "../../report/series/report.ts";
import type { Tab } from "../../settings/view.ts";
import { CollectionPicker, shownCollection } from "../compare/collection-parts.tsx";
import { GeneFrame } from "../compare/gene-frame.tsx";
import { NoPathways } from "../compare/no-pathways.tsx";
import { tierColumn } from "../compare/tier-parts.tsx";
import { Chart } from "../parts/chart.tsx";
import { FigureDownloads } from "../parts/downloads.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { currentRow, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { go } from "../state/settings.ts";

const filters: Record<string, (level: SeriesLevel, row: number) => boolean> = {
  All: () => true,
  "Changed at some time": ({ paths }, row) => paths.first[row] >= 0,
  "Back to baseline": ({ paths }, row) => paths.returned[row] === 1,
  "Still changed at the end": ({ paths }, row) => paths.times.at(-1)?.tiers[row] !== 0,
};

function Path({ result, level, row }: { result: SeriesResult; level: SeriesLevel; row: number }) {
  const figure = useMemo(() => pathFigure(result, level, row), [result, level, row]);
  if (level.key === "pathways") return <FigureCard figure={figure} />;
  return (
    <GeneFrame features={result} gene={row}>
      <p>
        <b>{courseWords(level, row).replace(/^./, (letter) => letter.toUpperCase())}.</b>
      </p>
      <Chart figure={figure} />
      <div class="table-tools">
        <span class="help">{figure.caption}</span>
        <FigureDownloads figure={figure} />
      </div>
    </GeneFrame>
  );
}

function Courses({ result, level, levels }: { result: SeriesResult; level: SeriesLevel; levels: SeriesLevel[] }) {
  const { key, subject, paths } = level;
  const isGenes = key === "genes";
  const [filter, setFilter] = useState("All");
  const [chosen, choose] = useState<number>();
  const columns = useMemo(
    () => [
      textColumn(isGenes ? "Gene" : "Pathway", isGenes ? 7 : 15, level.name),
      tierColumn((row) => peakOf(level, row).tier),
      numberColumn("Peak (log2)", 5, (row) => peakOf(level, row).change, fixed),
      {
        ...textColumn("Peak at", 6.5, (row) => subject.points[paths.peak[row]].time),
        value: (row: number) => paths.peak[row],
      },
      textColumn("Course", 15, (row) => courseWords(level, row)),
    ],
    [level],
  );
  const keep = useMemo(() => (row: number) => filters[filter](level, row), [level, filter]);
  const table = useRows(level.order, columns, isGenes ? result : [result.pathways?.titles ?? []], keep);
  const current = currentRow(table, chosen);
  const map = useMemo(() => timeMap(level, table.rows), [level, table.rows]);
  return (
    <>
      <div class="main-and-side">
        <TableCard
          title={`${isGenes ? "Genes" : "Pathways"} over time, surest first`}
          about="Each time is compared with the subject's own baseline. A candidate went far outside the normal band, with no promised error rate."
          noun={isGenes ? "gene" : "pathway"}
          name={isGenes ? "trajectories" : "pathways"}
          build={(rows) => trajectoriesTable(result, key, { subject, rows })}
          table={table}
          current={current}
          onOpen={choose}
          onMove={choose}
          filters={
            <>
              {!isGenes && <CollectionPicker features={result} all={levels} shown={level} />}
              <select
                aria-label="Courses to show"
                value={filter}
                onChange={({ currentTarget }) => setFilter(currentTarget.value)}
              >
                {Object.keys(filters).map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </>
          }
        />
        {current !== undefined && <Path result={result} level={level} row={current} />}
      </div>
      {table.rows.length > 0 && <FigureCard figure={map} onPick={(row) => choose(Number(row))} />}
    </>
  );
}

export function SeriesView({ result, tab }: { result: SeriesResult; tab: Tab }) {
  const { subjects } = result;
  const [wanted, setWanted] = useState(0);
  const position = wanted < subjects.length ? wanted : 0;
  const levels = useMemo(
    () => (tab === "pathways" ? pathwayLevels(result, subjects[position]) : [geneLevel(result, subjects[position])]),
    [result, position, tab],
  );
  const level = shownCollection(levels);
  return (
    <>
      {subjects.length > 1 && (
        <div class="table-tools">
          <label class="check">
            Subject
            <select value={position} onChange={({ currentTarget }) => setWanted(Number(currentTarget.value))}>
              {subjects.map(({ name }, i) => (
                <option key={name} value={i}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <span class="help">The others are drawn faintly behind.</span>
          <button type="button" onClick={() => go({ patient: position + 1 })}>
            Open alone, for a report
          </button>
        </div>
      )}
      {level ? (
        <Courses key={tab} result={result} level={level} levels={levels} />
      ) : (
        <NoPathways features={result} sets={result.pathways} />
      )}
    </>
  );
}
