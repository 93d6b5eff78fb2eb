import { type ChartOptions, fontFamily, svgElement, svgNamespace, textWidth } from "../../charts/frame.ts";
import type { Table } from "../../files/write/table.ts";
import type { Say } from "./vocabulary.ts";

/** A chart with its words and its data: the same on the page, in the report and as a file. */
export interface Figure {
  /** Its file name, without an extension. */
  name: string;
  title: string;
  /** A name that goes before the title, and is never reworded. */
  subject?: string;
  /** How to read it, in a plain sentence or two. */
  caption: string;
  /** Whether it wants a whole row, where others go side by side. */
  wide?: boolean;
  draw(options: ChartOptions): SVGSVGElement;
  data(): Table;
}

/** The figure as it reads for this kind of data. */
export const reworded = (figure: Figure, say: Say): Figure => ({
  ...figure,
  subject: undefined,
  title: (figure.subject ? `${figure.subject}: ` : "") + say(figure.title),
  caption: say(figure.caption),
  draw: (options) => figure.draw({ ...options, say }),
});

export const printWidth = (figure: Figure): number => (figure.wide ? 960 : 600);

export function drawFigure(figure: Figure, options: ChartOptions): SVGSVGElement {
  const chart = figure.draw(options);
  chart.setAttribute("aria-label", figure.title);
  return chart;
}

function wrapped(text: string, width: number, size: number): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (textWidth(longer, size) > width && lines.at(-1)) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** What the user may change in an exported figure. An empty title or caption is left out. */
export interface FigureStyle {
  title: string;
  caption: string;
  /** In CSS pixels, margins included. */
  width: number;
}

const margin = 16;

export const usualStyle = (figure: Figure): FigureStyle => ({
  title: figure.title,
  caption: figure.caption,
  width: printWidth(figure) + 2 * margin,
});

/** XML cannot hold control characters or half a surrogate pair, even escaped, and a name from a file may. */
export const wellFormed = (svg: string): string => svg.replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd");

/** An SVG document that stands alone: black on white, with its title and caption. */
export function figureFile(figure: Figure, document: Document, style = usualStyle(figure)): SVGElement {
  const chart = drawFigure(figure, { document, width: style.width - 2 * margin });
  const width = Math.max(style.width - 2 * margin, Number(chart.getAttribute("width")));
  const sheet = svgElement(document, "svg", {
    xmlns: svgNamespace,
    color: "#111",
    fill: "#111",
    "font-family": fontFamily,
  });
  sheet.append(svgElement(document, "rect", { width: "100%", height: "100%", fill: "#fff" }));
  let y = margin;
  const write = (text: string, size: number, weight: string) => {
    for (const line of text ? wrapped(text, width, size) : []) {
      y += size * 1.35;
      sheet.append(
        svgElement(document, "text", { x: margin, y: Math.round(y), "font-size": size, "font-weight": weight }, line),
      );
    }
  };
  write(style.title, 16, "bold");
  chart.setAttribute("x", String(margin));
  chart.setAttribute("y", String(Math.round(y + margin)));
  chart.setAttribute("overflow", "visible");
  sheet.append(chart);
  y += margin + Number(chart.getAttribute("height"));
  write(style.caption, 12, "normal");
  const size = { width: width + 2 * margin, height: Math.round(y + margin) };
  // A chart that cannot be drawn so narrow is scaled down.
  const shown = { width: style.width, height: Math.round((size.height * style.width) / size.width) };
  for (const [name, value] of Object.entries({ ...shown, viewBox: `0 0 ${size.width} ${size.height}` })) {
    sheet.setAttribute(name, String(value));
  }
  return sheet;
}
