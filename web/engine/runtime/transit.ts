// The shapes in which bulky data crosses to a worker.
import type { Evidence, PackedSets } from "./core.ts";

const packed = new WeakMap<Uint32Array[], PackedSets>();

export function packSets(sets: Uint32Array[]): PackedSets {
  const known = packed.get(sets);
  if (known) return known;
  const sizes = Uint32Array.from(sets, (set) => set.length);
  const members = new Uint32Array(sizes.reduce((sum, size) => sum + size, 0));
  let end = 0;
  for (const set of sets) {
    members.set(set, end);
    end += set.length;
  }
  packed.set(sets, { members, sizes });
  return { members, sizes };
}

/** Values that are past this many are handed over to a worker, and not copied for it twice. */
export const manyValues = 1e7;

/** A copy, in half the space if no digit is lost. The core reads either kind of array. */
export function compactCopy(values: Float64Array): Float64Array {
  const narrow = new Float32Array(values);
  for (let i = 0; i < values.length; i++) {
    if (narrow[i] !== values[i] && !Number.isNaN(values[i])) return values.slice();
  }
  return narrow as unknown as Float64Array;
}

/** A method's evidence on the genes that some cut might call. */
export interface SparseEvidence extends Pick<Evidence, "method" | "fdr" | "direction"> {
  genes: Uint32Array;
  /** Of all the genes; 0 for a method that failed. */
  size: number;
}

export function evidenceBelow(reach: number, { method, fdr, direction }: Evidence): SparseEvidence {
  const kept: number[] = [];
  for (let gene = 0; gene < fdr.length; gene++) if (fdr[gene] < reach) kept.push(gene);
  return {
    method,
    size: fdr.length,
    genes: new Uint32Array(kept),
    fdr: new Float64Array(kept.map((gene) => fdr[gene])),
    direction: new Int8Array(kept.map((gene) => direction[gene])),
  };
}

export function wholeEvidence({ method, size, genes, ...sparse }: SparseEvidence): Evidence {
  const [fdr, direction, none] = [new Float64Array(size).fill(1), new Int8Array(size), new Float64Array()];
  for (let i = 0; i < genes.length; i++) {
    fdr[genes[i]] = sparse.fdr[i];
    direction[genes[i]] = sparse.direction[i];
  }
  return { method, fdr, direction, rank: none, score: none };
}
