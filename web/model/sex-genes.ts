import type { Features } from "./features.ts";

// Human and mouse genes that nearly every tissue expresses: a symbol, then Ensembl and Entrez ids.
const markers = {
  xist: ["XIST ENSG00000229807 ENSMUSG00000086503 7503 213742"],
  y: [
    "RPS4Y1 ENSG00000129824 6192",
    "DDX3Y ENSG00000067048 ENSMUSG00000069045 8653 26900",
    "KDM5D ENSG00000012817 ENSMUSG00000056673 8284 20592",
    "EIF1AY ENSG00000198692 9086",
    "UTY ENSG00000183878 ENSMUSG00000068457 7404 22290",
    "EIF2S3Y ENSMUSG00000069049 26908",
  ],
};

/** The rows of XIST, and of the genes on the Y chromosome. */
export function sexGenes({ genes, symbols }: Features): Record<keyof typeof markers, Uint32Array> {
  // Row numbers look like Entrez ids too, but those run into the millions.
  const hasEntrez = Number(genes[0]) > 0 && genes.some((id) => Number(id) > 1e6);
  const rowsOf = (lines: string[]) => {
    const ids = lines.flatMap((line) => line.split(" ")).filter((id) => hasEntrez || !/^\d/.test(id));
    const pattern = new RegExp(`^(${ids.join("|")})($|[.|_: ])`, "i");
    return Uint32Array.from(genes.keys()).filter(
      (row) => pattern.test(genes[row]) || pattern.test(symbols?.[row] ?? ""),
    );
  };
  return { xist: rowsOf(markers.xist), y: rowsOf(markers.y) };
}
