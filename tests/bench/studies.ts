import { searchOptions, voteOf } from "../../web/engine/study/reference.ts";
import { Engine } from "../../web/index.ts";
import { core } from "../support/core.ts";
import { openPaths } from "../support/engine.ts";
import { sum } from "../support/simulated.ts";
import { cohortOf, comparisonsOf, filesOf, large, papers, small } from "./inputs.ts";
import { commandLineJob, cpuTimeOf, earlierBuild, libraryJob, middleOf } from "./process.ts";
import { paperTasks, timeInR } from "./r.ts";
import { judged, megabytes, percent, printTable, seconds } from "./table.ts";

const tablesOnly = (job, input, preset, workers, build?) =>
  commandLineJob([job, ...filesOf(input), "--preset", preset, "--tables-only", "--workers", String(workers)], build);

export async function studies() {
  const tasks = papers.map(comparisonsOf).map(({ replicates, pairs }) => [replicates, ...pairs].flatMap(paperTasks));
  const inR = await timeInR(tasks.flat());
  const rows = papers.map((input, i) => {
    const { wall, cpu, memory } = middleOf(5, () => tablesOnly("study", input, "paper", 1));
    const earlier = earlierBuild && middleOf(5, () => tablesOnly("study", input, "paper", 1, earlierBuild));
    const ours = {
      Study: input.name,
      Clock: seconds(wall),
      CPU: seconds(cpu),
      ...(earlier && { "Earlier build's CPU": seconds(earlier.cpu) }),
      "Peak memory": megabytes(memory),
    };
    const theirs = tasks[i].map(inR);
    if (!theirs.every(Boolean)) return ours;
    const total = sum(theirs.map(({ cpu }) => cpu));
    return {
      ...ours,
      "R's CPU": seconds(total),
      "R's peak heap": megabytes(Math.max(...theirs.map(({ memory }) => memory))),
      "R over our CPU": judged(`${input.name} study`, total / cpu, { least: 100 }),
    };
  });
  printTable("The papers' studies, whole process on one worker (target: 100 × R)", rows);
}

export async function search() {
  const rows = [];
  for (const input of [small(), ...papers, large()]) {
    const engine = new Engine({ workers: 1 });
    const result = await engine.study(await openPaths(input.counts, input.sheet), { preset: "paper" });
    engine.close();
    const { reference, settings } = result;
    const inMethods = sum(Object.values(result.record.seconds));
    const steps = {
      "Grid and Algorithm 1": () =>
        core.buildStandards(reference, searchOptions({ ...settings, search: "algorithm1" })),
      "Grid and self-learning search": () =>
        core.buildStandards(reference, searchOptions({ ...settings, search: "learned" })),
      "Trade-off at 201 targets": () => core.tradeOff(reference, reference.calls.fitted, voteOf(settings)),
    };
    const cells = Object.entries(steps).map(([name, step]) => {
      const time = Math.min(...[step, step, step].map(cpuTimeOf));
      return [name, `${seconds(time)}; ${judged(`${name}, ${input.name}`, time / inMethods, { most: 0.1 }, percent)}`];
    });
    rows.push({ Study: input.name, Methods: seconds(inMethods), ...Object.fromEntries(cells) });
  }
  printTable("Searches, once the methods have run (target: under 10% of their time)", rows);
}

export function workers() {
  const jobs = [
    ...papers.filter(({ name }) => name === "yeast").map((input) => ({ job: "study", input, preset: "paper" })),
    { job: "cohort", input: cohortOf("24 patients, 20,000 genes", 20_000, 24), preset: "recommended" },
  ];
  const rows = jobs.flatMap(({ job, input, preset }) => {
    const ways = {
      "whole process": (workers) => middleOf(3, () => tablesOnly(job, input, preset, workers)).wall,
      "library, workers running": (workers) =>
        Math.min(...libraryJob({ job, input, settings: { preset }, workers, rounds: 3 }).jobs),
    };
    return Object.entries(ways).map(([way, time]) => {
      const [one, two] = [1, 2].map(time);
      const Job = `${job}, ${input.name}, ${way}`;
      return {
        Job,
        One: seconds(one),
        Two: seconds(two),
        Gain: judged(`two workers, ${Job}`, one / two, { least: 1.6 }),
      };
    });
  });
  printTable("Two workers against one (target: 1.6 ×)", rows);
}
