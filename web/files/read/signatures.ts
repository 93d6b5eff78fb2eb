import type { Signature } from "../../model/attachments.ts";
import { splitGeneList } from "../../model/features.ts";
import { checkLimit } from "../../model/limits.ts";
import { Refusal } from "../../model/refusal.ts";
import { quoted } from "../../model/wording.ts";
import type { Row } from "./text/cells.ts";
import { headingKey, namesGenes } from "./text/headings.ts";
import { isMissing } from "./text/numbers.ts";

const ways: [RegExp, number][] = [
  [/^(up(-?regulated)?|higher|high|rises?|increased?|induced|\+1?|1|↑)$/i, 1],
  [/^(down(-?regulated)?|dn|lower|low|falls?|decreased?|repressed|[-−–]1?|↓)$/i, -1],
  [/^(either|any|both|unknown|0|\?)$/i, 0],
];

const wayOf = (word: string): number | undefined =>
  ways.find(([pattern]) => pattern.test(word.replace(/^\(|[):]$/g, "")))?.[1];

const isDirectionHeading = (heading: string) => /^(expected)?(direction|sign|regulation)$/.test(headingKey(heading));
const isSignatureHeading = (heading: string) => /^(signature|hypothesis)$/.test(headingKey(heading));

/** Whether these are the headings of a signature and nothing more. */
export const areSignatureHeadings = (headings: string[]): boolean =>
  headings.some(namesGenes) &&
  headings.some((heading) => isDirectionHeading(heading) || isSignatureHeading(heading)) &&
  headings.every(
    (heading) => !heading || [namesGenes, isDirectionHeading, isSignatureHeading].some((is) => is(heading)),
  );

interface Entry {
  signature: string;
  gene: string;
  direction: number;
}

function fromTable([{ cells: headings }, ...body]: Row[], file: string): Entry[] {
  const [gene, direction, signature] = [namesGenes, isDirectionHeading, isSignatureHeading].map((is) =>
    headings.findIndex(is),
  );
  return body
    .filter(({ cells }) => cells[gene])
    .map(({ cells, line }) => {
      const word = cells[direction] ?? "";
      const way = wayOf(word) ?? (isMissing(word) ? 0 : undefined);
      if (way === undefined)
        throw new Refusal(`${file}, line ${line}: the direction must be up or down, not ${quoted(word)}.`);
      return { signature: cells[signature] ?? "", gene: cells[gene], direction: way };
    });
}

/** As people type it: "KLK3 down, FKBP5 down", "-KLK3", or "up: MKI67 TOP2A" for all that follow. */
function fromList(rows: Row[]): Entry[] {
  const entries: Entry[] = [];
  let heading = 0;
  for (const { cells } of rows) {
    splitGeneList(cells.join(" ")).forEach((word, place) => {
      const way = wayOf(word);
      const last = entries.at(-1);
      if (way === undefined) {
        const [, before, gene, after] = /^([-−+↑↓]?)(.+?)([-−+↑↓]?)$/.exec(word) as string[];
        entries.push({ signature: "", gene, direction: wayOf(before || after) ?? heading });
      } else if (place === 0 || word.endsWith(":") || !last) heading = way;
      else last.direction = way;
    });
  }
  return entries;
}

/** One with no name of its own is named after its file. */
export function readSignatures(all: Row[], file: string): Signature[] {
  const rows = all.filter(({ cells }) => cells.some(Boolean) && (!cells[0].startsWith("#") || namesGenes(cells[0])));
  const entries = rows[0]?.cells.some(namesGenes) ? fromTable(rows, file) : fromList(rows);
  if (entries.length === 0) throw new Refusal(`${file} lists no genes.`);
  const fileName = file.replace(/^.*\/|(\.(tsv|csv|txt|xlsx|gz))+$/gi, "");
  const byName = new Map<string, Map<string, number>>();
  for (const { signature, gene, direction } of entries) {
    const genes = byName.get(signature || fileName) ?? new Map<string, number>();
    if ((genes.get(gene) ?? 0) * direction < 0)
      throw new Refusal(`${file} expects ${quoted(gene)} both to rise and to fall.`);
    byName.set(signature || fileName, genes.set(gene, direction || (genes.get(gene) ?? 0)));
  }
  checkLimit("geneSets", byName.size, file);
  return [...byName].map(([name, genes]) => ({ name, genes: [...genes.keys()], directions: [...genes.values()] }));
}
