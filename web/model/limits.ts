import { Refusal } from "./refusal.ts";
import { grouped } from "./wording.ts";

export const limits = {
  genes: { most: 250_000, of: "genes or transcripts" },
  samples: { most: 5_000, of: "samples" },
  cells: { most: 100_000_000, of: "cells" },
  bytes: { most: 2_000_000_000, of: "bytes (2 GB) after unpacking" },
  cellLength: { most: 10_000, of: "characters in a cell" },
  geneSets: { most: 100_000, of: "gene sets" },
  // The rest keep time and memory bounded for input that stays under the limits above.
  lines: { most: 3_000_000, of: "lines in a file" },
  lineLength: { most: 10_000_000, of: "characters in a line" },
  files: { most: 100_000, of: "files" },
  textCells: { most: 20_000_000, of: "cells in a workbook, sample sheet, gene set file or list" },
  workbookBytes: { most: 400_000_000, of: "bytes (400 MB) in an unpacked workbook; save it as CSV" },
} as const;

export type Limit = keyof typeof limits;

export function pastLimit(limit: Limit, where: string): Refusal {
  return new Refusal(`${where}: past the limit of ${grouped(limits[limit].most)} ${limits[limit].of}.`);
}

export function checkLimit(limit: Limit, amount: number, where: string): void {
  if (amount > limits[limit].most) throw pastLimit(limit, where);
}
