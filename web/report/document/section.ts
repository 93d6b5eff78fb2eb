import type { Table } from "../../files/write/table.ts";
import type { Figure } from "./figure.ts";

/** A short table for reading: its headings and cells are words, or numbers to be rounded. */
export interface Listing {
  title: string;
  caption: string;
  table: Table;
}

/** A part of a report. Its figures are also what the command line writes as SVG. */
export interface Section {
  title: string;
  parts: (Figure | Listing)[];
}

export const isFigure = (part: Figure | Listing): part is Figure => "draw" in part;
