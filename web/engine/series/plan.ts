// Which samples are each subject's baseline, and which are its later times.
import { byName, type Contrast, gather, namesOf, type Sample, twoGroups } from "../../model/contrast.ts";
import { cellsOf } from "../../model/covariates.ts";
import type { Dataset } from "../../model/dataset.ts";
import { assignmentsOf, type Design } from "../../model/design.ts";
import type { RunNote, Target } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { levelsOf, relabelled } from "../../model/sample-table.ts";
import { areTimes, inTimeOrder, timeColumnOf } from "../../model/times.ts";
import { listed, quoted } from "../../model/wording.ts";
import { type LaneOptions, type Selection, selectAll } from "../steps/samples.ts";

/** Each sample's time; "" for one that is not in use. Samples of one time but of unlike conditions are kept apart. */
function timeLabels(design: Design, subject?: string): { column: string; labels: string[] } {
  const column = timeColumnOf(design);
  const all = assignmentsOf(design).map((one, i) => ({ ...one, time: column.values[i] }));
  const used = all.filter(
    (one) => one.set !== "unused" && one.time && (subject === undefined || one.subject === subject),
  );
  if (subject !== undefined && !all.some((one) => one.subject === subject))
    throw new Refusal(`There is no subject called ${quoted(subject)}.`);
  const mixed = gather(used, (one) => `${one.subject}\n${one.time}`).filter(
    (some) => levelsOf(some.map(({ condition }) => condition)).length > 1,
  );
  const shared = new Set(mixed.map(([{ time }]) => time));
  const labelOf = ({ time, condition }: (typeof all)[0]) =>
    !shared.has(time) ? time : condition.includes(time) ? condition : `${time} ${condition}`;
  return { column: column.name, labels: all.map((one) => (used.includes(one) ? labelOf(one) : "")) };
}

/** The times in order, before any are joined into a baseline. */
export function timesOf(design: Design, subject?: string): string[] {
  const { labels } = timeLabels(design, subject);
  const { values } = timeColumnOf(design);
  const order = inTimeOrder(levelsOf(values.filter((_, i) => labels[i])));
  const place = (label: string) => order.indexOf(values[labels.indexOf(label)]);
  const sorted = levelsOf(labels).sort((a, b) => place(a) - place(b));
  const { times = [] } = design;
  return [...times.filter((time) => sorted.includes(time)), ...sorted.filter((time) => !times.includes(time))];
}

/** For each sample, whether it is of the baseline: as asked, or of the baseline condition, or else the earliest. */
function baselineFlags(design: Design, labels: string[], times: string[], wanted?: string): boolean[] {
  const all = assignmentsOf(design);
  const named = (name: string) =>
    all.map(({ sample, condition }, i) => labels[i] !== "" && [labels[i], sample, condition].includes(name));
  if (wanted) {
    const lists = (named(wanted).includes(true) ? [wanted] : wanted.split(",")).map((name) => {
      const flags = named(name.trim());
      if (flags.includes(true)) return flags;
      throw new Refusal(
        `The baseline ${quoted(name.trim())} is neither a time nor a sample. The times are ${listed(times)}.`,
      );
    });
    return labels.map((_, i) => lists.some((flags) => flags[i]));
  }
  const usual = named(design.baseline);
  const leavesSome = usual.includes(true) && labels.some((label, i) => label && !usual[i]);
  return design.baseline && leavesSome ? usual : labels.map((label) => label === times[0]);
}

export interface SeriesSelection extends Selection {
  /** After the baseline, in order. */
  times: string[];
}

export function selectSeries(dataset: Dataset, target: Target = {}, lanes: LaneOptions = {}): SeriesSelection {
  const { design } = dataset;
  const { column, labels } = timeLabels(design, target.subject);
  const all = timesOf(design, target.subject);
  if (column === "sample names" && !design.times && !areTimes(all)) {
    throw new Refusal(
      "Nothing says when each sample was taken. Add a sample sheet with a column of times, or type each sample's time as its condition.",
    );
  }
  const isBaseline = baselineFlags(design, labels, all, target.baseline);
  const times = all.filter((time) => labels.some((label, i) => label === time && !isBaseline[i]));
  if (times.length === 0)
    throw new Refusal(`A series needs a time after the baseline, and these samples have only ${listed(all)}.`);
  const joined = all.filter((time) => labels.some((label, i) => label === time && isBaseline[i]));
  const baseline =
    joined.length === 1 && !times.includes(joined[0])
      ? joined[0]
      : times.includes("baseline")
        ? "baseline samples"
        : "baseline";
  const typed = new Map(design.table.samples.map((sample, i) => [sample, isBaseline[i] ? baseline : labels[i]]));
  const conditions = { baseline, case: times.length === 1 ? times[0] : "later times" };
  const selection = selectAll(
    dataset,
    { ...design, table: relabelled(design.table, "condition", typed) },
    conditions,
    target,
    lanes,
  );
  const untimed = assignmentsOf(design).filter(({ set }, i) => set !== "unused" && !timeColumnOf(design).values[i]);
  const notes: RunNote[] = [
    { code: "times", column, times: all },
    ...(untimed.length > 0 ? [{ code: "no-time" as const, samples: untimed.map(({ sample }) => sample) }] : []),
  ];
  return { ...selection, design, times, notes: [...notes, ...selection.notes] };
}

export interface PlannedSubject {
  name: string;
  baseline: Sample[];
  /** One for each time that the subject has; its name is the time. */
  contrasts: Contrast[];
}

export function planSeries({ samples, conditions, times }: SeriesSelection): {
  subjects: PlannedSubject[];
  notes: RunNote[];
} {
  const all = gather(samples, ({ subject }) => subject).map((own) => {
    const at = (time: string) => own.filter(({ condition }) => condition === time);
    const baseline = at(conditions.baseline);
    const later = baseline.length > 0 ? times.filter((time) => at(time).length > 0) : [];
    return { name: own[0].subject, baseline, contrasts: later.map((time) => twoGroups(time, baseline, at(time))) };
  });
  const subjects = all.filter(({ contrasts }) => contrasts.length > 0).sort(byName);
  if (subjects.length === 0)
    throw new Refusal(
      `No subject has both a ${conditions.baseline} sample and a later one. Give one person's samples the same subject.`,
    );
  const [left, lone] = [
    all.filter((one) => !subjects.includes(one)),
    subjects.filter(({ baseline }) => baseline.length === 1),
  ];
  const notes: RunNote[] = [
    ...(left.length > 0 ? [{ code: "no-series" as const, subjects: namesOf(left) }] : []),
    ...(lone.length > 0 ? [{ code: "lone-baseline" as const, subjects: namesOf(lone) }] : []),
  ];
  return { subjects, notes };
}

/** The user's covariates or, failing those, a column such as the day that pairs each repeat with a baseline sample. */
export function blockedBy({ table, covariates }: Design, { samples, design }: Contrast): string[] {
  if (covariates?.length) return covariates;
  const pairsUp = (cells: string[][]) =>
    cells.every(({ length }) => length === 1) &&
    gather([...cells.keys()], (i) => cells[i][0]).every(
      (some) => some.length === 2 && design[1][some[0]] !== design[1][some[1]],
    );
  const days = (table.sheet?.columns ?? []).filter(({ name }) => /day|date|visit|batch|block|week/i.test(name));
  return namesOf(
    days.filter((column) => samples.length > 2 && pairsUp(samples.map((sample) => cellsOf(column, sample)))),
  ).slice(0, 1);
}
