import { useEffect, useRef } from "preact/hooks";
import { drawFigure, type Figure, reworded } from "../../report/document/figure.ts";
import { say } from "../state/data.ts";
import { useWidth } from "./use-width.ts";

export interface ChartProps {
  /** Drawn again whenever this is a new object, so keep it with `useMemo`. */
  figure: Figure;
  /** Called with the `data-pick` of a mark that is clicked. Offer a way by keyboard too. */
  onPick?: (pick: string) => void;
}

export function Chart({ figure, onPick }: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(holder);
  useEffect(() => {
    // Each chart is a task of its own, so that a page of them never blocks the pointer for long.
    const timer = setTimeout(
      () => width > 0 && holder.current?.replaceChildren(drawFigure(reworded(figure, say.peek()), { document, width })),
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
  return <div ref={holder} class={onPick ? "chart-holder pickable" : "chart-holder"} data-figure={figure.name} />;
}
