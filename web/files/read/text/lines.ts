import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import { type Chunks, hasMagic, peek } from "../bytes/chunks.ts";
import type { ReadChoices } from "../choices.ts";
import { decoderFor } from "./encoding.ts";

/** A file that is no table at all. Among other files it may be passed over; a table with a fault never is. */
export class Unreadable extends Refusal {}

/** A text file's lines, of which only the first are held at once. */
export interface Text {
  name: string;
  /** The first thousand lines or more; fewer only if they are very long, or all there is. */
  head: string[];

  /** Whether the head is all of the file. */
  isWhole: boolean;
  /** A guess from the file's size, to make room by. */
  expectedLines: number;
  rest: AsyncIterable<string[]>;
  /** The shape that the table had in the file, if it has been turned. */
  reshapedFrom?: string;
}

const otherFormats = [
  ["\xd0\xcf\x11\xe0", "an old (.xls) or password-protected Excel workbook. Save it as plain .xlsx or CSV"],
  ...["\x89PNG", "\xff\xd8\xff", "GIF8", "II*\0", "MM\0*"].map((magic) => [
    magic,
    "a picture, not a table. Bring the table as CSV, TSV or .xlsx",
  ]),
  ["%PDF", "a PDF, not a table. Bring the table as CSV, TSV or .xlsx"],
  ["{\\rtf", "rich text (RTF), not a table. Save it as plain text"],
  ["BAM\x01", "aligned reads (BAM), not counts. Count them first, for example with featureCounts"],
  ["@HD\t", "aligned reads (SAM), not counts. Count them first, for example with featureCounts"],
  ["\x89HDF", "an HDF5 file. Bring the counts as a text table, such as kallisto's abundance.tsv"],
  ["X\n\0\0", "an R object (.rds). Export the counts from R with write.csv"],
  ["RDX", "an R workspace. Export the counts from R with write.csv"],
  ["%%MatrixMarket", "a sparse matrix without gene or sample names. Bring a table of genes by samples"],
  ["BZh", "packed with bzip2. Unpack it first, or use gzip or zip"],
  ["\xfd7zXZ", "packed with xz. Unpack it first, or use gzip or zip"],
  ["7z\xbc\xaf", "a 7-Zip archive. Unpack it first, or use zip"],
  ["Rar!\x1a", "a RAR archive. Unpack it first, or use zip"],
  ["nof1seq project ", "a saved project. Open it alone"],
  ["version https://git-lfs", "a Git LFS pointer, not the data. Download the file itself"],
];

/** Where the last whole line ends. A CR at the very end may be half of a CR LF. */
function endOfLines(text: string): number {
  const lineFeed = text.lastIndexOf("\n");
  return (lineFeed >= 0 ? lineFeed : text.slice(0, -1).lastIndexOf("\r")) + 1;
}

async function* batches(chunks: Chunks, decoder: TextDecoder, name: string): AsyncGenerator<string[]> {
  let carried = "";
  let count = 0;
  const split = (whole: string) => {
    let text = whole;
    // Padding from fixed-width exports, and the end-of-file mark of DOS.
    for (const filler of ["\0", "\x1a"]) if (text.includes(filler)) text = text.replaceAll(filler, "");
    const lines = text.includes("\r") ? text.split(/\r{0,2}\n|\r/) : text.split("\n");
    if (lines.at(-1) === "") lines.pop();
    count += lines.length;
    checkLimit("lines", count, name);
    return lines;
  };
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += 1 << 18) {
      const piece = decoder.decode(chunk.subarray(at, at + (1 << 18)), { stream: true });
      const end = endOfLines(piece);
      if (end) yield split(carried + piece.slice(0, end));
      carried = end ? piece.slice(end) : carried + piece;
      checkLimit("lineLength", carried.length, `${name}, line ${count + 1}`);
    }
  }
  yield split(carried + decoder.decode());
}

/** Excel saves a table that it took for one column with every line in quotation marks. This is what is inside them. */
function insideQuotes(line: string): string | undefined {
  const inside = line.slice(1, line.lastIndexOf('"'));
  const isWhole =
    line[0] === '"' && /^[,;]*$/.test(line.slice(inside.length + 2)) && !inside.replaceAll('""', "").includes('"');
  return isWhole && /[,;\t]/.test(inside) ? inside.replaceAll('""', '"') : undefined;
}

const unwrapped = (lines: string[]) => lines.map((line) => insideQuotes(line) ?? line);

async function* eachUnwrapped(rest: AsyncIterable<string[]>): AsyncGenerator<string[]> {
  for await (const lines of rest) yield unwrapped(lines);
}

/** Refuses what is plainly not a text table, naming what it is. */
export async function openText(source: Chunks, name: string, choices: ReadChoices, size = 0): Promise<Text> {
  const { start, chunks } = await peek(source);
  const other = otherFormats.find(([magic]) => hasMagic(start, magic));
  if (other) throw new Unreadable(`${name} is ${other[1]}.`);
  const opener = [...decoderFor(start, choices).decode(start.subarray(0, 512))];
  if (opener.filter((letter) => letter < "\t" || (letter > "\r" && letter < "\x1a")).length > 2 + opener.length / 25) {
    throw new Unreadable(`${name} is a binary file, or UTF-16 with no byte-order mark. Bring CSV, TSV or .xlsx.`);
  }
  const rest = batches(chunks, decoderFor(start, choices), name);
  let head: string[] = [];
  let complete = false;
  for (let batch = 0; !complete && batch < 16 && (batch < 3 || head.length < 1000); batch++) {
    const { done, value } = await rest.next();
    if (done) complete = true;
    else head = head.concat(value);
  }
  const opening = head
    .slice(0, 20)
    .map((line) => line.slice(0, 2000))
    .join("\n")
    .trim();

  if (complete && !head.some((line) => line.trim())) throw new Unreadable(`${name} is empty.`);
  if (/^<(!doctype|html|head|body|table|\?xml|!--)/i.test(opening)) {
    throw new Unreadable(
      `${name} is a web page (HTML), not a table. Download the data file itself, not the page about it.`,
    );
  }
  if (/^(@.*\n[ACGTN]{20,}\n\+|>.*\n[ACGTN]{20})/.test(opening)) {
    throw new Unreadable(`${name} holds sequences, not counts. Quantify the reads first, for example with Salmon.`);
  }
  const headSize = head.reduce((sum, line) => sum + line.length + 1, 0);
  const expectedLines = Math.ceil(head.length * (complete ? 1 : Math.max(1, (1.1 * size) / headSize)));
  const first = head.slice(0, 20).filter((line) => line && !/^"?#/.test(line));
  if (first.length > 1 && first.every((line) => insideQuotes(line))) {
    return { name, head: unwrapped(head), isWhole: complete, expectedLines, rest: eachUnwrapped(rest) };
  }
  return { name, head, isWhole: complete, expectedLines, rest };
}
