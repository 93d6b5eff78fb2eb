import type { ComponentChildren } from "preact";
import { Card } from "./card.tsx";
import { Chart, type ChartProps } from "./chart.tsx";
import { FigureDownloads } from "./downloads.tsx";

/** `children` are controls, above the chart. */
export function FigureCard({ figure, onPick, children }: ChartProps & { children?: ComponentChildren }) {
  return (
    <Card title={figure.title} about={figure.caption} wide={figure.wide} actions={<FigureDownloads figure={figure} />}>
      {children}
      <Chart figure={figure} onPick={onPick} />
    </Card>
  );
}
