import { counted } from "../model/wording.ts";
import { version } from "../report/run-record.ts";
import { simulationFiles } from "../report/simulation-files.ts";
import { shareableLink } from "../settings/link.ts";
import type { Flags } from "./flags.ts";
import { linkIn } from "./input.ts";
import { withEngine } from "./jobs.ts";
import { Output } from "./output.ts";
import { print } from "./print.ts";

export const simulationFolder = "nof1seq-simulation";

export function simulate(flags: Flags): Promise<void> {
  return withEngine(flags, async (engine) => {
    const { settings: given, view } = linkIn(flags);
    // A link keeps a recipe only together with its example.
    const settings = { ...given, example: given.example ?? "few-changes" };
    const folder = flags.out ?? simulationFolder;
    const output = new Output(folder, "simulation", [], flags);
    output.check(["counts.tsv", "samples.tsv", "truth.tsv", "gene-sets.gmt"]);
    const simulated = await engine.simulate(settings);
    for (const [name, content] of simulationFiles(simulated)) output.add(name, content);
    const notes = output.publish({ version, job: "simulate", link: shareableLink({ settings, view }) });
    const { genes, samples } = simulated.dataset.assay;
    const changed = simulated.log2fc.filter(Boolean).length;
    const size = `${counted(genes.length, "gene")} (${changed} changed) in ${counted(samples.length, "sample")}`;
    print([
      `Simulated ${size}.`,
      ...notes.map((note) => `Note: ${note}`),
      `The counts, sample sheet and truth are in ${folder}`,
    ]);
  });
}
