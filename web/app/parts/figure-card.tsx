import type { ComponentChildren } from "preact";
import { reworded } from "../../report/document/figure.ts";
import { say } from "../state/data.ts";
import { Card } from "./card.tsx";
import { Chart, type ChartProps } from "./chart.tsx";
import { FigureDownloads } from "./downloads.tsx";

/** `children` are controls, above the chart. */
export function FigureCard({ figure, onPick, children }: ChartProps & { children?: ComponentChildren }) {
  return (
    <Card
      title={<span>{reworded(figure, say.value).title}</span>}
      about={figure.caption}
      wide={figure.wide}
      actions={<FigureDownloads figure={figure} />}
    >
      {children}
      <Chart figure={figure} onPick={onPick} />
    </Card>
  );
}
