import { chooseGroups } from "../model/choose-groups.ts";
import { counted, grouped } from "../model/wording.ts";
import { type Summary, summarise } from "../report/summary.ts";
import type { Flags } from "./flags.ts";
import { readInput } from "./input.ts";
import { withEngine } from "./jobs.ts";
import { print } from "./print.ts";

function inWords({ genes, samples, sets, values, species, named, baseline, case: other, notes }: Summary): string[] {
  const rows = [
    ["sample", values === "counts" ? "reads" : "total", "condition", "subject", "set"],
    ...samples.map(({ name, total, condition, subject, set }) => [
      name,
      grouped(Math.round(total)),
      condition,
      subject,
      set,
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    column === 1 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return [
    [counted(genes, "gene"), counted(samples.length, "sample"), ...(sets > 0 ? [counted(sets, "gene set")] : [])].join(
      ", ",
    ),
    ...(samples.length > 0 ? rows.map((row) => `  ${row.map(pad).join("  ").trimEnd()}`) : []),
    ...(samples.length > 1
      ? [`Baseline: ${baseline || "not known (give --baseline)"}. Case: ${other || "not known (give --case)"}.`]
      : []),
    ...(species ? [`Species: ${species}. Genes with a symbol: ${grouped(named)}.`] : []),
    ...notes.map((note) => `Note: ${note}`),
  ];
}

export function inspect(paths: string[], flags: Flags): Promise<void> {
  return withEngine(flags, async (engine) => {
    const { dataset, settings } = await readInput(paths, flags, engine);
    const summary = summarise(
      { ...dataset, design: chooseGroups(dataset.design, flags.baseline, flags.case) },
      await engine.nameGenes(dataset, settings),
    );
    print(flags.json ? [JSON.stringify(summary, null, 2)] : inWords(summary));
  });
}
