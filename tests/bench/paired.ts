import { Engine } from "../../web/index.ts";
import { openPaths } from "../support/engine.ts";
import { people } from "./inputs.ts";
import { timeInR } from "./r.ts";
import { judged, printTable, seconds } from "./table.ts";

const targets = { deseq2: 100, limma: 20 };

export async function paired() {
  const inputs = people({
    skin: { baseline: "perilesion", case: "lesion" },
    muscle: { baseline: "basal", case: "post" },
  });
  const engine = new Engine({ workers: 1, cacheBytes: 0 });
  const measured = [];
  for (const { name, counts, sheet, sides } of inputs) {
    const dataset = await openPaths(counts, sheet);
    for (const id of Object.keys(targets)) {
      const run = () => engine.compare(dataset, { methods: [id], lead: id, collections: [] }, sides);
      const rounds = [await run(), await run(), await run()];
      const [baseline, cases] = [sides.baseline, sides.case].map((side) =>
        rounds[0].contrast.samples
          .filter(({ condition }) => condition === side)
          .sort((a, b) => a.subject.localeCompare(b.subject))
          .map((sample) => sample.name),
      );
      const ours = Math.min(...rounds.map(({ record }) => record.seconds[id]));
      measured.push({ name, id, ours, task: { counts, baseline, cases, method: `paired_${id}` } });
    }
  }
  engine.close();
  // So ordered, each of R's two processes gets one of the slow tasks.
  measured.sort((a, b) => a.id.localeCompare(b.id));
  const inR = await timeInR(measured.map(({ task }) => task));
  const rows = measured.map(({ name, id, ours, task }) => {
    const Test = `${id}, ${name}, ${task.cases.length} pairs`;
    const theirs = inR(task);
    const ratio = theirs && judged(`paired ${Test}`, theirs.cpu / ours, { least: targets[id] });
    return { Test, Ours: seconds(ours), R: theirs && seconds(theirs.cpu), "R over ours": ratio };
  });
  printTable("Paired tests on one worker, the best of three (target: 100 × R for DESeq2, 20 × for limma)", rows);
}
