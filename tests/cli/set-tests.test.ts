import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { packSets } from "../../web/engine/runtime/transit.ts";
import { nof1seq, scratchFolders } from "../support/cli.ts";
import { core } from "../support/core.ts";
import { numbers, readColumns } from "../support/data.ts";
import { expectClose } from "../support/recorded.ts";
import { simulatedFiles } from "../support/simulated-files.ts";

const scratch = scratchFolders(afterAll);

test("--set-tests gives the published tests of the genes that it writes", () => {
  const folder = scratch();
  const gmt = simulatedFiles(folder, "--example patient --genes 2000")["gene-sets.gmt"];
  const out = join(folder, "out");
  const line =
    "compare counts.tsv --gene-sets gene-sets.gmt --collections none --set-tests mixenrich,wilcoxon --out out";
  expect(nof1seq(line.split(" "), { cwd: folder }).status).toBe(0);

  const [genes, pathways] = ["genes", "pathways"].map((name) => readColumns(join(out, `${name}.tsv`)));
  const rows = gmt.split("\n").map((row) => row.split("\t"));
  const members = new Map(rows.map(([name, , ...ids]) => [name, ids]));
  const query = {
    sets: packSets(pathways.pathway.map((name) => Uint32Array.from(members.get(name), (id) => genes.gene.indexOf(id)))),
    measured: Uint8Array.from(numbers(genes.mean), (mean) => mean >= 5),
    strata: new Uint8Array(),
    collection: new Uint8Array(),
    minSize: 1,
    maxSize: 2000,
  };
  const log2fc = numbers(genes.log2fc);
  const calls = Int8Array.from(numbers(genes["mixture.fdr"]), (fdr, g) => (fdr < 0.5 ? Math.sign(log2fc[g]) : 0));
  const expected = { mixenrich: core.fisherTest(query, calls), wilcoxon: core.signedRankTest(query, log2fc) };
  for (const [name, { p, fdr }] of Object.entries(expected)) {
    expect(Math.min(...fdr)).toBeLessThan(0.05);
    expectClose(numbers(pathways[`${name}.p`]), p, { relative: 1e-8 });
    expectClose(numbers(pathways[`${name}.fdr`]), fdr, { relative: 1e-8 });
  }
});
