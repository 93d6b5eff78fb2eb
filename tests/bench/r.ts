import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { root, say } from "../../scripts/shell.mjs";
import { paragraph } from "./table.ts";

const probe = 'for (name in c("edgeR", "DESeq", "DESeq2", "NOISeq", "mixtools", "locfit")) find.package(name)';
const hasR = spawnSync("Rscript", ["-e", probe]).status === 0;

const packages = "r-bioc-edger r-bioc-deseq r-bioc-deseq2 r-bioc-noiseq r-cran-mixtools";
const withoutR = `R or one of its packages is missing, so the ratios to R are skipped. On Debian: \`apt install ${packages}\`.`;

const timed = new Map();
const lineOf = ({ counts, baseline, cases, method, bcv = "" }) => [counts, baseline, cases, method, bcv].join("\t");

async function runR(lines) {
  if (lines.length === 0) return;
  // Idle threads of linear algebra would count against R.
  const env = { ...process.env, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  const running = promisify(execFile)("Rscript", ["tests/bench/time.R"], { cwd: root, env });
  running.child.stdin.end(`counts\tbaseline\tcases\tmethod\tbcv\n${lines.join("\n")}\n`);
  (await running).stdout
    .trim()
    .split("\n")
    .forEach((figures, i) => {
      const [cpu, memory] = figures.split(" ").map(Number);
      timed.set(lines[i], { cpu, memory });
    });
}

/** Times those of the tasks that have not been timed yet, in two R processes, and returns how to look any task up. */
export async function timeInR(tasks) {
  const lines = [...new Set(tasks.map(lineOf))].filter((line) => !timed.has(line));
  if (!hasR) paragraph(withoutR);
  else if (lines.length > 0) {
    say(`running ${lines.length} tasks in R, which takes minutes`);
    await Promise.all([0, 1].map((half) => runR(lines.filter((_, i) => i % 2 === half))));
  }
  return (task) => timed.get(lineOf(task));
}

/** The paper preset's calls to R. Debian has neither DEGseq nor iDEG, so they count on our side alone. */
export function paperTasks(comparison) {
  const methods = ["deseq", "noiseq", "deseq2", ...(comparison.baseline.length === 1 ? ["mixture"] : [])];
  return [{ ...comparison, method: "edger", bcv: 0.1 }, ...methods.map((method) => ({ ...comparison, method }))];
}
