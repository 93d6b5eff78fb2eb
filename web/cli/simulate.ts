import { counted } from "../model/wording.ts";
import { simulationFiles } from "../report/simulation-files.ts";
import type { Flags } from "./flags.ts";
import { linkIn } from "./input.ts";
import { withEngine } from "./jobs.ts";
import { Output } from "./output.ts";
import { print } from "./print.ts";

export const simulationFolder = "nof1seq-simulation";

export function simulate(flags: Flags): Promise<void> {
  return withEngine(flags, async (engine) => {
    const simulated = await engine.simulate(linkIn(flags).settings);
    const { table, truth = [] } = simulated.dataset;
    const folder = flags.out ?? simulationFolder;
    const output = new Output(folder, flags.settings ? [flags.settings] : []);
    for (const [name, content] of simulationFiles(simulated)) output.add(name, content);
    output.publish();
    const size = `${counted(table.genes.length, "gene")} (${truth.length} changed) in ${counted(table.samples.length, "sample")}`;
    print([`Simulated ${size}.`, `The counts, sample sheet and truth are in ${folder}`]);
  });
}
