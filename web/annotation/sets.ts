import type { CollectionId } from "./collections.ts";
import { membersIn, type Packs, unpackSets } from "./packs.ts";

export interface SetRows {
  /** As the source calls each set. */
  names: string[];
  /** As a reader would. */
  titles: string[];
  descriptions: string[];
  /** Each set's members, as rows of the assay. */
  rows: Uint32Array[];
}

const capitals =
  /^([a-z]+\d\w*|[dr]na|[mtr]rna|atp|gtp|[mt]hc|uv|myc|kras|akt|mtor|wnt|tgf|tnfa?|nfkb|jak|stat|mapk|er|nk|[bt]|i{1,3}|iv)$/;

/** HALLMARK_MYC_TARGETS_V1 as "MYC targets V1". A cell type's name begins with its study's first author. */
function titleOf(name: string, id: CollectionId): string {
  const [source, ...words] = name.toLowerCase().split("_");
  const title = words
    .map((word) => (word === "dn" ? "down" : capitals.test(word) ? word.toUpperCase() : word))
    .join(" ");
  const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
  return capitalised(title) + (id === "cell-types" ? ` (${capitalised(source)})` : "");
}

/** `human` is each row's place among the human genes. */
export function builtInSets(id: CollectionId, human: Int32Array, packs: Packs): SetRows {
  // Each gene's first row, and each row's next of the same gene.
  const first = new Int32Array(human.reduce((most, place) => Math.max(most, place), 0) + 1).fill(-1);
  const next = new Int32Array(human.length);
  for (let row = human.length - 1; row >= 0; row--) {
    if (human[row] >= 0) [next[row], first[human[row]]] = [first[human[row]], row];
  }
  const { names, descriptions, members } = unpackSets(packs, id);
  const rows = members.map((text) => {
    const found: number[] = [];
    for (const place of membersIn(text)) for (let row = first[place]; row >= 0; row = next[row]) found.push(row);
    return new Uint32Array(found);
  });
  const titles = names.map((name, set) => (id === "reactome" ? descriptions[set] : titleOf(name, id)));
  return { names, titles, descriptions, rows };
}

/** A name such as WP2446, R-HSA-109581 or GO:0006915 says nothing, so the description stands in for it. */
export function ownTitle(name: string, description: string): string {
  const isCode = /^[A-Za-z:_-]{0,10}\d{3,}\S{0,8}$/.test(name);
  return isCode && /\p{L}{3}/u.test(description) && !/^https?:/.test(description) ? `${description} (${name})` : name;
}
