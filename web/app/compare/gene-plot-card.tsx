import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Chart } from "../../charts/frame.ts";
import {
  type CloudMarks,
  cloudFrame,
  cloudLegend,
  drawGeneLabels,
  fadedOpacity,
  type Places,
  placesIn,
} from "../../charts/gene-cloud.ts";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { type GenePlot, geneFigure } from "../../report/compare/gene-figures.ts";
import { directionWords, geneName } from "../../report/document/columns.ts";
import { fixed, readable } from "../../report/document/numbers.ts";
import { Card } from "../parts/card.tsx";
import { FigureDownloads } from "../parts/downloads.tsx";
import { useWidth } from "../parts/use-width.ts";
import { say } from "../state/data.ts";
import { Dots } from "./dots.tsx";
import { focusOf, select } from "./focus.ts";
import { PlotPointer } from "./plot-pointer.tsx";

interface GenePlotCardProps {
  result: CompareResult;
  plot: GenePlot;
  marks: CloudMarks;
  current?: number;
  /** Controls, beneath the plot. */
  children?: ComponentChildren;
}

/** The exported figure's axes and labels, with its points on canvases beneath them. */
export function GenePlotCard({ result, plot, marks, current, children }: GenePlotCardProps) {
  const { cloud, title, caption, name } = plot;
  const focus = focusOf(result);
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(holder);
  const [frame, setFrame] = useState<{ chart: Chart; places: Places }>();
  useEffect(() => {
    if (width === 0) return undefined;
    const timer = setTimeout(() => {
      // The banner above the table names what is marked; here it would move the plot from under the pointer.
      const chart = cloudFrame({ document, width, say: say.peek() }, cloud, cloudLegend({ ...marks, marked: [] }));
      chart.setAttribute("aria-label", `${title}. The table holds the same data.`);
      holder.current?.replaceChildren(chart);
      setFrame({ chart, places: placesIn(chart, cloud) });
    });
    return () => clearTimeout(timer);
  }, [cloud, width, marks.layers.map(({ label }) => label).join()]);
  useEffect(() => {
    const labels = frame?.chart.appendChild(drawGeneLabels(document, frame.chart, frame.places, marks.labels));
    return () => labels?.remove();
  }, [frame, marks.labels]);

  const describe = (gene: number) => {
    const change = result.changes.log2fc[gene];
    return [
      geneName(result, gene),
      `${directionWords(result.conditions)(change)} (${fixed(change)})`,
      `${say.value("mean count")} ${readable(result.changes.mean[gene])}`,
    ];
  };
  const brush = (genes: number[]) =>
    select(focus, genes.length > 0 ? { label: `Selected in the ${title}`, genes: () => genes } : undefined);
  return (
    <Card
      title={title}
      about={say.value(caption)}
      actions={<FigureDownloads figure={geneFigure(result, plot, marks)} />}
    >
      <div class="gene-plot" data-figure={name}>
        {frame && (
          <>
            <Dots layers={marks.layers} places={frame.places} opacity={marks.marked.length > 0 ? fadedOpacity : 1} />
            <Dots layers={marks.marked} places={frame.places} opacity={1} />
          </>
        )}
        <div ref={holder} class="chart-holder" />
        {frame && (
          <PlotPointer places={frame.places} focus={focus} current={current} describe={describe} onBrush={brush} />
        )}
      </div>
      {children}
    </Card>
  );
}
