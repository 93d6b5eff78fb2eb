import { Command } from "commander";
import { version } from "../report/run-record.ts";
import { commonFields, jobFields, simulationFields } from "../settings/schema.ts";
import { type Job, viewFields } from "../settings/view.ts";
import { addInputFlags, addOptionFlag, addSettingFlags, type FileFlag, type Flags } from "./flags.ts";
import { inspect } from "./inspect.ts";
import { defaultFolder, runJob } from "./jobs.ts";
import { simulate, simulationFolder } from "./simulate.ts";

const files = ["[files...]", "count tables, per-sample files, folders or archives; or one project file"] as const;
const usualFiles: FileFlag[] = ["samples", "geneSets", "transcriptMap"];
const settingsFlag = [
  "--settings <LINK|FILE>",
  "start from a link's settings, or repeat the run in a run.json",
] as const;
const replaceFlag = ["--replace", "write over files in --out that an earlier run did not make"] as const;

const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  nof1seq ${line}`.trimEnd()).join("\n")}`;

const jobs: Record<Job, { summary: string; examples: string[] }> = {
  compare: {
    summary: "rank the genes and pathways of one pair, or of two groups",
    examples: [
      "compare --example patient",
      "compare counts.tsv --baseline normal --case tumour --gene-sets pathways.gmt",
    ],
  },
  cohort: {
    summary: "compare every pair in the sample sheet, and find what is shared, who responded and what is private",
    examples: ["cohort --example cohort", "cohort star_output/ --samples sheet.csv --out results"],
  },
  series: {
    summary: "follow each subject's genes and pathways over time, against the subject's own baseline",
    examples: ["series --example series", "series counts.tsv --samples sheet.csv --subject P1 --time-column day"],
  },
  outliers: {
    summary: "find the genes of one sample that lie outside the range of ten or more other people",
    examples: ["outliers --example outliers --case tumour", "outliers counts.tsv --case patient7"],
  },
  study: {
    summary: "build reference standards from replicates, and judge the single-subject methods",
    examples: ["study --example few-changes", "study counts.tsv --samples sheet.tsv --preset paper --bootstrap 200"],
  },
};

function addJob(program: Command, job: Job): void {
  const command = program
    .command(job)
    .description(jobs[job].summary)
    .argument(...files);
  command.option("--out <DIR>", `where to write (default ${defaultFolder})`).option(...replaceFlag);
  command.option("--tables-only", "skip the charts and the report");
  command.option("--workers <N>", "how many methods to run at once (default: one per processor, up to 8)");
  if (job === "compare" || job === "series") {
    command.option("--subject <NAME>", "use this subject's samples alone");
    command.option("--covariates <A,B>", "sheet columns that a test of replicates adjusts for");
  }
  if (job === "series") {
    command.option("--time-column <NAME>", "the sheet's column of times: numbers, dates, or labels such as day7");
    command.option("--times <A,B>", "the times in order, where their labels do not show it");
  }
  if (job === "cohort") {
    command.option("--group-column <NAME>", "compare the subjects' changes between this column's two groups");
    command.option("--in-full", "write for each subject all that compare does: every gene, method and chart");
  }
  if (job === "study") {
    command.option("--pair <N>", "the prediction pair whose curves are drawn (default 1)");
    command.option("--standard <NAME>", `the standard that they face (${viewFields.standard.expected})`);
  }
  if (job === "compare" || job === "cohort")
    command.option("--panel <SAMPLES>", "three or more other baseline samples, to learn the noise from");
  addInputFlags(command, job === "study" ? [...usualFiles, "truth", "scores"] : [...usualFiles, "signature"]);
  addSettingFlags(command, "Settings:", jobFields[job]);
  command.option(...settingsFlag);
  if ("methods" in jobFields[job]) addOptionFlag(command);
  const { genes: _, ...others } = simulationFields;
  if (job !== "study")
    command.option("--genes <A,B>", "genes to feature in the report; with --example, a number is how many to simulate");
  addSettingFlags(command, "Simulated data:", job === "study" ? simulationFields : others);
  command.addHelpText("after", examples(...jobs[job].examples));
  command.action((paths: string[], flags: Flags) => runJob(job, paths, flags));
}

export function createProgram(): Command {
  const program = new Command("nof1seq")
    .description(
      "Which genes changed between two RNA-seq samples of one person, and how far to trust the answer.\nWith no command, serves the page to this computer and prints its address.",
    )
    .version(version)
    .option("--port <N>", "the port to serve the page on")
    .addHelpText(
      "after",
      examples("", "inspect counts.xlsx", ...Object.values(jobs).map((job) => job.examples[0]), "study --help"),
    )
    .showHelpAfterError("See --help.")
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .action(async (flags: Flags) => {
      if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
      await (await import("./serve.ts")).serve(flags);
    });

  const inspection = program
    .command("inspect")
    .description("say what was read from the files")
    .argument(...files);
  inspection.option("--json", "print it as JSON").action(inspect);
  addInputFlags(inspection, usualFiles);
  addSettingFlags(inspection, "Settings:", { species: commonFields.species });
  addSettingFlags(inspection, "Simulated data:", { example: simulationFields.example });
  inspection.addHelpText("after", examples("inspect counts.xlsx", "inspect htseq/ --samples sheet.csv --json"));

  for (const job of Object.keys(jobs) as Job[]) addJob(program, job);

  const simulation = program
    .command("simulate")
    .description("write simulated counts, their sample sheet and their truth");
  simulation.option("--out <DIR>", `where to write (default ${simulationFolder})`).option(...replaceFlag);
  simulation.option(...settingsFlag);
  addSettingFlags(simulation, "Simulated data:", { ...simulationFields, seed: commonFields.seed });
  simulation.allowExcessArguments(false).action(simulate);
  simulation.addHelpText(
    "after",
    examples("simulate --changed 0.05 --replicates 8", "simulate --example cohort --replicates 20"),
  );
  return program;
}
