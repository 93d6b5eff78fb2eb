import type { Measure } from "../../../model/assay.ts";
import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import { excerpt } from "../../../model/wording.ts";
import { type Decision, pick, type ReadChoices, toggle } from "../choices.ts";
import { ask } from "../question.ts";
import { type DelimiterName, delimiters } from "../text/cells.ts";
import { unitIn } from "../text/headings.ts";
import type { Text } from "../text/lines.ts";
import { BodyReader } from "./body.ts";
import { labelOf, type Plan, planColumns } from "./columns.ts";
import type { Layout } from "./layout.ts";
import { judgeValues, nounOf, type ValuesLook } from "./values.ts";

/** One file's counts, before they are joined with others'. A missing count is NaN. */
export interface Part {
  name: string;
  /** The path of the file that the user gave, which may be an archive. */
  source: string;
  path: string;
  worksheet?: string;
  genes: string[];
  symbols?: string[];
  /** Each column's heading; "" where there is none. */
  headings: string[];
  counts: Float64Array[];
  tool?: string;
  hasStrands: boolean;
  hasMissing: boolean;
  look: ValuesLook;
  noun?: Measure["noun"];
  /** How many rows were summed for each repeated id. */
  summed: Map<string, number>;
  /** Where a value is first below zero, if any is. */
  negative: string;
  /** Without the file's name, so that those of many like files merge. */
  decisions: Decision[];
}

export interface CountFile {
  source: string;
  path: string;
  worksheet?: string;
  text: Text;
  delimiter: DelimiterName;
  layout: Layout;
}

export const bringCounts =
  "Bring the raw or estimated read counts, such as the output of featureCounts, htseq-count, STAR or Salmon, " +
  "or nf-core's gene_counts table.";

function checkIds({ name }: Text, { columns }: Layout, { id }: Plan): void {
  if (/^#?(chr(om(osome)?)?|seqnames?)$/i.test(id.heading) && columns.some(({ heading }) => /start/i.test(heading))) {
    throw new Refusal(`${name} has positions but no ids. Add a column that names each row, such as chr1:100-200.`);
  }
}

function layoutDecisions({ text, layout, delimiter, worksheet }: CountFile, choices: ReadChoices): Decision[] {
  const decisions: Decision[] = [];
  if (!worksheet && (choices.delimiter || !["tab", "comma"].includes(delimiter))) {
    const labels = Object.fromEntries(Object.keys(delimiters).map((name) => [name, `${name}s`]));
    decisions.push({ code: "delimiter", delimiter, control: pick("delimiter", labels, delimiter) });
  }
  const titles = layout.titles.filter(() => !text.head[0].startsWith("#1.") && !layout.columns.at(-1)?.measure);
  if (titles.length) {
    decisions.push({
      code: "title-lines",
      lines: titles.length,
      start: titles[0].cells.filter(Boolean).join(" ").slice(0, 100),
    });
  }
  if (text.reshapedFrom) decisions.push({ code: "reshaped", from: text.reshapedFrom });
  if (layout.isHeaderShort) decisions.push({ code: "short-header" });
  return decisions;
}

function rowDecisions(body: BodyReader, { text, layout }: CountFile, choices: ReadChoices): Decision[] {
  const decisions: Decision[] = [];
  const { summaries, linesWithoutId, linesWithoutCounts, rows } = body;
  if (summaries.size) {
    const kept = choices.keepSummaryRows === true;
    decisions.push({
      code: "summary-rows",
      rows: excerpt([...summaries]),
      kept,
      control: toggle("keepSummaryRows", "Leave them out", "Read them as genes", kept),
    });
  }
  if (linesWithoutId.length) decisions.push({ code: "rows-without-id", lines: excerpt(linesWithoutId) });
  if (linesWithoutCounts.length) decisions.push({ code: "rows-without-counts", lines: excerpt(linesWithoutCounts) });
  if (rows.repeated.size) {
    const { duplicates = "sum" } = choices;
    decisions.push({
      code: "repeated-ids",
      ids: excerpt([...rows.repeated.keys()]),
      summed: duplicates === "sum",
      control: pick("duplicates", { sum: "Sum them", first: "Keep the first" }, duplicates),
    });
    const headings = layout.columns.map(({ heading }) => heading.toLowerCase());
    if (headings.includes("start") && headings.includes("end") && rows.repeated.size > rows.count / 20) {
      decisions.push({ code: "exon-rows" });
    }
  }
  const declared = text.head[0].startsWith("#1.") ? Number.parseInt(text.head[1], 10) : Number.NaN;
  if (declared > 0 && declared !== rows.count && !rows.repeated.size) {
    decisions.push({ code: "gct-rows", declared, found: rows.count });
  }
  return decisions;
}

