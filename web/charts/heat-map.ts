import type { Annotation } from "../model/annotations.ts";
import { agreementColour, higherColour, levelColour, levelLegend, lowerColour } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot, shortened, svgElement, textWidth } from "./frame.ts";

export interface Ramp {
  label: string;
  /** Values beyond take the colour of the end. A domain that spans 0 runs from blue to red. */
  domain: [number, number];
  /** What is written at the two ends; the numbers by default. */
  ends?: [string, string];
}

type ByCell<T> = (row: number, column: number) => T;

export interface HeatMap {
  rows: string[];
  columns: string[];
  rowTitle?: string;
  columnTitle?: string;
  ramp: Ramp;
  /** A missing value leaves its cell blank. */
  value: ByCell<number>;
  /** Written in the cell, where there is room. */
  text?: ByCell<string>;
  mark?: ByCell<"dot" | "ring" | undefined>;
  /** Says what the marks mean. */
  legend?: LegendEntry[];
  /** What is shown on hover, and the `data-pick`, of each cell; or of each column, which is lighter in a large map. */
  cellTarget?: ByCell<Target>;
  columnTarget?: (column: number) => Target;
  /** The tallest that a row may be. */
  rowHeight?: number;
  /** Whether few columns are stretched to the whole width. */
  fills?: boolean;
  /** Strips of colour above the columns. */
  annotations?: Annotation[];
}

interface Target {
  tip: string;
  pick?: string;
}

const shades = 20;
const labelSize = 12;
const rampHeight = 44;
const stripHeight = 15;
const round = (value: number) => Math.round(value * 100) / 100;

/** Strength is shown by opacity, so that a weak value fades into a light page and a dark one alike. */
function paintOf({ domain: [low, high] }: Ramp, value: number): { fill: string; opacity: number } {
  const diverges = low < 0 && high > 0;
  const strength = diverges ? value / (value < 0 ? low : high) : (value - low) / (high - low || 1);
  const shade = Math.round(Math.min(1, Math.max(0, strength)) * shades) / shades;
  return {
    fill: diverges ? (value < 0 ? lowerColour : higherColour) : agreementColour,
    opacity: round(0.06 + 0.94 * shade),
  };
}

function drawRamp({ document, width, say }: ChartOptions, ramp: Ramp, y: number): SVGElement {
  const [low, high] = ramp.domain;
  const ends = ramp.ends ?? ramp.domain.map(String);
  const steps = 21;
  const step = Math.floor(Math.min(width, Math.max(220, textWidth(ends.join(""), labelSize) + 30)) / steps);
  const letters = Math.floor((steps * step) / 2 / textWidth("x", 10));
  const group = svgElement(document, "g", { transform: `translate(0,${y})`, "font-size": labelSize });
  for (let i = 0; i < steps; i++) {
    const { fill, opacity } = paintOf(ramp, low + ((high - low) * i) / (steps - 1));
    group.append(svgElement(document, "rect", { x: i * step, y: 18, width: step, height: 10, fill, opacity }));
  }
  group.append(
    svgElement(document, "text", { y: 12, "text-anchor": "start" }, say?.(ramp.label) ?? ramp.label),
    svgElement(document, "text", { y: 41, "text-anchor": "start" }, shortened(ends[0], letters)),
    svgElement(document, "text", { x: steps * step, y: 41, "text-anchor": "end" }, shortened(ends[1], letters)),
  );
  return group;
}

function layOut(
  { width }: ChartOptions,
  { rows, columns, rowTitle, columnTitle, rowHeight = 44, fills, annotations = [] }: HeatMap,
) {
  const longest = (labels: string[]) => labels.reduce((most, label) => Math.max(most, label.length), 1);
  const widthOf = (letters: number) => textWidth("x".repeat(letters), labelSize);
  const rowLetters = Math.min(
    longest([...rows, ...annotations.map(({ name }) => name)]),
    60,
    Math.floor((0.4 * width) / widthOf(1)),
  );
  const columnLetters = Math.min(longest(columns), 18);
  const left = widthOf(rowLetters) + 12 + (rowTitle ? 20 : 0);
  const cellWidth = Math.min(fills ? width : 96, (width - left - 4) / columns.length);
  const cellHeight = Math.min(rowHeight, Math.max(cellWidth, rows.length > 50 ? 4 : 17));
  const isTurned = widthOf(columnLetters) + 4 > cellWidth;
  const strips = annotations.length > 0 ? annotations.length * stripHeight + 4 : 0;
  const top = (isTurned ? widthOf(columnLetters) + 12 : 22) + (columnTitle ? 20 : 0) + strips;
  return { rowLetters, columnLetters, left, top, cellWidth, cellHeight, isTurned, strips };
}

type Layout = ReturnType<typeof layOut>;

/** 0 where the cells are too narrow for marks. */
const markRadius = ({ cellWidth }: Layout) => (cellWidth < 5 ? 0 : round(Math.min(3, cellWidth / 3.5)));

