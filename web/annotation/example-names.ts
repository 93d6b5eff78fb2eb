import { sexGenes } from "../model/sex-genes.ts";
import { membersIn, type Packs, unpackGenes, unpackSets } from "./packs.ts";

const planted = {
  rising: ["HALLMARK_E2F_TARGETS", "HALLMARK_EPITHELIAL_MESENCHYMAL_TRANSITION", "HALLMARK_HYPOXIA"],
  falling: ["HALLMARK_FATTY_ACID_METABOLISM", "HALLMARK_ESTROGEN_RESPONSE_EARLY", "HALLMARK_XENOBIOTIC_METABOLISM"],
};

/**
 * Human symbols for simulated rows. The rows of each rising or falling set take the names of a Hallmark set's genes, so
 * that real pathways change. Rows beyond the human genes get "".
 */
export function exampleNames(rows: number, sets: Record<keyof typeof planted, Uint32Array[]>, packs: Packs): string[] {
  const { symbols: cells, entrez } = unpackGenes(packs, "human");
  const [symbols, ids] = [cells.split("|"), entrez.split("|")];
  const hallmark = unpackSets(packs, "hallmark");
  // Sex genes with simulated counts would make the samples look like different people's.
  const { xist, y } = sexGenes({ genes: symbols });
  const taken = new Set([...xist, ...y]);
  const names = new Array<string>(rows).fill("");
  for (const way of ["rising", "falling"] as const) {
    planted[way].forEach((name, i) => {
      const members = [...membersIn(hallmark.members[hallmark.names.indexOf(name)])].filter((gene) => !taken.has(gene));
      for (const gene of members) taken.add(gene);
      sets[way][i]?.forEach((row, k, { length }) => {
        names[row] ||= symbols[members[Math.floor((k * members.length) / length)]];
      });
    });
  }
  // Genes that some pathway holds come first, in an order that has nothing to do with their names.
  const inSets = new Set(
    [hallmark, unpackSets(packs, "reactome")].flatMap(({ members }) => members.flatMap((one) => [...membersIn(one)])),
  );
  const turn = (gene: number) => (inSets.has(gene) ? 0 : ids[gene] ? 1 : 2) + ((gene * 0.6180339887) % 1);
  const rest = [...symbols.keys()].filter((gene) => !taken.has(gene) && /^[A-Z][A-Za-z\d-]+$/.test(symbols[gene]));
  rest.sort((a, b) => turn(b) - turn(a));
  return names.map((name) => name || (symbols[rest.pop() ?? -1] ?? ""));
}
