import fc from "fast-check";
import { expect, test } from "vitest";
import { addFiles, readProject, writeProject } from "../../web/index.ts";
import { signaturesOf } from "../../web/model/attachments.ts";
import { rowsOf, sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const { dataset, log2fc } = await engine.simulate({ example: "cohort", genes: 2000, replicates: 4 });
const { genes } = dataset.assay;
const settings = { methods: ["adaptive"], collections: [] };
const add = async (text, role = "signatures") =>
  (await addFiles(dataset, [{ path: "mine.txt", blob: new Blob([text]), role }])).dataset;
const withList = (list, directions) => ({
  ...dataset,
  attachments: [{ kind: "signatures", file: "f", signatures: [{ name: "S", genes: list, directions }] }],
});

test.each([
  "gene\tdirection\nKLK3\tdown\nAR\tUp\nNKX3-1\t\n",
  "Gene,Direction\r\nKLK3,-1\r\nAR,+1\r\nNKX3-1,NA\r\n",
  "KLK3 down, AR up, NKX3-1",
  "KLK3 (down)\nAR (up)\nNKX3-1",
  "-KLK3 +AR NKX3-1",
  "down: KLK3\nup: AR\neither: NKX3-1",
])("%j is read", async (text) => {
  expect(signaturesOf((await add(text)).attachments)).toEqual([
    { name: "mine", genes: ["KLK3", "AR", "NKX3-1"], directions: [-1, 1, 0] },
  ]);
});

test("a table is recognised, may hold several, and is refused for a direction that is none", async () => {
  const { attachments } = await add("signature,gene\nA,TP53\nB,AR\nA,MYC", null);
  expect(signaturesOf(attachments).map(({ name, genes }) => [name, genes])).toEqual([
    ["A", ["TP53", "MYC"]],
    ["B", ["AR"]],
  ]);
  await expect(add("gene,direction\nAR,sideways")).rejects.toThrow(/line 2.*up or down, not "sideways"/);
  await expect(add("AR up, AR down")).rejects.toThrow(/both to rise and to fall/);
});

test("true changes stand out in every patient, whether in the cohort or opened alone", async () => {
  const rows = [...log2fc.keys()]
    .filter((gene) => log2fc[gene] !== 0 && dataset.assay.values[0][gene] > 100)
    .slice(0, 10);
  const data = withList(
    rows.map((gene) => genes[gene]),
    rows.map((gene) => Math.sign(log2fc[gene])),
  );
  const all = rowsOf(await engine.cohort(data, settings), "signatures");
  expect(all.map(({ score, p }) => score > 1 && p < 0.01)).toEqual([true, true, true, true]);
  expect(rowsOf(await engine.patient(data, settings, { subject: "P2" }), "signatures")).toEqual([all[1]]);
  expect(readProject(writeProject({ dataset: data, link: "" })).dataset.attachments).toEqual(data.attachments);
});

test("turning every direction negates the score and keeps p, for a list of any size", async () => {
  const expressed = genes.filter((_, gene) => dataset.assay.values[0][gene] > 50);
  const property = fc.asyncProperty(fc.subarray(expressed.slice(0, 40), { minLength: 1 }), async (list) => {
    const [[up], [down]] = await Promise.all(
      [1, -1].map(async (way) =>
        rowsOf(
          await engine.compare(
            withList(
              list,
              list.map(() => way),
            ),
            settings,
            { subject: "P1" },
          ),
          "signatures",
        ),
      ),
    );
    expect([up.score, up.p, up.genes]).toEqual([-down.score, down.p, list.length]);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});
