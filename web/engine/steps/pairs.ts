import { byName, type Contrast, namesOf, type Pair, pairOf, type Sample } from "../../model/contrast.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed, quoted } from "../../model/wording.ts";
import type { Selection } from "./samples.ts";

/** Every subject's pair, and a note on the samples that serve neither in a pair nor in the panel. */
export function pairsOf({ samples, conditions }: Selection): { pairs: Pair[]; notes: RunNote[] } {
  const subjects = new Map<string, Sample[]>();
  for (const sample of samples) subjects.set(sample.subject, [...(subjects.get(sample.subject) ?? []), sample]);
  subjects.delete("");

  const pairs = [...subjects].flatMap(([name, own]) => {
    const [baseline, other] = [conditions.baseline, conditions.case].map((wanted) => {
      const all = own.filter(({ condition }) => condition === wanted);
      // A subject's only baseline sample serves its own pair, and the other subjects' panel.
      const free = all.length > 1 ? all.filter((sample) => !sample.inPanel) : all;
      if (free.length <= 1) return free.at(0);
      throw new Refusal(
        `The subject ${quoted(name)} has more than one ${wanted} sample (${listed(namesOf(free))}). Leave all but one out.`,
      );
    });
    return baseline && other ? [pairOf(name, baseline, other)] : [];
  });
  if (pairs.length === 0) {
    throw new Refusal(
      `No subject has both a ${conditions.baseline} and a ${conditions.case} sample. Give the two samples of each patient the same subject (a "pair" or "patient" column in the sample sheet).`,
    );
  }
  const paired = new Set(pairs.flatMap((pair) => pair.samples));
  const alone = namesOf(samples.filter((sample) => !paired.has(sample) && !sample.inPanel));
  return { pairs: pairs.sort(byName), notes: alone.length > 0 ? [{ code: "no-partner", samples: alone }] : [] };
}

/** Of the notes on all the samples, what concerns one subject's pair. */
export function notesAbout({ samples }: Contrast, notes: RunNote[]): RunNote[] {
  const isOwn = (name: string) => samples.some((sample) => sample.name === name);
  return notes.flatMap((note): RunNote[] => {
    if (note.code === "finding") return note.samples.some(isOwn) ? [note] : [];
    if (note.code === "taken-for-reads" || note.code === "not-for-values") return [note];
    const libraries = note.code === "summed" ? note.libraries.filter(({ name }) => isOwn(name)) : [];
    return libraries.length > 0 ? [{ code: "summed", libraries }] : [];
  });
}

/** The subject that a link means by a position, counted from 1. */
export function subjectAt(selection: Selection, position: number): string {
  const { pairs } = pairsOf(selection);
  if (position <= pairs.length) return pairs[position - 1].name;
  throw new Refusal(`There is no patient ${position}: these samples make ${pairs.length} pairs.`);
}
