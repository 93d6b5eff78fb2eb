// Tests of a cohort's patients together: what they share, and how two groups of them differ.
import { recogniseBaseline } from "../../model/baseline.ts";
import { type Contrast, namesOf, type Pair, paired, twoGroups } from "../../model/contrast.ts";
import { type Design, groupsOfSubjects } from "../../model/design.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { columnNamed, levelsOf } from "../../model/sample-table.ts";
import { listed } from "../../model/wording.ts";
import { usualLead } from "../../settings/methods.ts";
import type { SharedChange } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { columnOf, fitMethods, type MethodRun } from "../steps/fit.ts";
import { type ContrastRecord, contrastRecord, fittedOf } from "../steps/record.ts";

export interface Groups {
  /** The test is of the second's change less the first's. */
  labels: [string, string];
  /** For each patient; "" for neither. */
  ofSubject: string[];
}

/** Nothing when no patient has a group. */
export function groupsIn(design: Design, pairs: Pair[]): { groups?: Groups; notes: RunNote[] } {
  const column = design.groupColumn && columnNamed(design.table, design.groupColumn).name;
  const known = groupsOfSubjects(design);
  const ofSubject = pairs.map(({ name }) => known.get(name) ?? "");
  const levels = levelsOf(ofSubject).sort();
  if (levels.length === 0 && !column) return { notes: [] };
  const sizes = levels.map((level) => ofSubject.filter((group) => group === level).length);
  if (levels.length !== 2 || Math.min(...sizes) < 2) {
    const found = listed(levels.map((level, i) => `${level} (${sizes[i]})`)) || "none";
    throw new Refusal(
      `The patients must fall into two groups, of two or more each. ${column ? `By ${column} they` : "They"} are: ${found}.`,
    );
  }
  const labels: Groups["labels"] =
    recogniseBaseline(levels) === levels[1] ? [levels[1], levels[0]] : [levels[0], levels[1]];
  const subjects = namesOf(pairs.filter((_, i) => !ofSubject[i]));
  return { groups: { labels, ofSubject }, notes: subjects.length > 0 ? [{ code: "no-group", subjects }] : [] };
}

const together = (name: string, pairs: Pair[]) =>
  paired(
    twoGroups(
      name,
      pairs.map((pair) => pair.baseline),
      pairs.map((pair) => pair.case),
    ),
  );

export interface Tested {
  test: SharedChange;
  records: ContrastRecord[];
}

function untested(genes: number): SharedChange {
  const none = new Float64Array(genes).fill(Number.NaN);
  return { log2fc: none, lower: none, upper: none, p: none, fdr: none, rank: none };
}

async function testLast(run: Run, contrast: Contrast, role: "shared" | "groups"): Promise<Tested> {
  run.expectMethods(1);
  const runs = await fitMethods(run, { ...contrast, tested: contrast.design.length - 1 }, [usualLead]);
  const fit = runs.get(usualLead.id) as MethodRun;
  const { log2fc, p, fdr, rank } = fit;
  const [lower, upper] = [columnOf(fit, "lower"), columnOf(fit, "upper")];
  const test = lower && upper ? { log2fc, lower, upper, p, fdr, rank } : untested(contrast.samples[0].values.length);
  return { test, records: [contrastRecord(contrast, fittedOf(runs), { role })] };
}

export async function testShared(run: Run, pairs: Pair[]): Promise<Tested> {
  if (pairs.length < 2) return { test: untested(pairs[0].case.values.length), records: [] };
  return testLast(run, together("the paired test", pairs), "shared");
}

export const testedInOrder = (run: Run, { rank, fdr }: SharedChange): Promise<Uint32Array> =>
  run.cache.through(["tested", run.idsOf([rank])], async () =>
    (await run.call("ascendingOrder", rank)).filter((gene) => fdr[gene] >= 0),
  );

export function testGroups(run: Run, pairs: Pair[], { labels, ofSubject }: Groups): Promise<Tested> {
  const second = new Set(pairs.filter((_, i) => ofSubject[i] === labels[1]).map((pair) => pair.case));
  const contrast = together(
    "the test of groups",
    pairs.filter((_, i) => ofSubject[i]),
  );
  const interaction = Float64Array.from(contrast.samples, (sample) => Number(second.has(sample)));
  return testLast(run, { ...contrast, design: [...contrast.design, interaction] }, "groups");
}
