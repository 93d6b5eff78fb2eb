import { useEffect, useRef } from "preact/hooks";
import { type Layer, type Places, visibleGenes } from "../../charts/gene-cloud.ts";

/** A layer is painted solid and then laid on as a whole, so that a crowd of faint points stays faint. */
function paint(canvas: HTMLCanvasElement, layers: Layer[], places: Places): void {
  const scale = Math.min(2, devicePixelRatio);
  [canvas.width, canvas.height] = [places.width * scale, places.height * scale];
  const sheet = new OffscreenCanvas(canvas.width, canvas.height);
  const [page, pen] = [canvas.getContext("2d"), sheet.getContext("2d")];
  if (!page || !pen) return;
  pen.scale(scale, scale);
  for (const layer of layers.filter(({ genes }) => genes.length > 0)) {
    pen.clearRect(0, 0, places.width, places.height);
    pen.fillStyle = layer.colour;
    for (const gene of visibleGenes(layer, places)) {
      pen.beginPath();
      pen.arc(places.x[gene], places.y[gene], layer.radius, 0, 2 * Math.PI);
      pen.fill();
    }
    page.globalAlpha = layer.opacity ?? 1;
    page.drawImage(sheet, 0, 0);
  }
}

export function Dots({ layers, places, opacity }: { layers: Layer[]; places: Places; opacity: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A task of its own, so that the table and the other plot do not wait for it.
    const timer = setTimeout(() => canvas.current && paint(canvas.current, layers, places));
    return () => clearTimeout(timer);
  }, [layers, places]);
  return <canvas ref={canvas} style={{ width: `${places.width}px`, height: `${places.height}px`, opacity }} />;
}
