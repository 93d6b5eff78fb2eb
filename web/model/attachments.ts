import type { Origin } from "./reading.ts";

export interface GeneSet {
  name: string;
  description: string;
  members: string[];
}

/** Genes that the user expects to change. */
export interface Signature {
  name: string;
  genes: string[];
  /** For each gene: 1 to rise, -1 to fall, or 0 to change either way. */
  directions: number[];
}

/** What one outside method said of one pair. */
export interface OutsideScores {
  method: string;
  /** "" when the file does not say, which suits a study with one prediction pair. */
  subject: string;
  /** An fdr can be cut into calls; a score (larger is stronger) only ranks. */
  kind: "fdr" | "score";
  genes: string[];
  values: Float64Array;
}

/** A file about the genes: gene sets, signatures, genes known to have changed, or other methods' scores. */
export type Attachment = Origin &
  (
    | { kind: "gene-sets"; sets: GeneSet[] }
    | { kind: "signatures"; signatures: Signature[] }
    /** With no `unchanged`, every other gene is; with some, the rest are unknown. */
    | { kind: "truth"; genes: string[]; unchanged?: string[] }
    | { kind: "scores"; lists: OutsideScores[] }
  );

export const ofKind = <Kind extends Attachment["kind"]>(attachments: Attachment[], kind: Kind) =>
  attachments.filter((one): one is Extract<Attachment, { kind: Kind }> => one.kind === kind);

export function genesNamedIn(attachment: Attachment): string[] {
  if (attachment.kind === "truth") return [...attachment.genes, ...(attachment.unchanged ?? [])];
  if (attachment.kind === "signatures") return attachment.signatures.flatMap(({ genes }) => genes);
  return attachment.kind === "scores"
    ? attachment.lists.flatMap(({ genes }) => genes)
    : attachment.sets.flatMap(({ members }) => members);
}

/** A file takes the place of its own earlier version, of any earlier truth, and of earlier scores for the same pair. */
export function attach(attachments: Attachment[], added: Attachment): Attachment[] {
  const others = attachments.flatMap((one): Attachment[] => {
    if (one.kind !== added.kind) return [one];
    if (one.file === added.file || one.kind === "truth") return [];
    if (one.kind !== "scores" || added.kind !== "scores") return [one];
    const lists = one.lists.filter(
      (old) => !added.lists.some(({ method, subject }) => method === old.method && subject === old.subject),
    );
    return lists.length > 0 ? [{ ...one, lists }] : [];
  });
  return [...others, added];
}

/** A later signature takes the place of an earlier one of its name. */
export const signaturesOf = (attachments: Attachment[]): Signature[] => [
  ...new Map(
    ofKind(attachments, "signatures").flatMap(({ signatures }) => signatures.map((one) => [one.name, one])),
  ).values(),
];

/** The sets of every file. A set given again is not doubled, and another of the same name is numbered. */
export function geneSetsOf(attachments: Attachment[]): GeneSet[] {
  const byName = new Map<string, GeneSet>();
  const numbers = new Map<string, number>();
  for (const set of ofKind(attachments, "gene-sets").flatMap(({ sets }) => sets)) {
    let name = set.name;
    while (byName.has(name) && byName.get(name)?.members.join("\t") !== set.members.join("\t")) {
      numbers.set(set.name, (numbers.get(set.name) ?? 1) + 1);
      name = `${set.name} (${numbers.get(set.name)})`;
    }
    byName.set(name, { ...set, name });
  }
  return [...byName.values()];
}
