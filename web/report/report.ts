import { credits } from "../annotation/collections.ts";
import type { Engine, JobResult } from "../engine/engine.ts";
import { type Composition, noComposition } from "../model/composition.ts";
import { type Dataset, inputsOf, isSimulated } from "../model/dataset.ts";
import { sentences } from "../model/wording.ts";
import type { View } from "../settings/view.ts";
import { byJob } from "./by-job.ts";
import { cohortSections } from "./cohort/sections.ts";
import { compareSections } from "./compare/sections.ts";
import { drawFigure, type Figure, printWidth } from "./document/figure.ts";
import { readable } from "./document/numbers.ts";
import { securityPolicy } from "./document/policy.ts";
import styles from "./document/report.css?raw";
import { isFigure, type Listing, rewordedSection, type Section } from "./document/section.ts";
import { vocabularyOf } from "./document/vocabulary.ts";
import { type FirstPage, firstPageOf, plotsOnFirstPage } from "./first-page.ts";
import { caution, headline } from "./headline.ts";
import { methodsText } from "./methods-text.ts";
import { outliersSections } from "./outliers/figures.ts";
import { notesOf, version } from "./run-record.ts";
import { seriesSections } from "./series/sections.ts";
import { studySections } from "./study/sections.ts";

/** The view picks the pair and the standard of a study's curves. */
export async function sectionsOf(result: JobResult, engine: Engine, view: View): Promise<Section[]> {
  const sections = await byJob<Section[] | Promise<Section[]>>(result, {
    compare: compareSections,
    cohort: cohortSections,
    series: seriesSections,
    outliers: outliersSections,
    study: (own) => studySections(own, engine, view),
  });
  return sections.map((section) => rewordedSection(section, vocabularyOf(result.measure)));
}

type Child = Node | string;

/** Everything goes in through the DOM as text, so a name from a file cannot become markup. */
function builderFor(document: Document) {
  return (selector: string, ...children: Child[]): HTMLElement => {
    const [tag, className] = selector.split(".");
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
  };
}

function drawPart(part: Figure | Listing, document: Document, width = 480): HTMLElement {
  const make = builderFor(document);
  const words = [make("h3", part.title), make("p.caption", part.caption)];
  if (isFigure(part)) {
    return make(
      part.wide ? "figure.wide" : "figure",
      ...words,
      drawFigure(part, { document, width: part.wide ? printWidth(part) : width }),
    );
  }
  const { table } = part;
  const cell = (tag: string, column: number, text: string) =>
    make(typeof table[column].values[0] === "number" ? `${tag}.number` : tag, text);
  const rows = Array.from(table[0].values, (_, row) =>
    make(
      "tr",
      ...table.map(({ values: { [row]: value } }, column) =>
        cell("td", column, typeof value === "number" ? readable(value) : value),
      ),
    ),
  );
  const head = make("thead", make("tr", ...table.map(({ name }, column) => cell("th", column, name))));
  return make("div.listing", ...words, make("table", head, make("tbody", ...rows)));
}

const smallPlotWidth = 200;

function drawFirstPage(page: FirstPage, result: JobResult, dataset: Dataset, document: Document): HTMLElement {
  const make = builderFor(document);
  const { title, subtitle, comment, genes, signatures, pathways, place, quality } = page;
  const paragraph = (selector: string, text = "") => (text ? [make(selector, text)] : []);
  const [lead, ...rest] = headline(result);
  const plots = genes?.plots.slice(0, plotsOnFirstPage).map((plot) => drawPart(plot, document, smallPlotWidth)) ?? [];
  const more = (genes?.plots.length ?? 0) - plots.length;
  return make(
    "section.first-page",
    make("p.brand", `nof1seq ${version} report`),
    make("h1", title),
    ...paragraph("p.caption", subtitle),
    ...paragraph("p.comment", comment),
    make("p.lead", lead),
    make("p", rest.join(" ")),
    ...(genes ? [make("h2", genes.heading), make("div.plots", ...plots)] : []),
    ...paragraph("p.caption", sentences(more > 0 && `The appendix has ${more} more.`, genes?.remark)),
    ...(signatures.length > 0 ? [make("h2", "Signatures"), ...signatures.map((text) => make("p", text))] : []),
    make("div.pair", ...[pathways, place].flatMap((part) => (part ? drawPart(part, document, 340) : []))),
    make("p", quality),
    make("p.caution", sentences(isSimulated(dataset) && "These data are simulated.", caution(result))),
  );
}

function fileOf(title: string, body: HTMLElement, document: Document): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${builderFor(document)("p", title).innerHTML}</title>
<style>${styles}</style>
</head>
<body>${body.outerHTML}</body>
</html>
`;
}

export function firstPageHtml(
  result: JobResult,
  dataset: Dataset,
  document: Document,
  composition: Composition,
): string {
  const page = firstPageOf(result, composition);
  return fileOf(page.title, builderFor(document)("main", drawFirstPage(page, result, dataset, document)), document);
}

/** One printable file that needs nothing else, and can run or load nothing. */
export function reportHtml(
  result: JobResult,
  dataset: Dataset,
  sections: Section[],
  document: Document,
  composition = noComposition,
): string {
  const make = builderFor(document);
  const list = (selector: string, items: string[]) => make(selector, ...items.map((item) => make("li", item)));
  const { paragraphs, references, settings } = methodsText(result);
  const page = firstPageOf(result, composition);
  const morePlots =
    page.genes?.plots.slice(plotsOnFirstPage).map((plot) => drawPart(plot, document, smallPlotWidth)) ?? [];
  const body = make(
    "main",
    drawFirstPage(page, result, dataset, document),
    make("p.appendix", "Appendix"),
    ...(morePlots.length > 0
      ? [make("h2", vocabularyOf(result.measure)("More chosen genes")), make("div.plots", ...morePlots)]
      : []),
    ...sections.map(({ title, parts }) =>
      make("section", make("h2", title), make("div.parts", ...parts.map((part) => drawPart(part, document)))),
    ),
    make("h2", "Notes"),
    list("ul", notesOf(result, dataset)),
    make("h2", "Methods"),
    ...paragraphs.map((text) => make("p", text)),
    list("ol.small", references),
    make("h2", "Settings and inputs"),
    make("p.small", settings.join("; ")),
    list(
      "ul.small",
      inputsOf(dataset).map(({ name, sha256 }) => `${name}, SHA-256 ${sha256}`),
    ),
    make("p.small", credits),
  );
  return fileOf(page.title, body, document);
}
