import { Engine, type JobResult } from "../engine/engine.ts";
import type { Progress } from "../engine/runtime/run.ts";
import { writeTable } from "../files/write/table.ts";
import { pairsOf, samplesOf, subjectAt } from "../model/contrast.ts";
import { chooseGroups } from "../model/design.ts";
import { safeNames } from "../report/document/file-names.ts";
import { caution, headline } from "../report/headline.ts";
import { runRecord } from "../report/run-record.ts";
import { tablesOf } from "../report/tables.ts";
import { number, parse } from "../settings/field.ts";
import type { Job } from "../settings/view.ts";
import type { Flags } from "./flags.ts";
import { type Input, readInput } from "./input.ts";
import { Output } from "./output.ts";
import { print } from "./print.ts";
import { showProgress } from "./progress.ts";

export const defaultFolder = "nof1seq-results";

/** What a job writes whatever its result, so that a file in the way is found before the work is done. */
const certainTables: Record<Job, string[]> = {
  compare: ["sample-checks.tsv", "genes.tsv", "ranking.rnk"],
  cohort: ["sample-checks.tsv", "recurrence.tsv", "private.tsv", "subjects.tsv"],
  study: ["sample-checks.tsv", "reference.tsv", "standards.tsv", "concordance.tsv", "accuracy.tsv", "split.tsv"],
};
const certainDocuments = ["report.html", "methods.txt", "repeat.R", "repeat-counts.tsv"];

export async function withEngine(flags: Flags, work: (engine: Engine) => Promise<void>): Promise<void> {
  const workers = flags.workers
    ? parse(number({ min: 1, max: 64, whole: true }), flags.workers, "--workers")
    : undefined;
  // No setting changes in mid-run, so the cache serves only what one job asks for twice.
  const engine = new Engine({ workers, cacheBytes: 64e6 });
  try {
    await work(engine);
  } finally {
    engine.close();
  }
}

type Write = (result: JobResult, folder?: string) => Promise<void>;

function writerOf(output: Output, engine: Engine, input: Input, tablesOnly: boolean): Write {
  return async (result, folder = "") => {
    await Promise.all(
      tablesOf(result).map(async ({ name, extension = "tsv", build }) => {
        // While a cohort's patients are written, others are waiting for their tasks.
        const bytes = folder ? await engine.writeTable(build()) : writeTable(build());
        output.add(`${folder}${name}.${extension}`, bytes);
      }),
    );
    if (tablesOnly) return;
    // Charts need a DOM and a plotting library, which take a while to load.
    const { documentsOf } = await import("./documents.ts");
    for (const [name, content] of await documentsOf(result, input, engine, folder === ""))
      output.add(folder + name, content);
  };
}

function compute(
  job: Job,
  engine: Engine,
  { dataset: opened, settings, view }: Input,
  flags: Flags,
  write: Write,
): Promise<JobResult> {
  const onProgress = ({ done, total }: Progress) => showProgress("Running methods", done / total);
  const { baseline, case: other } = flags;
  const dataset = { ...opened, design: chooseGroups(opened.design, baseline, other) };
  if (job === "compare") {
    const subject = flags.subject ?? (view.patient > 0 ? subjectAt(dataset, view.patient) : undefined);
    return engine.compare(opened, settings, { onProgress, baseline, case: other, subject });
  }
  if (job === "study") return engine.study(dataset, settings, { onProgress });
  const folders = safeNames(pairsOf(samplesOf(dataset), dataset.design).pairs.map(({ name }) => name));
  return engine.cohort(dataset, settings, {
    onProgress,
    onSubject: (result, position) => write(result, `${folders[position]}/`),
  });
}

export function runJob(job: Job, paths: string[], flags: Flags): Promise<void> {
  return withEngine(flags, async (engine) => {
    engine.warmUp();
    const input = await readInput(paths, flags, engine);
    const folder = flags.out ?? defaultFolder;
    const output = new Output(folder, "analysis", input.locations, flags);
    output.check([...certainTables[job], ...(flags.tablesOnly ? [] : certainDocuments)]);
    const write = writerOf(output, engine, input, flags.tablesOnly ?? false);
    const result = await compute(job, engine, input, flags, write);
    await write(result);
    const record = runRecord(result, input.dataset);
    const notes = [...record.notes, ...output.publish(record)];
    print([...headline(result), caution(result), ...notes.map((note) => `Note: ${note}`), `Results are in ${folder}`]);
  });
}
