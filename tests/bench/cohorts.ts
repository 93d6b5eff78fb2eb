// Large cohorts, beside an earlier build's where one is named.
import { setTimeout as pause } from "node:timers/promises";
import { inBrowser, longestTask, runInPage } from "./browser.ts";
import { cohortOf, filesOf } from "./inputs.ts";
import { commandLineJob, earlierBuild } from "./process.ts";
import { judged, megabytes, percent, printTable, seconds } from "./table.ts";

const hundred = () => cohortOf("100 patients", 60_000, 100);

const beside = (what, ours, earlier, most) => ({
  "Earlier build": seconds(earlier),
  "Share of that": judged(what, ours / earlier, { most }, percent),
});

async function inPage() {
  const input = cohortOf("500 patients", 60_000, 500);
  const run = (build?) => inBrowser((page) => runInPage(page, "cohort", input, build));
  const [ours, earlier] = [await run(), earlierBuild && (await run(earlierBuild))];
  printTable("500 patients × 60,000 genes in the page (target: a quarter of the time, under 1.5 GB)", [
    {
      Opening: seconds(ours.opening),
      "Shared genes shown": seconds(ours.first),
      Finished: seconds(ours.running),
      ...(earlier && beside("500 patients, time", ours.running, earlier.running, 1 / 4)),
      "Browser's peak memory": judged("500 patients, memory", ours.memory, { most: 1.5e9 }, megabytes),
      ...(earlier && { "Earlier build's memory": megabytes(earlier.memory) }),
    },
  ]);
}

function onCommandLine() {
  const run = (build?) => commandLineJob(["cohort", ...filesOf(hundred())], build);
  const [ours, earlier] = [run(), earlierBuild && run(earlierBuild)];
  printTable("100 patients × 60,000 genes on the command line (target: a third of the time, 6 MB a patient)", [
    {
      Clock: seconds(ours.wall),
      CPU: seconds(ours.cpu),
      ...(earlier && beside("100 patients, CPU", ours.cpu, earlier.cpu, 1 / 3)),
      "Written for each patient": judged("100 patients, written", ours.written / 100, { most: 6e6 }, megabytes),
    },
  ]);
}

/** The seconds from following a link to the next frame after its result. */
const timeOfMove = (page, name, value) =>
  page.evaluate(
    async ([name, value]) => {
      const until = async (busy) => {
        while (!document.querySelector(`.results[aria-busy="false"]`) !== busy)
          await new Promise((go) => setTimeout(go));
      };
      const link = new URLSearchParams(location.hash.slice(1));
      link.set(name, value);
      const start = performance.now();
      location.hash = decodeURIComponent(link.toString());
      await until(true);
      await until(false);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return (performance.now() - start) / 1000;
    },
    [name, value],
  );

async function moves() {
  const actions = { "moving the cut": ["cut", [0.1, 0.01, 0.02]], "opening a patient": ["patient", [7, 30, 81]] };
  const rows = [];
  await inBrowser(async (page) => {
    await runInPage(page, "cohort", hundred());
    for (const [Action, [name, values]] of Object.entries(actions)) {
      await longestTask(page);
      const times = [];
      for (const value of values) {
        times.push(await timeOfMove(page, name, value));
        await pause(1000);
      }
      const longest = await longestTask(page);
      rows.push({
        Action,
        "Middle of three": judged(Action, times.sort((a, b) => a - b)[1], { most: 0.5 }, seconds),
        "Longest task": longest ? judged(`${Action}, task`, longest, { most: 0.1 }, seconds) : "under 50 ms",
      });
    }
  });
  printTable("In a cohort of 100 × 60,000 genes (target: under 0.5 s, and no task over 100 ms)", rows);
}

export async function cohorts() {
  await inPage();
  onCommandLine();
  await moves();
}
