import type { Engine, JobResult } from "../engine/engine.ts";
import { type Dataset, inputsOf, isSimulated } from "../model/dataset.ts";
import { jobNames, type View } from "../settings/view.ts";
import { cohortSections } from "./cohort/sections.ts";
import { compareSections } from "./compare/sections.ts";
import { drawFigure, type Figure, printWidth } from "./document/figure.ts";
import { readable } from "./document/numbers.ts";
import { securityPolicy } from "./document/policy.ts";
import styles from "./document/report.css?raw";
import { isFigure, type Listing, type Section } from "./document/section.ts";
import { caution, headline } from "./headline.ts";
import { methodsText } from "./methods-text.ts";
import { findingsIn, findingWords } from "./notes/findings.ts";
import { notesOf, version } from "./run-record.ts";
import { studySections } from "./study/sections.ts";

/** The view picks the pair and the standard of a study's curves. */
export async function sectionsOf(result: JobResult, engine: Engine, view: View): Promise<Section[]> {
  if (result.job === "compare") return compareSections(result);
  return result.job === "cohort" ? cohortSections(result) : studySections(result, engine, view);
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

function drawPart(part: Figure | Listing, document: Document): HTMLElement {
  const make = builderFor(document);
  const words = [make("h3", part.title), make("p.caption", part.caption)];
  if (isFigure(part)) {
    return make(
      part.wide ? "figure.wide" : "figure",
      ...words,
      drawFigure(part, { document, width: part.wide ? printWidth(part) : 480 }),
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

/** One printable file that needs nothing else, and can run or load nothing. */
export function reportHtml(result: JobResult, dataset: Dataset, sections: Section[], document: Document): string {
  const make = builderFor(document);
  const list = (selector: string, items: string[]) => make(selector, ...items.map((item) => make("li", item)));
  const { paragraphs, references, settings } = methodsText(result);
  const subject = (result.job === "compare" && result.subject) || jobNames[result.job];
  const title = `${subject}: ${result.conditions.case} against ${result.conditions.baseline}`;
  const [lead, ...rest] = headline(result);
  const cautions = [
    ...(isSimulated(dataset) ? ["These data are simulated."] : []),
    ...findingsIn(result.record).map(findingWords),
    caution(result),
  ];

  const body = make(
    "main",
    make("p.brand", `nof1seq ${version} report`),
    make("h1", title),
    make("p.lead", lead),
    make("p", rest.join(" ")),
    ...cautions.map((text) => make("p.caution", text)),
    ...sections.map(({ title, parts }) =>
      make("section", make("h2", title), make("div.parts", ...parts.map((part) => drawPart(part, document)))),
    ),
    make("h2", "Notes"),
    list(
      "ul",
      notesOf(result, dataset).filter((note) => !cautions.includes(note)),
    ),
    make("h2", "Methods"),
    ...paragraphs.map((text) => make("p", text)),
    list("ol.small", references),
    make("h2", "Settings and inputs"),
    make("p.small", settings.join("; ")),
    list(
      "ul.small",
      inputsOf(dataset).map(({ name, sha256 }) => `${name}, SHA-256 ${sha256}`),
    ),
  );
  const escapedTitle = make("p", title).innerHTML;
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapedTitle}</title>
<style>${styles}</style>
</head>
<body>${body.outerHTML}</body>
</html>
`;
}
