import type { Excerpt } from "./wording.ts";

export interface InputFile {
  name: string;
  sha256: string;
}

/** Where a sheet or an attachment came from. */
export interface Origin {
  /** As messages call it: a file, an archive's member or a worksheet. */
  file: string;
  /** The file that the user gave. */
  input?: InputFile;
}

export interface ParameterTypes {
  text: string;
  number: number;
  flag: boolean;
  list: Excerpt;
}

/**
 * What the reader can decide, with each decision's parameters. Projects store these codes, so one that has been
 * released keeps its meaning.
 */
export const readingCodes = {
  simulated: { seed: "number" },
  encoding: { encoding: "text" },
  "unusable-file": { file: "text", cause: "text" },
  "passed-over": { files: "list" },
  "other-versions": { files: "list" },
  worksheet: { title: "text" },
  "more-on-single-files": { count: "number" },

  delimiter: { delimiter: "text" },
  "title-lines": { lines: "number", start: "text" },
  "short-header": {},
  "id-column": { id: "text", symbol: "text" },
  "tool-output": { tool: "text", column: "text" },
  "annotation-columns": { columns: "list" },
  "normalised-columns": { columns: "list" },
  "kept-columns": { columns: "list" },
  "dropped-columns": { columns: "list" },
  "strand-asked": { strand: "text" },
  "strand-seen": { strand: "text", forwardPercent: "number" },
  "strands-differ": {},
  "strand-of-gdc": {},

  "decimal-mark": { isComma: "flag" },
  fractional: {},
  values: { kind: "text", why: "text" },
  "rejected-rows": { count: "number", tool: "text" },
  "tool-matrix": { tool: "text", columns: "text" },
  "gaps-as-zero": { percent: "number" },
  "not-measured": { percent: "number", withZeros: "flag" },
  "values-accepted": { file: "text", doubt: "text" },
  "missing-counts": { genes: "list", dropped: "flag" },

  "summary-rows": { rows: "list", kept: "flag" },
  "rows-without-id": { lines: "list" },
  "rows-without-counts": { lines: "list" },
  "repeated-ids": { ids: "list", summed: "flag" },
  "exon-rows": {},
  "gct-rows": { declared: "number", found: "number" },
  "joined-genes": { shared: "number", longest: "number" },
  "excel-dates": { names: "list" },
  "map-not-needed": { file: "text" },
  "summed-transcripts": { file: "text", transcripts: "number", genes: "number", lost: "list" },

  "named-after-files": { file: "text", sample: "text" },
  "prefixed-names": {},
  "shortened-names": { heading: "text", sample: "text" },
  "numbered-names": { sample: "text" },

  "absent-samples": { samples: "list" },
  "near-names": { written: "list", samples: "list" },
  "transposed-sheet": {},
  "sheet-by-subject": {},
  "which-condition": { columns: "list" },
  reshaped: { from: "text" },
  "respelled-labels": { column: "text", written: "list", labels: "list" },

  /** Project format 1 kept sentences. */
  sentence: { text: "text" },
} as const satisfies Record<string, Record<string, keyof ParameterTypes>>;

type Codes = typeof readingCodes;

export type ReadingNote = {
  [Code in keyof Codes]: { code: Code /** The files of which it is true, if not all. */; only?: Excerpt } & {
    -readonly [Name in keyof Codes[Code]]: ParameterTypes[Codes[Code][Name] & keyof ParameterTypes];
  };
}[keyof Codes];

/** How an assay came to be. */
export interface Reading {
  inputs: InputFile[];
  /** What the user overruled, by the reader's own keys. */
  choices: Record<string, string | string[] | boolean>;
  notes: ReadingNote[];
}
