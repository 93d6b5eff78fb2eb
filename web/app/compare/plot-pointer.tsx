import { useRef, useState } from "preact/hooks";
import type { Places } from "../../charts/gene-cloud.ts";
import type { Box } from "../../charts/point-labels.ts";
import type { Focus } from "./focus.ts";

interface PlotPointerProps {
  places: Places;
  focus: Focus;
  /** The gene that is open. */
  current?: number;
  describe(gene: number): string[];
  onBrush(genes: number[]): void;
}

const reach = 12;
const leastDrag = 5;

function nearestGene({ x, y }: Places, [atX, atY]: number[]): number | undefined {
  let [nearest, least] = [-1, reach ** 2];
  for (let gene = 0; gene < x.length; gene++) {
    const distance = (x[gene] - atX) ** 2 + (y[gene] - atY) ** 2;
    if (distance < least) [nearest, least] = [gene, distance];
  }
  return nearest < 0 ? undefined : nearest;
}

function genesIn({ x, y }: Places, { left, right, top, bottom }: Box): number[] {
  const genes = [];
  for (let gene = 0; gene < x.length; gene++) {
    if (x[gene] >= left && x[gene] <= right && y[gene] >= top && y[gene] <= bottom) genes.push(gene);
  }
  return genes;
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): number[] {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Lies over a plot: hover names a gene, a click opens it, and a drag marks all those in a box. */
export function PlotPointer({ places, focus, current, describe, onBrush }: PlotPointerProps) {
  const start = useRef<number[] | undefined>(undefined);
  const [box, setBox] = useState<Box>();
  const [isOver, setOver] = useState(false);
  const hovered = focus.hovered.value;

  const boxTo = ([x, y]: number[]): Box | undefined => {
    const [fromX, fromY] = start.current ?? [x, y];
    if (Math.hypot(x - fromX, y - fromY) < leastDrag) return undefined;
    return { left: Math.min(x, fromX), right: Math.max(x, fromX), top: Math.min(y, fromY), bottom: Math.max(y, fromY) };
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    start.current = pointOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const dragged = boxTo(pointOf(event));
    setOver(true);
    setBox(dragged);
    focus.hovered.value = dragged ? undefined : nearestGene(places, pointOf(event));
  };
  const leave = () => {
    start.current = undefined;
    setOver(false);
    setBox(undefined);
    focus.hovered.value = undefined;
  };
  const release = (event: PointerEvent) => {
    if (!start.current) return;
    const dragged = boxTo(pointOf(event));
    if (dragged) onBrush(genesIn(places, dragged));
    else focus.gene.value = nearestGene(places, pointOf(event)) ?? focus.gene.value;
    leave();
  };

  const at = (gene: number) => ({ left: `${places.x[gene]}px`, top: `${places.y[gene]}px` });
  const isDrawn = (gene?: number): gene is number =>
    gene !== undefined && !Number.isNaN(places.x[gene] + places.y[gene]);
  return (
    <div
      class="plot-pointer"
      aria-hidden="true"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerLeave={leave}
      onPointerCancel={leave}
    >
      {isDrawn(current) && <i class="ring current" style={at(current)} />}
      {isDrawn(hovered) && <i class="ring" style={at(hovered)} />}
      {isOver && isDrawn(hovered) && (
        <div class="tip" style={{ ...at(hovered), "--along": places.x[hovered] / places.width }}>
          {describe(hovered).map((line, i) => (
            <p key={i}>{line}</p>
          ))}
        </div>
      )}
      {box && (
        <i
          class="brush"
          style={{ inset: `${box.top}px ${places.width - box.right}px ${places.height - box.bottom}px ${box.left}px` }}
        />
      )}
    </div>
  );
}
