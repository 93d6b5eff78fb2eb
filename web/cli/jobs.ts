import { Engine, type JobResult } from "../engine/engine.ts";
import type { Progress } from "../engine/runtime/run.ts";
import { pairsOf, subjectAt } from "../engine/steps/pairs.ts";
import { selectSamples } from "../engine/steps/samples.ts";
import { writeTable } from "../files/write/table.ts";
import { namesOf } from "../model/contrast.ts";
import { safeNames } from "../report/document/file-names.ts";
import { caution, headline } from "../report/headline.ts";
import { runRecord } from "../report/run-record.ts";
import { briefTablesOf, tablesOf } from "../report/tables.ts";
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
  series: ["sample-checks.tsv", "trajectories.tsv", "times.tsv"],
  outliers: ["sample-checks.tsv", "outliers.tsv", "samples.tsv"],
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

function writerOf(output: Output, engine: Engine, input: Input, { tablesOnly, inFull }: Flags): Write {
  return async (result, folder = "") => {
    const extent = folder === "" ? "run" : inFull ? "patient" : "brief";
    const tables = extent === "brief" && result.job === "compare" ? briefTablesOf(result) : tablesOf(result);
    await Promise.all(
      tables.map(async ({ name, extension = "tsv", build }) => {
        // While a cohort's patients are written in full, others are waiting for their tasks.
        const bytes = extent === "patient" ? await engine.writeTable(build()) : writeTable(build());
        output.add(`${folder}${name}.${extension}`, bytes);
      }),
    );
    if (tablesOnly) return;
    // Charts need a DOM and a plotting library, which take a while to load.
    const { documentsOf } = await import("./documents.ts");
    for (const [name, content] of await documentsOf(result, input, engine, extent)) output.add(folder + name, content);
  };
}

async function compute(
  job: Job,
  engine: Engine,
  { dataset, target, settings, view }: Input,
  write: Write,
  { inFull }: Flags,
): Promise<JobResult> {
  const onProgress = ({ done, total }: Progress) => showProgress("Running methods", done / total);
  const options = { ...target, onProgress };
  if (job !== "compare" && job !== "cohort") return engine[job](dataset, settings, options);
  const select = async () => selectSamples(dataset, target, { alike: await engine.findAlike(dataset) });
  if (job === "compare") {
    const isAtPatient = target.subject === undefined && view.patient > 0;
    const subject = isAtPatient ? subjectAt(await select(), view.patient) : target.subject;
    const isOfCohort = isAtPatient && view.job === "cohort" && subject !== undefined;
    return isOfCohort
      ? engine.patient(dataset, settings, { ...options, subject })
      : engine.compare(dataset, settings, { ...options, subject });
  }
  const folders = safeNames(namesOf(pairsOf(await select()).pairs));
  return engine.cohort(dataset, settings, {
    ...options,
    tiersOnly: !inFull,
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
    const write = writerOf(output, engine, input, flags);
    const result = await compute(job, engine, input, write, flags);
    await write(result);
    const record = runRecord(result, input.dataset, input.view);
    const notes = [...input.remarks, ...record.notes, ...output.publish(record)];
    print([...headline(result), caution(result), ...notes.map((note) => `Note: ${note}`), `Results are in ${folder}`]);
  });
}
