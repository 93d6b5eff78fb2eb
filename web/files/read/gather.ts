import { checkLimit, limits } from "../../model/limits.ts";
import type { InputFile } from "../../model/reading.ts";
import { isRefusal } from "../../model/refusal.ts";
import { sha256 } from "./bytes/checksum.ts";
import { type Entry, Unpacker } from "./bytes/entries.ts";
import type { ReadChoices } from "./choices.ts";
import type { Column } from "./counts/layout.ts";
import { bringCounts, type Part, readPart } from "./counts/read.ts";
import { reshaped } from "./counts/reshape.ts";
import { stemsOf } from "./counts/sample-names.ts";
import { ask } from "./question.ts";
import { areGeneSets, isByProduct, type Kind, type Recognised, recognise } from "./recognise.ts";
import { isSeriesMatrix, sheetOfSeries } from "./sheet/geo.ts";
import { nameMatcher } from "./sheet/match-names.ts";
import type { Source } from "./source.ts";
import { allRows, delimiters, guessDelimiter, type Row } from "./text/cells.ts";
import { openText, type Text, Unreadable } from "./text/lines.ts";

/** A file that says something about the counts. */
export interface Companion {
  entry: Entry;
  kind: Exclude<Kind, "counts" | "results">;
  rows: Row[];
}

/** A file that is of no use; `refusal` says why, unless its name alone ruled it out. */
export interface UnusedFile {
  entry: Entry;
  refusal?: Error;
  /** Set for a worksheet that looked like counts but could not be read. */
  hasNumbers?: boolean;
}

export interface Gathered {
  parts: Part[];
  companions: Companion[];
  unused: UnusedFile[];
  /** By the path of the source. */
  inputs: Map<string, InputFile>;
}

type Seen = UnusedFile | ({ entry: Entry; text: Text } & Recognised);

/** Every file in the sources, opened just far enough to tell what it is. */
async function* survey(sources: Source[], choices: ReadChoices, onRead = (_count: number) => {}): AsyncGenerator<Seen> {
  const unpacker = new Unpacker(onRead);
  for (const source of sources) {
    for await (const entry of unpacker.entries(source, sources.length === 1)) {
      if (source.skip?.includes(entry.name)) continue;
      try {
        const written = entry.chunks && (await openText(entry.chunks, entry.name, choices, entry.size));
        if (!written || isByProduct(entry, written)) {
          yield { entry };
          continue;
        }
        const mayBeTurned =
          (!entry.role || entry.role === "counts") && !isSeriesMatrix(written.head) && !areGeneSets(entry, written);
        const text =
          (mayBeTurned && (await reshaped(written, delimiters[choices.delimiter ?? guessDelimiter(written.head)]))) ||
          written;
        yield {
          entry,
          text,
          ...recognise(entry, text, text === written ? choices : { ...choices, delimiter: undefined }),
        };
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        yield { entry, refusal: error };
      }
    }
  }
}

function resultsRefusal(name: string): Error {
  const alternatives = [{ label: "It has counts too: open those", value: true }];
  const text = `${name} is a table of results (fold changes, p-values), not read counts. ${bringCounts}`;
  return ask(text, { key: "acceptValues", alternatives });
}

type SeenTable = Extract<Seen, { text: Text }>;

/** A sheet whose columns are numbers, such as dose or age, looks like counts until its ids are seen to be samples. */
const mayBeSheet = ({ entry, text, layout }: SeenTable) =>
  !entry.role &&
  text.isWhole &&
  text.head.length <= limits.samples.most + 20 &&
  layout?.header !== undefined &&
  !layout.columns.some(({ heading }) => /gene|transcript|target|reads/i.test(heading));

function namesSamples({ layout }: SeenTable, samples: string[]): boolean {
  const matchNames = nameMatcher({ samples: [...new Set(samples)] });
  const isKey = ({ cells }: Column) => matchNames(cells).samples.size >= Math.max(2, cells.length / 2);
  return layout?.columns.slice(0, 3).some(isKey) ?? false;
}

/** Whether the files are a new data set, and not additions to the open samples. Reads only their first lines. */
export async function holdsCounts(
  sources: Source[],
  openSamples: string[] = [],
  choices: ReadChoices = {},
): Promise<boolean> {
  for await (const seen of survey(sources, choices)) {
    if (!("text" in seen) || seen.kind !== "counts") continue;
    if (!mayBeSheet(seen) || !namesSamples(seen, openSamples)) return true;
  }
  return false;
}