/** `earlier` is the file read before, whose ids are probably the same. */
export async function readPart(file: CountFile, choices: ReadChoices, earlier?: Part): Promise<Part> {
  const { text, layout, source, path, worksheet } = file;
  const { name } = text;
  const isStar =
    /ReadsPerGene/i.test(path) || text.head.slice(0, 5).some((line) => /^\W*N_(unmapped|noFeature)/.test(line));
  const plan = planColumns(layout, name, isStar, choices);
  checkIds(text, layout, plan);
  checkLimit("samples", plan.samples.length, name);
  const unnamed = layout.header && plan.samples.length > 1 && plan.samples.find(({ heading }) => !heading);
  if (unnamed) {
    const alternatives = [{ label: "Set it aside", value: [...(choices.dropColumns ?? []), labelOf(unnamed)] }];
    const place = `${name}, line ${layout.header?.line}, ${labelOf(unnamed)}`;
    throw ask(`${place}: this column of numbers has no name in the header.`, { key: "dropColumns", alternatives });
  }

  const delimiter = delimiters[file.delimiter];
  const body = new BodyReader(text, delimiter, layout, plan, choices, earlier?.genes);
  await body.read();
  if (!body.rows.count) throw new Refusal(`${name} has no rows of genes.`);
  if (!layout.header && plan.samples.length > 1 && !plan.tool && !body.summaries.size && !choices.header) {
    throw ask(
      `${name}, line ${layout.firstLine}: the first row holds numbers. Does it name the samples, or is it a gene?`,
      pick("header", { yes: "It names the samples", no: "It is a gene" }),
    );
  }
  const marks = body.marks.settle(body.rows.columns, body.rows.count, delimiter);
  const table = body.rows.finish();
  // Many files of one pipeline need only one copy of their symbols.
  if (earlier?.symbols && table.genes === earlier.genes) table.symbols = earlier.symbols;

  const fileName = path.slice(path.lastIndexOf("/") + 1);
  const unit = plan.unit ?? unitIn(worksheet ?? "") ?? unitIn(fileName);
  const { matrix } = plan;
  const noun = matrix ? matrix.noun : nounOf(plan.id.heading, table.genes, fileName);
  const judged = judgeValues(table.counts, { unit, noun, negatives: body.negatives });
  const known = plan.tool
    ? ({ kind: "counts", why: `${plan.tool} writes those` } as const)
    : matrix &&
      !(noun && judged.kind === "log") &&
      ({ kind: matrix.kind ?? "abundance", why: `${matrix.tool} writes those` } as const);
  const look = known ? { ...known, isFractional: judged.isFractional } : judged;
  const decisions = [
    ...layoutDecisions(file, choices),
    ...plan.decisions,
    ...marks,
    ...rowDecisions(body, file, choices),
  ];
  if (look.isFractional && look.kind === "counts") decisions.push({ code: "fractional" });
  if (matrix && body.rejected > 0) decisions.push({ code: "rejected-rows", count: body.rejected, tool: matrix.tool });
  const { tool, hasStrands } = plan;
  const headings = plan.samples.map(({ heading }) => (tool ? "" : heading));
  return {
    name,
    source,
    path,
    worksheet,
    ...table,
    headings,
    tool,
    hasStrands,
    hasMissing: body.hasMissing,
    look,
    // Intensities under gene symbols are a proteome's.
    noun: noun ?? (judged.areIntensities ? "protein" : undefined),
    summed: choices.duplicates === "first" ? new Map() : body.rows.repeated,
    negative: body.firstNegative,
    decisions,
  };
}
