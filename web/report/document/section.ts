import type { Table } from "../../files/write/table.ts";
import { type Figure, reworded } from "./figure.ts";
import type { Say } from "./vocabulary.ts";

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

export const rewordedListing = ({ title, caption, table }: Listing, say: Say): Listing => ({
  title: say(title),
  caption: say(caption),
  table: table.map(({ name, values }) => ({ name: say(name), values })),
});

export const rewordedSection = ({ title, parts }: Section, say: Say): Section => ({
  title: say(title),
  parts: parts.map((part) => (isFigure(part) ? reworded(part, say) : rewordedListing(part, say))),
});
