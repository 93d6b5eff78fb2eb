// Gene sets, in each of the forms in which they are handed out.
import * as v from "valibot";
import type { GeneSet } from "../../model/attachments.ts";
import { gather } from "../../model/contrast.ts";
import { checkLimit } from "../../model/limits.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Row } from "./text/cells.ts";
import { headingKey, namesGenes } from "./text/headings.ts";

type Written = [name: string, description: string, ...members: string[]];

interface Form {
  fits(rows: string[][], name: string): boolean;
  read(rows: string[][], name: string): Written[];
}

export const isSetHeading = (heading: string): boolean =>
  /^(term|(gene)?set|gs|pathway|category|go|ont|wpid)(id|name|term)?$/.test(headingKey(heading));

const msigdb = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(
    v.string(),
    v.union([v.array(v.string()), v.object({ geneSymbols: v.array(v.string()), exactSource: v.optional(v.string()) })]),
  ),
);

const json: Form = {
  fits: ([first]) => first[0].startsWith("{"),
  read(rows, name) {
    const read = v.safeParse(msigdb, rows.map((cells) => cells.join("\t")).join("\n"));
    if (!read.success)
      throw new Refusal(`${name} is JSON, but not MSigDB's, in which each set has its geneSymbols. Bring a GMT file.`);
    return Object.entries(read.output).map(([set, own]) =>
      Array.isArray(own) ? [set, "", ...own] : [set, own.exactSource ?? "", ...own.geneSymbols],
    );
  },
};

/** A row for each set and gene, as clusterProfiler and msigdbr have them. */
const long: Form = {
  fits: (rows) => (rows[0].some(isSetHeading) && rows[0].some(namesGenes)) || rows.every(({ length }) => length === 2),
  read(rows) {
    const isNamed = rows[0].some(namesGenes) || rows[0].some(isSetHeading);
    const named = rows[0].findIndex((heading) => isSetHeading(heading) && /name/i.test(heading));
    const set = named >= 0 ? named : Math.max(0, rows[0].findIndex(isSetHeading));
    const gene = rows[0].findIndex((heading, i) => i !== set && namesGenes(heading));
    const about = rows[0].findIndex((heading) => /description/i.test(heading));
    return gather(rows.slice(Number(isNamed)), (cells) => cells[set]).map((own) => [
      own[0][set] ?? "",
      own[0][about] ?? "",
      ...own.map((cells) => cells[gene < 0 ? 1 : gene] ?? ""),
    ]);
  },
};

/** GMT turned on its side: a column for each set. */
const gmx: Form = {
  fits: (rows, name) =>
    /\.gmx\b/i.test(name) ||
    (rows.length > 2 && rows[1].length > 1 && rows[1].every((cell) => /^(na|https?:.*)$/i.test(cell))),
  read: ([names, descriptions = [], ...members]) =>
    names.map((set, i) => [set, descriptions[i] ?? "", ...members.map((cells) => cells[i] ?? "")]),
};

const gmt: Form = {
  fits: () => true,
  read: (rows) => rows.filter(({ length }) => length > 2) as Written[],
};

/** Enrichr follows each member with a weight. */
const weight = /,[-+]?[\d.]+(e[-+]?\d+)?$/i;

export function readGeneSets(all: Row[], name: string): GeneSet[] {
  const rows = all.map(({ cells }) => cells).filter(([first]) => !first.startsWith("#"));
  const form = rows.length > 0 ? [json, gmx, long, gmt].find(({ fits }) => fits(rows, name)) : undefined;
  const sets = (form?.read(rows, name) ?? [])
    .map(([set, description, ...members]) => ({
      name: set,
      description,
      members: [...new Set(members.map((member) => member.replace(weight, "")).filter(Boolean))],
    }))
    .filter((set) => set.name && set.members.length > 0);
  checkLimit("geneSets", sets.length, name);
  if (sets.length) return sets;
  throw new Refusal(
    `${name} holds no gene sets. Each line of a GMT file has a name, a description and the genes, with tabs between.`,
  );
}
