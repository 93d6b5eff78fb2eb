import { type ChartOptions, fontFamily, svgElement, svgNamespace, textWidth } from "../../charts/frame.ts";
import type { Table } from "../../files/write/table.ts";

/** A chart with its words and its data: the same on the page, in the report and as a file. */
export interface Figure {
  /** Its file name, without an extension. */
  name: string;
  title: string;
  /** How to read it, in a plain sentence or two. */
  caption: string;
  /** Whether it wants a whole row, where others go side by side. */
  wide?: boolean;
  draw(options: ChartOptions): SVGSVGElement;
  data(): Table;
}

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

/** An SVG document that stands alone: black on white, with its title and caption. */
export function figureFile(figure: Figure, document: Document): SVGElement {
  const margin = 16;
  const chart = drawFigure(figure, { document, width: printWidth(figure) });
  const width = Math.max(printWidth(figure), Number(chart.getAttribute("width")));
  const sheet = svgElement(document, "svg", {
    xmlns: svgNamespace,
    color: "#111",
    fill: "#111",
    "font-family": fontFamily,
  });
  sheet.append(svgElement(document, "rect", { width: "100%", height: "100%", fill: "#fff" }));
  let y = margin;
  const write = (text: string, size: number, weight: string) => {
    for (const line of wrapped(text, width, size)) {
      y += size * 1.35;
      sheet.append(
        svgElement(document, "text", { x: margin, y: Math.round(y), "font-size": size, "font-weight": weight }, line),
      );
    }
  };
  write(figure.title, 16, "bold");
  chart.setAttribute("x", String(margin));
  chart.setAttribute("y", String(Math.round(y + margin)));
  chart.setAttribute("overflow", "visible");
  sheet.append(chart);
  y += margin + Number(chart.getAttribute("height"));
  write(figure.caption, 12, "normal");
  const size = { width: width + 2 * margin, height: Math.round(y + margin) };
  for (const [name, value] of Object.entries({ ...size, viewBox: `0 0 ${size.width} ${size.height}` })) {
    sheet.setAttribute(name, String(value));
  }
  return sheet;
}
