// False calls and recall on values that are not reads.
import { datasetOf, openFiles } from "../../../dist/node/index.js";
import { readColumns, shared } from "../../support/data.ts";
import { seededRandom } from "../../support/random.ts";
import { judged, percent, printTable } from "../table.ts";
import { realData, sourceAt } from "./data.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const settings = { methods: ["adaptive"], species: "none" };
const confidentIn = ({ tiers }) => [...tiers.keys()].filter((row) => Math.abs(tiers[row]) === 2);

async function spikedProteins(engine) {
  const { dataset } = await openFiles([await sourceAt("data/people/ups1.proteinGroups.txt.gz")]);
  const { protein, truth } = readColumns(shared("data/people/ups1.truth.tsv"));
  const spiked = new Set(protein.flatMap((ids, i) => (truth[i] === "UPS1" ? ids.split(";") : [])));
  const isSpiked = (row) => dataset.assay.genes[row].split(";").some((id) => spiked.has(id));
  const rows = [];
  for (const [low, high] of [
    [12500, 50000],
    [5000, 25000],
    [25000, 50000],
  ]) {
    const runs = [1, 2, 3].flatMap((a) =>
      [1, 2, 3].map((b) => ({ baseline: `${low}amol_${a}`, case: `${high}amol_${b}` })),
    );
    const calls = await Promise.all(
      runs.map(async (sides) => confidentIn(await engine.compare(dataset, settings, sides))),
    );
    const [found, wrong] = [
      calls.map((some) => some.filter(isSpiked).length),
      calls.map((some) => mean(some.map((row) => +!isSpiked(row))) || 0),
    ];
    const isTarget = low === 12500;
    rows.push({
      amol: `${low} against ${high}`,
      "Spiked proteins found, fewest": judged(
        "spiked proteins",
        Math.min(...found),
        { least: isTarget ? 40 : 0 },
        String,
      ),
      "False, mean": percent(mean(wrong)),
      "False, most": judged("false proteins", Math.max(...wrong), { most: isTarget ? 0.1 : 1 }, percent),
    });
  }
  printTable("Single runs of ups1, nine pairs each", rows);
}

async function nullTpm(engine) {
  const { dataset, samples } = await realData("pbmc-tpm");
  const pairs = samples.flatMap((a, i) =>
    samples.slice(i + 1).flatMap((b) => (a.subject === b.subject ? { baseline: a.sample, case: b.sample } : [])),
  );
  const calls = [];
  for (const sides of pairs) calls.push(confidentIn(await engine.compare(dataset, settings, sides)).length);
  printTable("Null pairs in TPM", [
    {
      Pairs: calls.length,
      "Confident, mean": judged("null TPM calls", mean(calls), { most: 3 }, (value) => value.toFixed(2)),
      Most: Math.max(...calls),
    },
  ]);
}

/** The table has no gene lengths, so they are drawn, with the spread of human transcripts'. */
async function countsAsTpm(engine) {
  const { dataset, genes, samples } = await realData("airway");
  const random = seededRandom(1);
  const lengths = genes.map(() => Math.exp(1.8 * (random() + random() + random())));
  const tpm = samples.map(({ sample, counts }) => {
    const rates = counts.map((count, gene) => count / lengths[gene]);
    const sum = mean(rates) * rates.length;
    return [sample, rates.map((rate) => (1e6 * rate) / sum)];
  });
  const asTpm = { ...datasetOf(genes, Object.fromEntries(tpm), "abundance"), design: dataset.design };
  const rows = [];
  for (const alone of [true, false]) {
    const confident = async (data) =>
      mean((await engine.cohort(data, { ...settings, alone })).subjects.map((one) => one.confident));
    const [ofCounts, ofTpm] = [await confident(dataset), await confident(asTpm)];
    rows.push({
      Patients: alone ? "Alone" : "With the cohort",
      Counts: ofCounts,
      TPM: ofTpm,
      Share: judged("confident genes in TPM", ofTpm / ofCounts, { least: 0.6 }, percent),
    });
  }
  printTable("Mean confident genes per airway patient", rows);
}

async function metabolome(engine) {
  const { subjects, recurrence } = await engine.cohort((await realData("kidney-metabolome")).dataset);
  const shared = recurrence.shared.fdr.filter((fdr) => fdr < 0.05).length;
  printTable("The kidney metabolome", [
    {
      Pairs: subjects.length,
      "Shared changes": shared,
      "Confident, mean": mean(subjects.map((one) => one.confident)).toFixed(1),
    },
  ]);
}

export async function otherValues(engine) {
  for (const part of [spikedProteins, nullTpm, countsAsTpm, metabolome]) await part(engine);
}