/** Sorts files by kind as they are read, and keeps their counts within the limits. */
class Sorter {
  readonly companions: Companion[] = [];
  readonly unused: UnusedFile[] = [];
  /** In the files' order, with a gap for each that is undecided. */
  readonly parts: (Part | undefined)[] = [];
  private readonly undecided = new Map<number, SeenTable>();
  private readonly choices: ReadChoices;
  private cells = 0;
  private samples = 0;
  private textCells = 0;

  constructor(choices: ReadChoices) {
    this.choices = choices;
  }

  async take(seen: Seen): Promise<void> {
    const { entry } = seen;
    if (!("text" in seen)) this.unused.push(seen);
    else if (seen.kind === "results") this.unused.push({ entry, refusal: resultsRefusal(entry.name) });
    else if (seen.kind !== "counts") await this.addCompanion(seen, seen.kind);
    else if (this.undecided.size < 20 && mayBeSheet(seen)) this.undecided.set(this.parts.push(undefined) - 1, seen);
    else this.parts.push(await this.read(seen));
  }

  async decide(openSamples: string[]): Promise<void> {
    for (const [place, seen] of this.undecided) {
      const others = [...this.undecided.values()].filter((other) => other !== seen);
      const samples = [
        ...openSamples,
        ...this.parts.flatMap((part) => (part ? [...part.headings, ...stemsOf(part.path).slice(0, 1)] : [])),
        ...others.flatMap(({ layout, entry }) => [
          ...(layout?.header?.cells ?? []),
          ...stemsOf(entry.path).slice(0, 1),
        ]),
      ];
      if (samples.length && namesSamples(seen, samples)) await this.addCompanion(seen, "sheet");
      else this.parts[place] = await this.read(seen);
    }
  }

  private async addCompanion({ entry, text, delimiter }: SeenTable, kind: Companion["kind"]): Promise<void> {
    const read = await allRows(text, delimiters[delimiter], kind !== "gene-sets" || delimiter !== "tab");
    const rows = kind === "sheet" && isSeriesMatrix(text.head) ? sheetOfSeries(read) : read;
    this.companions.push({ entry, kind, rows });
    this.textCells += rows.reduce((sum, row) => sum + row.cells.length, 0);
    checkLimit("textCells", this.textCells, entry.name);
  }

  private async read({ entry, text, delimiter, layout }: SeenTable): Promise<Part | undefined> {
    if (!layout) return undefined;
    const { worksheet } = this.choices;
    let part: Part;
    try {
      part = await readPart({ ...entry, text, delimiter, layout }, this.choices, this.parts.at(-1));
    } catch (error) {
      // A workbook's other worksheets may hold anything.
      const isOther =
        entry.worksheet && (worksheet ? worksheet !== entry.worksheet : !/count|raw/i.test(entry.worksheet));
      if (!isOther || !isRefusal(error)) throw error;
      this.unused.push({ entry, refusal: error, hasNumbers: true });
      return undefined;
    }
    const samples = part.hasStrands ? 1 : part.counts.length;
    this.samples += samples;
    this.cells += samples * part.genes.length;
    checkLimit("samples", this.samples, entry.name);
    checkLimit("cells", this.cells, entry.name);
    return part;
  }
}

/** Reads every file, without yet setting one beside another. `openSamples` are those of data that is already open. */
export async function gather(
  sources: Source[],
  choices: ReadChoices,
  openSamples: string[],
  onProgress?: (fraction: number) => void,
): Promise<Gathered> {
  const size = sources.reduce((sum, { blob }) => sum + blob.size, 0);
  let read = 0;
  const onRead = (count: number) => {
    read += count;
    onProgress?.(0.95 * Math.min(1, read / size || 0));
  };
  const sorter = new Sorter(choices);
  const used = new Set<string>();
  for await (const seen of survey(sources, choices, onRead)) {
    await sorter.take(seen);
    if ("text" in seen) used.add(seen.entry.source);
  }
  await sorter.decide(openSamples);
  const inputs = new Map<string, InputFile>();
  for (const { path, blob } of sources.filter((source) => used.has(source.path))) {
    inputs.set(path, { name: path, sha256: await sha256(blob) });
  }
  const { parts, companions, unused } = sorter;
  return { parts: parts.filter((part) => part !== undefined), companions, unused, inputs };
}
