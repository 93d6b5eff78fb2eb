// How often a signature is called where nothing has changed, and how often built-in sets say what is known.

import { seededRandom } from "../../support/random.ts";
import { judged, percent, printTable } from "../table.ts";
import { realData } from "./data.ts";

const signature = (name, genes, direction) => ({ name, genes, directions: genes.map(direction) });

async function listsFor(engine, dataset, [baseline, other]) {
  const { pathways, genes } = await engine.compare(dataset, { methods: ["adaptive"] }, { baseline, case: other });
  const expressed = genes.filter((_, row) => pathways.measured[row]);
  const random = seededRandom(1);
  const drawn = (from, size) => [
    ...new Set(Array.from({ length: size }, () => from[Math.floor(random() * from.length)])),
  ];
  const hallmark = pathways.rows
    .filter((_, set) => pathways.collections[pathways.collection[set]] === "hallmark")
    .map((rows) => [...rows].filter((row) => pathways.measured[row]).map((row) => genes[row]));
  const many = (make) => Array.from({ length: 100 }, make);
  return {
    "10 random genes, with directions": many((_, i) =>
      signature(`a${i}`, drawn(expressed, 10), () => (random() < 0.5 ? 1 : -1)),
    ),
    "10 random genes, with none": many((_, i) => signature(`b${i}`, drawn(expressed, 10), () => 0)),
    "10 genes of a Hallmark set, all up": many((_, i) => signature(`c${i}`, drawn(hallmark[i % 50], 10), () => 1)),
    "A Hallmark set, all up": hallmark.map((genes, i) => signature(`d${i}`, genes, () => 1)),
    "A Hallmark set, with no directions": hallmark.map((genes, i) => signature(`e${i}`, genes, () => 0)),
  };
}

export async function nullSignatures(engine) {
  const rows = [];
  for (const name of ["blood", "mcf7"]) {
    const { dataset, samples } = await realData(name);
    const keyOf = ({ subject, condition }) => (name === "blood" ? subject : "") + condition;
    const groups = [...new Set(samples.map(keyOf))].map((key) =>
      samples.filter((one) => keyOf(one) === key).map(({ sample }) => sample),
    );
    const pairs = groups.flatMap((names) => names.slice(1).map((other, i) => [names[i], other]));
    const lists = await listsFor(engine, dataset, pairs[0]);
    const attachments = [{ kind: "signatures", file: "lists", signatures: Object.values(lists).flat() }];
    const tests = new Map();
    for (const [baseline, other] of pairs) {
      const settings = { methods: ["adaptive"], collections: [] };
      const result = await engine.compare({ ...dataset, attachments }, settings, { baseline, case: other });
      for (const { name, test } of result.signatures) tests.set(name, [...(tests.get(name) ?? []), test]);
    }
    for (const [kind, signatures] of Object.entries(lists)) {
      const all = signatures.flatMap(({ name }) => tests.get(name));
      const share = (isCalled) => all.filter(isCalled).length / all.length;
      rows.push({
        Data: `${name}, ${pairs.length} pairs`,
        List: kind,
        "p < 0.05": judged(
          `signatures called in ${name}: ${kind}`,
          share(({ p }) => p < 0.05),
          { most: 0.06 },
          percent,
        ),
        "Any gene called": percent(share(({ geneFdr }) => geneFdr.some((fdr) => fdr < 0.05))),
      });
    }
  }
  printTable("Signatures on null pairs", rows);
}
