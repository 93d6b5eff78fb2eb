// What goes wrong with real libraries, and known changes, put into counts at random.
import { randomBinomial, randomExponential, randomLcg, randomNormal, randomPoisson } from "d3-random";

export function drawsFrom(seed) {
  const uniform = randomLcg(seed);
  // Nearby seeds start alike.
  for (let i = 0; i < 8; i++) uniform();
  const [binomial, poisson] = [randomBinomial.source(uniform), randomPoisson.source(uniform)];
  return {
    uniform,
    normal: randomNormal.source(uniform)(),
    exponential: randomExponential.source(uniform)(1),
    poisson: (mean) => (mean > 0 ? poisson(mean)() : 0),
    thin: (count, chance) => (chance >= 1 || count === 0 ? count : binomial(Math.round(count), chance)()),
    shuffled: (items) =>
      Array.from(items, (item) => [uniform(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

/** Each takes its strength, and gives a function of one count. */
export const faults = {
  background: (reads) => (count, draw) => count + draw.poisson(reads),
  /** As when the background follows each gene's length. */
  unevenBackground: (reads) => (count, draw) => count + draw.poisson(reads * Math.exp(draw.normal() - 0.5)),
  degraded: (logSd) => (count, draw) => draw.thin(count, Math.exp(logSd * (draw.normal() - 1.5))),
  duplicated: (copies) => (count, draw) => copies * draw.thin(count, 1 / copies),
  /** Each molecule has a geometric number of copies, whose sum is near this lognormal. */
  unevenlyDuplicated: (copies) => (count, draw) => {
    const molecules = draw.thin(count, 1 / copies);
    if (molecules > 20) return Math.round(molecules * copies * Math.exp(draw.normal() / Math.sqrt(molecules)));
    return Array.from({ length: molecules }, () => Math.ceil(copies * draw.exponential())).reduce((a, b) => a + b, 0);
  },
  /** Genes are lost by the square of how far their GC content lies from the middle. */
  curvedBias: (strength) => (count, draw) => draw.thin(count, Math.exp(-strength * draw.normal() ** 2)),
};

export const spoiled = (counts, fault, draw) => Float64Array.from(counts, (count) => fault(count, draw));

/** Natural-log changes in a share of the genes, and 0 in the rest. */
export const someChanges = (genes, draw, share = 0.15, least = 0.25, mean = 0.45) =>
  Float64Array.from({ length: genes }, () =>
    draw.uniform() < share ? Math.sign(draw.normal()) * (least + mean * draw.exponential()) : 0,
  );

/** Puts changes into a null pair by binomial thinning, which keeps its real noise. */
export const thinnedIn = ([baseline, other], changes, draw) => [
  Float64Array.from(baseline, (count, gene) => draw.thin(count, Math.exp(-changes[gene]))),
  Float64Array.from(other, (count, gene) => draw.thin(count, Math.exp(changes[gene]))),
];

/** Splits a library's reads among lanes. */
export function inLanes(counts, lanes, draw) {
  const left = Float64Array.from(counts, Math.round);
  return Array.from({ length: lanes }, (_, lane) => {
    const own = left.map((count) => draw.thin(count, 1 / (lanes - lane)));
    own.forEach((count, gene) => {
      left[gene] -= count;
    });
    return own;
  });
}

/** The same columns with rows of about half a read each below them. */
export const withNearEmptyRows = (genes, columns, rows, draw) => ({
  genes: [...genes, ...Array.from({ length: rows }, (_, row) => `empty${row}`)],
  columns: columns.map((counts) =>
    Float64Array.from([...counts, ...Array.from({ length: rows }, () => draw.poisson(0.5))]),
  ),
});

/** Swaps names among genes of like expression, after which no gene set can have changed. */
export function shuffledNames(genes, columns, draw, binSize = 100) {
  const reads = genes.map((_, gene) => columns.reduce((sum, counts) => sum + counts[gene], 0));
  const order = [...genes.keys()].sort((a, b) => reads[a] - reads[b]);
  const names = [...genes];
  for (let start = 0; start < order.length; start += binSize) {
    const bin = order.slice(start, start + binSize);
    draw.shuffled(bin).forEach((from, i) => {
      names[bin[i]] = genes[from];
    });
  }
  return names;
}
