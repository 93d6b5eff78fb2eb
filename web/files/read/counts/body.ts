import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import { quoted } from "../../../model/wording.ts";
import type { ReadChoices } from "../choices.ts";
import { type Row, RowSplitter } from "../text/cells.ts";
import { headingKey } from "../text/headings.ts";
import type { Text } from "../text/lines.ts";
import { isMissing, isNumber } from "../text/numbers.ts";
import { labelOf, type Plan } from "./columns.ts";
import { GeneRows } from "./gene-rows.ts";
import { isLabelRow, type Layout } from "./layout.ts";
import { inDoubt, MarkFinder } from "./marks.ts";
import { LineScanner } from "./scan.ts";

const summaryRow = new RegExp(
  `^(${[
    String.raw`X?__\w+|N_(unmapped|multimapping|noFeature|ambiguous)|Unassigned_\w+`,
    "no_feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique",
    "(grand |column )?totals?([ _](counts?|reads))?:?|sum|library[ _]size",
    // StringTie's prepDE.py gathers the reads of genes with no id under this.
    "<(class|type) 'str'>",
  ].join("|")})$`,
  "i",
);
/** Larger whole numbers are no longer exact. */
const largestCount = 2 ** 53;

/** Reads the rows under a header, and remembers what it met that the user should hear of. */
export class BodyReader {
  readonly rows: GeneRows;
  readonly marks: MarkFinder;
  readonly summaries = new Set<string>();
  readonly linesWithoutId: string[] = [];
  readonly linesWithoutCounts: string[] = [];
  hasMissing = false;
  rejected = 0;
  negatives = 0;
  firstNegative = "";
  private readonly name: string;
  private readonly text: Text;
  private readonly layout: Layout;
  private readonly plan: Plan;
  private readonly choices: ReadChoices;
  private readonly scanner: LineScanner;
  private readonly splitter: RowSplitter;
  private line = 0;

  constructor(text: Text, delimiter: string, layout: Layout, plan: Plan, choices: ReadChoices, genes?: string[]) {
    const { name } = text;
    this.name = name;
    this.text = text;
    this.layout = layout;
    this.plan = plan;
    this.choices = choices;
    this.rows = new GeneRows(name, plan.samples.length, text.expectedLines, genes);
    this.marks = new MarkFinder(choices.decimal);
    this.scanner = new LineScanner(plan, layout.columns.length, delimiter);
    this.splitter = new RowSplitter(name, delimiter);
  }

  async read(): Promise<void> {
    const { head, rest } = this.text;
    this.take(head);
    for await (const lines of rest) this.take(lines);
    this.splitter.finish();
  }

  private take(lines: string[]): void {
    const { scanner, splitter, rows } = this;
    const sumRepeats = this.choices.duplicates !== "first";
    for (const text of lines) {
      this.line++;
      const isOrdinary = this.line >= this.layout.firstLine + 3 && !splitter.isInsideQuotes;
      if (isOrdinary && text[0] === "#" && text[1] !== "N") continue;
      // The first rows may be labels, such as "group,1,1,2,2", which only the careful reader looks for.
      if (isOrdinary && !this.plan.matrix?.rejects.length && scanner.scan(text, this.marks.mark)) {
        const { id, symbol, values } = scanner;
        if (rows.expects(id) || this.isGene(id, this.line)) rows.add(id, symbol, values, sumRepeats);
        continue;
      }
      const row = splitter.push(text, this.line);
      if (row && row.line >= this.layout.firstLine) this.readCarefully(row, sumRepeats);
    }
    checkLimit("cells", (this.line - this.layout.firstLine + 1) * this.plan.samples.length, this.name);
  }

  private isGene(id: string, line: number): boolean {
    if (id === "" || id === "NA" || id === "#N/A") {
      this.linesWithoutId.push(String(line));
      return false;
    }
    if (id.startsWith("#")) return false;
    if (!summaryRow.test(id)) return true;
    this.summaries.add(id);
    return this.choices.keepSummaryRows === true;
  }

  private readCarefully({ cells, line }: Row, sumRepeats: boolean): void {
    const { plan, layout, marks } = this;
    const id = cells[plan.id.index] ?? "";
    if (/^[#!]/.test(cells[0]) && !isMissing(cells[0])) return;
    if (plan.matrix?.rejects.some(({ index, cell }) => cell.test(cells[index] ?? ""))) {
      this.rejected++;
      return;
    }
    const texts = plan.samples.map(({ index }) => cells[index] ?? "");
    const isHeaderAgain = plan.samples.every(
      ({ heading }, i) => heading && headingKey(heading) === headingKey(texts[i]),
    );
    if (isHeaderAgain || isLabelRow(id) || (texts.length > 1 && texts.every((text) => text === ""))) {
      this.linesWithoutCounts.push(`${line} (${cells.find(Boolean)})`);
      return;
    }
    if (!this.isGene(id, line)) return;
    if (cells.length > layout.columns.length) {
      throw new Refusal(
        `${this.name}, line ${line}: ${cells.length} cells, where the table has ${layout.columns.length} columns. ` +
          "A name or a number may hold the separator without being in quotation marks.",
      );
    }
    const place = (i: number) =>
      `${this.name}, line ${line}, column ${labelOf(plan.samples[i]).replace(/^column /, "")}`;
    const { values } = this.scanner;
    const doubted: number[] = [];
    for (const [i, text] of texts.entries()) {
      const value = /^\d{1,15}$/.test(text) ? Number(text) : marks.read(text);
      values[i] = value === inDoubt || value === 0 ? 0 : value;
      if (value === inDoubt) doubted.push(i);
      else if (value < 0) {
        if (this.negatives++ === 0) this.firstNegative = `${place(i)}: ${quoted(text)} is negative`;
      } else if (value > largestCount) throw new Refusal(`${place(i)}: ${quoted(text)} is too large to be a count.`);
      else if (Number.isNaN(value)) {
        this.hasMissing = true;
        if (isMissing(text)) continue;
        const cause = isNumber(text) ? `cannot be read, since ${marks.conflict()}` : "is not a number";
        throw new Refusal(`${place(i)}: ${quoted(text)} ${cause}.`);
      }
    }
    const row = this.rows.add(id, plan.symbol ? (cells[plan.symbol.index] ?? "") : "", values, sumRepeats);
    if (row >= 0) for (const i of doubted) marks.hold(texts[i], row, i, () => place(i));
  }
}
