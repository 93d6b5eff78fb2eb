import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { drawFigure, type Figure } from "../../report/document/figure.ts";
import { Card } from "./card.tsx";
import { FigureDownloads } from "./downloads.tsx";
import { useWidth } from "./use-width.ts";

interface FigureCardProps {
  /** Drawn again whenever this is a new object, so keep it with `useMemo`. */
  figure: Figure;
  /** Called with the `data-pick` of a mark that is clicked. Offer a way by keyboard too. */
  onPick?: (pick: string) => void;
  /** Controls, above the chart. */
  children?: ComponentChildren;
}

export function FigureCard({ figure, onPick, children }: FigureCardProps) {
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(holder);
  useEffect(() => {
    // Each chart is a task of its own, so that a page of them never blocks the pointer for long.
    const timer = setTimeout(
      () => width > 0 && holder.current?.replaceChildren(drawFigure(figure, { document, width })),
    );
    return () => clearTimeout(timer);
  }, [figure, width]);
  useEffect(() => {
    const element = holder.current;
    const pick = ({ target }: MouseEvent) => {
      const picked = (target as Element).closest("[data-pick]")?.getAttribute("data-pick");
      if (picked) onPick?.(picked);
    };
    element?.addEventListener("click", pick);
    return () => element?.removeEventListener("click", pick);
  }, [onPick]);
  return (
    <Card title={figure.title} about={figure.caption} wide={figure.wide} actions={<FigureDownloads figure={figure} />}>
      {children}
      <div ref={holder} class={onPick ? "chart-holder pickable" : "chart-holder"} data-figure={figure.name} />
    </Card>
  );
}
