import type { GeneSet } from "../../model/dataset.ts";
import { checkLimit } from "../../model/limits.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Row } from "./text/cells.ts";

/** A GMT file: on each line a name, a description and the members. */
export function readGeneSets(rows: Row[], name: string): GeneSet[] {
  const sets = rows
    .filter(({ cells }) => cells.length > 2 && cells[0] && !cells[0].startsWith("#"))
    .map(({ cells: [setName, description, ...members] }) => ({
      name: setName,
      description,
      // Enrichr follows each member with a weight.
      members: [...new Set(members.map((member) => member.replace(/,[\d.]+$/, "")).filter(Boolean))],
    }));
  checkLimit("geneSets", sets.length, name);
  if (sets.length) return sets;
  throw new Refusal(
    `${name} holds no gene sets. Each line of a GMT file has a name, a description and the genes, with tabs between.`,
  );
}

/** Adds sets to those that are there. A set given again is not doubled, and another of the same name is numbered. */
export function withGeneSets(before: GeneSet[], added: GeneSet[], name: string): GeneSet[] {
  const byName = new Map(before.map((set) => [set.name, set]));
  const numbers = new Map<string, number>();
  for (const set of added) {
    const members = set.members.join("\t");
    let label = set.name;
    while (byName.has(label) && byName.get(label)?.members.join("\t") !== members) {
      numbers.set(set.name, (numbers.get(set.name) ?? 1) + 1);
      label = `${set.name} (${numbers.get(set.name)})`;
    }
    byName.set(label, { ...set, name: label });
  }
  checkLimit("geneSets", byName.size, name);
  return [...byName.values()];
}
