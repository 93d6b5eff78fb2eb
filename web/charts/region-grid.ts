import type { Cell, Region } from "../engine/runtime/core.ts";
import { counted, grouped } from "../model/wording.ts";
import { agreementColour, highlightColour, methodColour } from "./colours.ts";
import { type Chart, type ChartOptions, type LegendEntry, plot, svgElement } from "./frame.ts";
import { heatMap } from "./heat-map.ts";
import { methodLegend } from "./panels.ts";

export interface RegionGrid {
  /** Window after window, and within each the cutoffs. A cell's `data-pick` is its place here. */
  cells: Cell[];
  cutoffs: number[];
  methods: string[];
  /** The places of the cells to outline. */
  chosen: Set<number>;
  describe(cell: Cell): string;
}

export const windowWords = ({ foldFrom, foldTo }: Region): string =>
  Number.isFinite(foldTo) ? `${foldFrom} to ${foldTo}` : `≥ ${foldFrom}`;

const outline = { stroke: highlightColour, "stroke-width": 3 };
const chosenLegend: LegendEntry = { label: "In the chosen region", colour: highlightColour, shape: "line" };
const opacityOf = (jaccard: number) => Math.round(6 + 94 * jaccard) / 100;
const concordanceText = ({ agreement: { concordance } }: Cell) => (concordance >= 0 ? concordance.toFixed(2) : "–");
const [left, top] = [92, 44];

/** Methods by methods, with each one's colour on the diagonal. */
function drawMatrix(document: Document, { agreement }: Cell, methods: string[], size: number): SVGElement[] {
  const step = Math.floor(size / methods.length);
  return methods.flatMap((method, row) =>
    methods.flatMap((_, column) => {
      const [x, y] = [column * step, row * step];
      const jaccard = agreement.jaccard[row * methods.length + column];
      if (row === column) {
        const centre = { cx: x + (step - 1) / 2, cy: y + (step - 1) / 2 };
        return svgElement(document, "circle", { ...centre, r: Math.min(4, step / 3), fill: methodColour(method) });
      }
      const square = { x, y, width: step - 1, height: step - 1, fill: agreementColour };
      return jaccard >= 0 ? svgElement(document, "rect", { ...square, opacity: opacityOf(jaccard) }) : [];
    }),
  );
}

function smallMaps(options: ChartOptions, { cells, cutoffs, methods, chosen, describe }: RegionGrid): Chart {
  const { document } = options;
  const width = Math.min(200, Math.floor((options.width - left) / cutoffs.length));
  const isBeside = width >= 176;
  const [size, height] = [70, isBeside ? 90 : 138];
  const gridHeight = top + (cells.length / cutoffs.length) * height;
  const shades = [0, 0.5, 1].map((jaccard): LegendEntry => {
    return { label: `Jaccard ${jaccard}`, colour: agreementColour, opacity: opacityOf(jaccard), shape: "square" };
  });
  const chart = plot(options, { height: gridHeight }, [...methodLegend(methods), ...shades, chosenLegend]);
  const start = Number(chart.getAttribute("height")) - gridHeight + top;
  const grid = svgElement(document, "g", { transform: `translate(${left},${start})`, "text-anchor": "start" });
  const text = (words: string, x: number, y: number, style = {}) =>
    svgElement(document, "text", { x, y, ...style }, words);
  const bold = { "font-weight": "bold" };
  grid.append(text("Fold", -left, -8, bold), text("Expression", 8, -26, bold));
  grid.append(...cutoffs.map((cutoff, column) => text(`> ${cutoff}`, column * width + 8, -8)));
  cells.forEach((cell, place) => {
    const [x, y] = [(place % cutoffs.length) * width, Math.floor(place / cutoffs.length) * height];
    if (x === 0) grid.append(text(windowWords(cell.region), -left, y + 48));
    const panel = svgElement(document, "g", { transform: `translate(${x + 8},${y + 9})`, "data-pick": place });
    const [textX, textY] = isBeside ? [size + 8, 22] : [0, size + 16];
    const line = isBeside ? 18 : 15;
    const edge = { x: -6, y: -7, width: width - 6, height: height - 6, rx: 6, fill: "none", "pointer-events": "all" };
    panel.append(
      svgElement(document, "title", {}, describe(cell)),
      ...drawMatrix(document, cell, methods, size),
      text(concordanceText(cell), textX, textY, { ...bold, "font-size": 15 }),
      text(counted(cell.agreement.genes, "gene"), textX, textY + line, { "font-size": 12 }),
      text(`${grouped(cell.voted)} voted`, textX, textY + 2 * line, { "font-size": 12 }),
      svgElement(document, "rect", { ...edge, ...(chosen.has(place) && outline) }),
    );
    grid.append(panel);
  });
  chart.append(grid);
  return chart;
}

function oneCellEach(options: ChartOptions, { cells, cutoffs, chosen, describe }: RegionGrid): Chart {
  const placeOf = (row: number, column: number) => row * cutoffs.length + column;
  const chart = heatMap(options, {
    rows: cells.filter((_, place) => place % cutoffs.length === 0).map(({ region }) => windowWords(region)),
    columns: cutoffs.map((cutoff) => `> ${cutoff}`),
    rowTitle: "Fold",
    columnTitle: "Expression",
    ramp: { label: "Concordance", domain: [0, 1] },
    value: (row, column) => cells[placeOf(row, column)].agreement.concordance,
    text: (row, column) => concordanceText(cells[placeOf(row, column)]),
    cellTarget: (row, column) => ({ tip: describe(cells[placeOf(row, column)]), pick: String(placeOf(row, column)) }),
    legend: [chosenLegend],
  });
  for (const target of chart.querySelectorAll("[data-pick]")) {
    if (!chosen.has(Number(target.getAttribute("data-pick")))) continue;
    for (const [name, value] of Object.entries(outline)) target.setAttribute(name, String(value));
  }
  return chart;
}

const mostSmallMaps = 80;

/** A small heat map for each region where there is room, and otherwise one cell for each. */
export function regionGrid(options: ChartOptions, grid: RegionGrid): Chart {
  const hasRoom = grid.cells.length <= mostSmallMaps && (options.width - left) / grid.cutoffs.length >= 96;
  return hasRoom ? smallMaps(options, grid) : oneCellEach(options, grid);
}
