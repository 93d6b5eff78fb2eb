import { DOMParser } from "linkedom";
import type { Engine, JobResult } from "../engine/engine.ts";
import { writeTable } from "../files/write/table.ts";
import { figureFile, wellFormed } from "../report/document/figure.ts";
import { isFigure } from "../report/document/section.ts";
import { methodsFile } from "../report/methods-text.ts";
import { canRepeatInR, rScript } from "../report/r-script.ts";
import { reportHtml, sectionsOf } from "../report/report.ts";
import type { Input } from "./input.ts";

type File = [name: string, content: string | Uint8Array];

/** All but the tables. A cohort's patient has no methods text or R script of its own, and in brief only a report. */
export async function documentsOf(
  result: JobResult,
  { dataset, view, composition }: Input,
  engine: Engine,
  extent: "run" | "patient" | "brief",
): Promise<File[]> {
  const parser = new DOMParser();
  const html = parser.parseFromString("<html></html>", "text/html") as unknown as Document;
  // Only an XML document escapes all that XML needs in an attribute.
  const xml = parser.parseFromString("<svg></svg>", "image/svg+xml") as unknown as Document;
  const sections = await sectionsOf(result, engine, view);
  const files: File[] = [["report.html", reportHtml(result, dataset, sections, html, composition)]];
  if (extent === "brief") return files;
  for (const figure of sections.flatMap(({ parts }) => parts).filter(isFigure)) {
    files.push(
      [`${figure.name}.svg`, wellFormed(figureFile(figure, xml).outerHTML)],
      [`figure-data/${figure.name}.tsv`, writeTable(figure.data())],
    );
  }
  if (extent === "patient") return files;
  files.push(["methods.txt", methodsFile(result)]);
  if (!canRepeatInR(result)) return files;
  const { script, counts } = rScript(result, dataset);
  return [...files, ["repeat.R", script], ["repeat-counts.tsv", writeTable(counts)]];
}