function drawLabels(document: Document, map: HeatMap, layout: Layout): SVGElement {
  const { rowLetters, columnLetters, left, top, cellWidth, cellHeight, isTurned, strips } = layout;
  const group = svgElement(document, "g", { "font-size": labelSize });
  const write = (text: string, x: number, y: number, anchor: string, turned = false, weight = "normal") => {
    const transform = `translate(${round(x)},${round(y)})${turned ? " rotate(-90)" : ""}`;
    const style = { transform, dy: "0.35em", "text-anchor": anchor, "font-weight": weight };
    group.append(svgElement(document, "text", style, text));
  };
  // Where labels would collide, only every so many are written.
  const fits = (position: number, room: number) => position % Math.ceil(labelSize / room) === 0;
  map.rows.forEach((label, row) => {
    if (fits(row, cellHeight)) write(shortened(label, rowLetters), -6, (row + 0.5) * cellHeight, "end");
  });
  map.columns.forEach((label, column) => {
    const [text, x] = [shortened(label, columnLetters), (column + 0.5) * cellWidth];
    if (fits(column, cellWidth))
      write(text, x, (isTurned ? -6 : -11) - strips, isTurned ? "start" : "middle", isTurned);
  });
  map.annotations?.forEach((annotation, strip) => {
    const y = strip * stripHeight - strips;
    write(shortened(annotation.name, rowLetters), -6, y + stripHeight / 2, "end");
    annotation.values.forEach((value, column) => {
      const place = {
        x: round(column * cellWidth),
        y,
        width: round(cellWidth - Number(cellWidth >= 8)),
        height: stripHeight - 2,
      };
      group.append(svgElement(document, "rect", { ...place, fill: levelColour(annotation, value) }));
    });
  });
  if (map.rowTitle) write(map.rowTitle, 8 - left, (map.rows.length * cellHeight) / 2, "middle", true, "bold");
  if (map.columnTitle) write(map.columnTitle, (map.columns.length * cellWidth) / 2, 8 - top, "middle", false, "bold");
  return group;
}

/** One path for all the cells of a shade, and one for all the marks of a kind, keeps a large map small. */
function drawCells(document: Document, map: HeatMap, layout: Layout): SVGElement[] {
  const { cellWidth, cellHeight } = layout;
  const gap = Math.min(cellWidth, cellHeight) >= 8 ? 1 : 0;
  const [w, h] = [round(cellWidth - gap), round(cellHeight - gap)];
  const radius = markRadius(layout);
  const paths = new Map<string, { style: Record<string, string | number>; d: string }>();
  const add = (key: string, style: Record<string, string | number>, d: string) =>
    paths.set(key, { style, d: (paths.get(key)?.d ?? "") + d });
  const texts: SVGElement[] = [];
  for (let row = 0; row < map.rows.length; row++) {
    for (let column = 0; column < map.columns.length; column++) {
      const value = map.value(row, column);
      if (Number.isNaN(value)) continue;
      const [x, y] = [round(column * cellWidth), round(row * cellHeight)];
      const paint = paintOf(map.ramp, value);
      add(paint.fill + paint.opacity, paint, `M${x} ${y}h${w}v${h}h-${w}z`);
      const mark = radius > 0 && map.mark?.(row, column);
      if (mark) {
        const style = { fill: mark === "dot" ? "currentColor" : "none", stroke: "currentColor" };
        const arc = `a${radius} ${radius} 0 1 0 `;
        add(
          mark,
          style,
          `M${round(x + w / 2 - radius)} ${round(y + h / 2)}${arc}${2 * radius} 0${arc}-${2 * radius} 0`,
        );
      }
      const text = h >= labelSize && map.text?.(row, column);
      if (text && textWidth(text, labelSize) <= w) {
        const fill = paint.opacity > 0.75 ? "#fff" : "currentColor";
        const place = { x: round(x + w / 2), y: round(y + h / 2), dy: "0.35em" };
        texts.push(svgElement(document, "text", { ...place, fill, "font-size": labelSize }, text));
      }
    }
  }
  const marksLast = [...paths.values()].sort((a, b) => Number("stroke" in a.style) - Number("stroke" in b.style));
  return [...marksLast.map(({ style, d }) => svgElement(document, "path", { ...style, d })), ...texts];
}

function drawTargets(document: Document, map: HeatMap, { cellWidth, cellHeight }: Layout): SVGElement {
  const group = svgElement(document, "g", { fill: "none", "pointer-events": "all" });
  const add = ({ tip, pick }: Target, row: number, column: number, rows: number) => {
    const place = { x: round(column * cellWidth), y: round(row * cellHeight) };
    const size = { width: round(cellWidth), height: round(rows * cellHeight) };
    const target = svgElement(document, "rect", { ...place, ...size, ...(pick && { "data-pick": pick }) });
    target.append(svgElement(document, "title", {}, tip));
    group.append(target);
  };
  for (const column of map.columns.keys()) {
    if (map.columnTarget) add(map.columnTarget(column), 0, column, map.rows.length);
    if (map.cellTarget) for (const row of map.rows.keys()) add(map.cellTarget(row, column), row, column, 1);
  }
  return group;
}

/** A labelled matrix, with its colour ramp beneath it. */
export function heatMap(options: ChartOptions, map: HeatMap): Chart {
  const { document } = options;
  const layout = layOut(options, map);
  const gridHeight = Math.ceil(layout.top + map.rows.length * layout.cellHeight) + 10;
  const chart = plot(options, { height: gridHeight + rampHeight }, [
    ...((markRadius(layout) > 0 && map.legend) || []),
    ...(map.annotations ?? []).flatMap(levelLegend),
  ]);
  const start = Number(chart.getAttribute("height")) - gridHeight - rampHeight;
  const grid = svgElement(document, "g", { transform: `translate(${layout.left},${start + layout.top})` });
  grid.append(drawLabels(document, map, layout), ...drawCells(document, map, layout));
  grid.append(drawTargets(document, map, layout));
  chart.append(grid, drawRamp(options, map.ramp, start + gridHeight));
  return chart;
}
