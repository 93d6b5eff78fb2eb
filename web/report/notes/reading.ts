import type { ReadingNote } from "../../model/reading.ts";
import { counted, type Excerpt, grouped, listed, quoted } from "../../model/wording.ts";
import type { Wording } from "./wording.ts";

const paired = (from: Excerpt, word: string, to: Excerpt): Excerpt => ({
  first: from.first.map((name, i) => `${name} ${word} ${to.first[i]}`),
  count: from.count,
});

const strandUsed = (strand: string, reason: string) =>
  `Of STAR's three columns of counts, the ${strand} one is used for every sample, ${reason}.`;

export const readingWording: Wording<ReadingNote> = {
  simulated: ({ seed }) => `These data are simulated (seed ${seed}); no person or experiment is behind them.`,
  encoding: ({ encoding }) => `Text was read as ${encoding}, as asked.`,
  "unusable-file": ({ cause }) => `A file was passed over. ${cause}`,
  "passed-over": ({ files }) => `Passed over, as holding no counts: ${listed(files, 4)}.`,
  "other-versions": ({ files }) =>
    `Passed over other versions of the same samples, in favour of gene counts: ${listed(files, 4)}.`,
  worksheet: ({ title }) => `The counts come from worksheet ${title}.`,
  "more-on-single-files": ({ count }) => `There are ${count} more such notes on single files.`,

  delimiter: ({ delimiter }) => `Cells are separated by ${delimiter}s.`,
  "title-lines": ({ lines, start }) =>
    `Passed over ${counted(lines, "line")} above the table, starting ${quoted(start)}.`,
  "short-header": () => "The header is one cell short, as R writes it, so the first column holds the ids.",
  "id-column": ({ id, symbol }) => `Gene ids come from ${id}${symbol && `, and symbols from ${symbol}`}.`,
  "tool-output": ({ tool, column }) =>
    `This is ${tool} output: the counts are its ${column} column, and no other is a sample.`,
  "annotation-columns": ({ columns }) => `Set aside as annotation, not samples: ${listed(columns)}.`,
  "normalised-columns": ({ columns }) => `Set aside as normalised values, not samples: ${listed(columns)}.`,
  "kept-columns": ({ columns }) => `Read as samples, as asked: ${listed(columns)}.`,
  "dropped-columns": ({ columns }) => `Set aside, as asked: ${listed(columns)}.`,
  "strand-asked": ({ strand }) => strandUsed(strand, "as asked"),
  "strand-seen": ({ strand, forwardPercent }) =>
    strandUsed(strand, `since ${forwardPercent}% of stranded reads are forward and ${100 - forwardPercent}% reverse`),
  "strands-differ": () => strandUsed("unstranded", "since the samples differ in strandedness"),
  "strand-of-gdc": () => strandUsed("unstranded", "as the GDC itself does"),

  "decimal-mark": ({ isComma }) =>
    isComma
      ? "Numbers were read with a decimal comma, and any point in them as a thousands separator."
      : "Numbers were read with a decimal point, and any comma in them as a thousands separator.",
  fractional: () =>
    "Some counts are fractional, as estimated counts are. They are kept so; methods that need whole numbers round them.",
  values: ({ kind, why }) => `The values were taken as ${kind}, since ${why}.`,
  "tool-matrix": ({ tool, columns }) =>
    `This is ${tool} output: its ${columns} columns are the samples, and no other is.`,
  "rejected-rows": ({ count, tool }) =>
    `Left out ${counted(count, "row")} that ${tool} marks as decoys, contaminants or identified by a site alone.`,
  "not-measured": ({ percent, withZeros }) =>
    `${withZeros ? "Zeros and blanks" : "Blanks"}, up to ${percent}% of the values, mean not measured. None is filled in.`,
  "gaps-as-zero": ({ percent }) => `Gaps, up to ${percent}% of the values, were read as 0, as asked.`,
  "values-accepted": ({ file, doubt }) =>
    `${file}: ${doubt}. They were read as counts, as asked; if they are not, the p-values mean nothing.`,
  "missing-counts": ({ genes, dropped }) =>
    `${dropped ? "Left out" : "Read the gaps as 0, as asked, in"} ${counted(genes.count, "gene")} with a missing count (NA or an empty cell): ${listed(genes)}.`,

  "summary-rows": ({ rows, kept }) =>
    `Summary rows ${kept ? "were read as genes, as asked" : "are not genes and were left out"}: ${listed(rows)}.`,
  "rows-without-id": ({ lines }) => `Left out ${counted(lines.count, "row")} with no id: line ${listed(lines)}.`,
  "rows-without-counts": ({ lines }) =>
    `Left out ${counted(lines.count, "row")} with no counts: line ${listed(lines)}.`,
  "repeated-ids": ({ ids, summed }) =>
    `${summed ? "Summed the rows of" : "Kept the first row of"} ${counted(ids.count, "repeated id")}: ${listed(ids, 20)}.`,
  "exon-rows": () =>
    "The rows look like exons, not genes. Their sums count a read twice where it spans two exons; counting by gene avoids that.",
  "gct-rows": ({ declared, found }) =>
    `The GCT header declares ${grouped(declared)} rows, but the file has ${grouped(found)}.`,
  "joined-genes": ({ shared, longest }) =>
    `The files list different genes. They were joined on the ${grouped(shared)} that all share; the longest list has ${grouped(longest)}.`,
  "excel-dates": ({ names }) =>
    `Excel seems to have turned ${counted(names.count, "gene name")} into dates or numbers: ${listed(names, 30)}. ` +
    "They are kept as written, since 1-Mar may be MARC1 or MARCH1; the original file would have the true names.",
  "map-not-needed": ({ file }) => `The counts are already by gene, so ${file} was not needed.`,
  "summed-transcripts": ({ file, transcripts, genes, lost }) =>
    `Summed ${counted(transcripts, "transcript")} to ${counted(genes, "gene")} by ${file}.` +
    (lost.count > 0
      ? ` Left out ${counted(lost.count, "transcript")} that it gives no gene for: ${listed(lost, 4)}.`
      : ""),

  "named-after-files": ({ file, sample }) => `Samples are named after their files: ${file} is ${sample}.`,
  "prefixed-names": () =>
    "The same sample names occur in several tables, so each now starts with the name of its file.",
  "shortened-names": ({ heading, sample }) => `Sample names were shortened: ${heading} is ${sample}.`,
  "numbered-names": ({ sample }) => `Columns that share a name were numbered, starting with ${sample}.`,

  "absent-samples": ({ samples }) =>
    `The sheet names ${counted(samples.count, "sample")} that the counts do not have: ${listed(samples)}. They were passed over, as asked.`,
  "near-names": ({ written, samples }) =>
    `Some of the sheet's names differ a little from the samples': ${listed(paired(written, "is", samples), 3)}.`,
  "sheet-by-subject": () => "The sheet has a row for each subject, and a column of sample names for each condition.",
  "which-condition": ({ columns }) =>
    `More than one column could hold the conditions: ${listed(columns)}. Choose the one that you mean.`,
  reshaped: ({ from }) => `The table has ${from}, and was read that way.`,
  "transposed-sheet": () => "The sheet has samples across and factors down, and was read that way.",
  "respelled-labels": ({ written, labels }) =>
    `The sheet spells some labels in two ways; read ${listed(paired(written, "as", labels))}.`,

  sentence: ({ text }) => text,
};
