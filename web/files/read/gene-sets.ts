import type { GeneSet } from "../../model/attachments.ts";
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
