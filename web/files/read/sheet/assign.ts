import { recogniseBaseline } from "../../../model/baseline.ts";
import { gather } from "../../../model/contrast.ts";
import { setNamed } from "../../../model/design.ts";
import type { Origin } from "../../../model/reading.ts";
import { Refusal } from "../../../model/refusal.ts";
import { levelsOf, type SampleSheet, type SampleTable, spellingOf } from "../../../model/sample-table.ts";
import { counted, excerpt, listed, quoted } from "../../../model/wording.ts";
import { type Decision, noteOf, pickName, type ReadChoices, toggle } from "../choices.ts";
import { ask } from "../question.ts";
import type { Row } from "../text/cells.ts";
import {
  conditionHeadings,
  headingKey,
  isConditionHeading,
  isHousekeeping,
  isSubjectHeading,
  subjectHeadings,
} from "../text/headings.ts";
import type { Sheet } from "./locate.ts";

/** One column of the sheet, in the order of the table's samples. */
interface Factor {
  heading: string;
  index: number;
  values: string[];
  levels: string[];
  /** Each cell that was read as another spelling, with that spelling. */
  respelled: [written: string, level: string][];
}

/** A sample may have several rows, one for each lane. Where they differ, its value lists them. */
function factorOf(heading: string, index: number, rows: Row[][]): Factor {
  // "Control" and "control" are one level, spelled as it first appears.
  const spellings = new Map<string, string>();
  const levelOf = new Map<string, string>();
  const read = ({ cells }: Row) => {
    // The GDC repeats a value for each aliquot in a file.
    const cell = (cells[index] ?? "").replace(/^([^,]+)(, \1)+$/, "$1");
    if (/^(|NA|#?N\/A)$/.test(cell)) return "";
    if (!levelOf.has(cell)) {
      if (!spellings.has(spellingOf(cell))) spellings.set(spellingOf(cell), cell);
      levelOf.set(cell, spellings.get(spellingOf(cell)) ?? cell);
    }
    return levelOf.get(cell) ?? cell;
  };
  const values = rows.map((own) => levelsOf(own.map(read)).join(", "));
  const respelled = [...levelOf].filter(([cell, level]) => cell !== level);
  return { heading, index, values, levels: levelsOf(values), respelled };
}

function named(factors: Factor[], wanted: string, key: "conditionColumn" | "subjectColumn", name: string): Factor {
  const found =
    factors.find(({ heading }) => heading === wanted) ??
    factors.find(({ heading }) => headingKey(heading) === headingKey(wanted));
  if (found) return found;
  throw ask(
    `${name} has no column ${quoted(wanted)}.`,
    pickName(
      key,
      factors.map(({ heading }) => heading),
    ),
  );
}

const isTechnical = (heading: string) =>
  isSubjectHeading(heading) ||
  /^(set|(bio|tech)?rep(licate)?(s|no|number)?|batch|lane|run|sex|gender|age|strandedness|sample(no|number))$/.test(
    headingKey(heading),
  );

/** Whether some subject has two of its values. */
const variesWithin = ({ values }: Factor, subjects: string[]) =>
  gather([...values.keys()], (i) => subjects[i] || i).some((own) => levelsOf(own.map((i) => values[i])).length > 1);

/** The same for two columns that divide the samples alike. */
const divisionOf = ({ values }: Factor) => String(values.map((value) => values.indexOf(value)));

/** The columns that could hold the conditions, if nothing tells them apart; else the one that does, if any. */
function guessCondition(all: Factor[], size: number, subjects: string[] = []): Factor[] {
  const usable = all.filter(({ heading }) => !isHousekeeping(heading));
  const isGrouping = ({ heading, levels }: Factor) =>
    levels.length > 1 &&
    levels.length <= Math.max(2, size - 1) &&
    !isTechnical(heading) &&
    !levels.some((level) => /\.(gz|bam|txt|fastq|fq)$/i.test(level));
  const within = usable.filter(
    (factor) => variesWithin(factor, subjects) && (isGrouping(factor) || isConditionHeading(factor.heading)),
  );
  const stated = usable.filter(({ heading, levels }) => conditionHeadings[0](heading) && levels.length > 1);
  const factors = within.length > 0 && stated.length === 0 ? within : usable;
  const byHeading = conditionHeadings.flatMap((test) => factors.filter(({ heading }) => test(heading)));
  const grouping = factors.filter(isGrouping).sort((a, b) => a.levels.length - b.levels.length);
  const sure =
    byHeading.find(({ levels }) => levels.length > 1) ??
    onlyDivision(
      grouping.filter(
        ({ levels, heading }) =>
          recogniseBaseline(levels, heading) && !/^(no|false)$/i.test(recogniseBaseline(levels, heading)),
      ),
    ) ??
    byHeading.find(({ heading, levels }) => levels.length && conditionHeadings[0](heading)) ??
    onlyDivision(grouping);
  return sure ? [sure] : grouping;
}

const onlyDivision = (factors: Factor[]) => (new Set(factors.map(divisionOf)).size === 1 ? factors[0] : undefined);

/** Each sample's row. A sample may have several, one for each lane. */
function rowsBySample({ rows, key, match }: Sheet, size: number): Row[][] {
  const found = Array.from({ length: size }, (): Row[] => []);
  for (const row of rows) found[match.samples.get(row.cells[key]) ?? -1]?.push(row);
  return found;
}

function matchDecisions(
  sheet: Sheet,
  samples: string[],
  unlisted: string[],
  name: string,
  choices: ReadChoices,
): Decision[] {
  const { rows, key, match } = sheet;
  const decisions: Decision[] = [];
  const absent = rows.filter(
    ({ cells }) => !match.samples.has(cells[key]) && !choices.dropColumns?.includes(cells[key]),
  );
  if (absent.length) {
    const names = [...new Set(absent.map(({ cells }) => cells[key]))];
    const control = toggle("ignoreAbsent", "Refuse the sheet", "Open without them", true);
    if (!choices.ignoreAbsent) {
      const text = `names ${counted(names.length, "sample")} that the counts do not have: ${listed(names)}.`;
      const others = unlisted.length ? ` In the counts but not in the sheet: ${listed(unlisted)}.` : "";
      const place = `${name}, line ${absent[0].line}, column ${sheet.headings[key].replace(/^column /, "")}`;
      throw ask(`${place}: the sheet ${text}${others}`, { ...control, alternatives: control.alternatives.slice(1) });
    }
    decisions.push({ code: "absent-samples", samples: excerpt(names), control });
  }
  const near = [...match.samples].filter(([written, i]) => written !== samples[i]);
  if (near.length) {
    const written = excerpt(near.map(([written]) => written));
    decisions.push({ code: "near-names", written, samples: excerpt(near.map(([, i]) => samples[i])) });
  }
  if (sheet.isBySubject) decisions.push({ code: "sheet-by-subject" });
  if (sheet.isTransposed) decisions.push({ code: "transposed-sheet" });
  return decisions;
}

const spellingDecision = ({ heading, respelled }: Factor): Decision => ({
  code: "respelled-labels",
  column: heading,
  written: excerpt(respelled.map(([written]) => written)),
  labels: excerpt(respelled.map(([, level]) => level)),
});

function checkRepeats({ index, heading }: Factor, rows: Row[][], key: number, name: string): void {
  for (const [first, ...more] of rows) {
    const other = more.find(({ cells }) => spellingOf(cells[index] ?? "") !== spellingOf(first.cells[index] ?? ""));
    if (!other) continue;
    throw new Refusal(
      `${name}, lines ${first.line} and ${other.line}, column ${heading}: ${quoted(first.cells[key])} is listed twice, ` +
        `as ${quoted(first.cells[index] ?? "")} and as ${quoted(other.cells[index] ?? "")}.`,
    );
  }
}

/** Pairs that were only guessed from the names are dropped when the sheet's conditions do not bear them out. */
function keepsOwnSubjects({ samples, source, own }: SampleTable, conditions: string[]): boolean {
  const { values, asRead } = own.subject;
  if (source !== "names" || asRead) return true;
  return values.every(Boolean) && new Set(values.map((one, i) => `${one}\n${conditions[i]}`)).size === samples.length;
}

/** Columns go by name from here on, so a heading that is repeated gets its position. */
const distinctHeadings = (headings: string[]) =>
  headings.map((heading, i) => (headings.indexOf(heading) < i ? `${heading} (column ${i + 1})` : heading));

/** Every column of a sheet whose names have been matched, and the part that each plays. */
export function readSheet(
  sheet: Sheet,
  origin: Origin,
  table: SampleTable,
  choices: ReadChoices,
): { sheet: SampleSheet; decisions: Decision[] } {
  const [{ samples }, { file }] = [table, origin];
  const rows = rowsBySample(sheet, samples.length);
  const unlisted = samples.filter((_, i) => rows[i].length === 0);
  const decisions = matchDecisions(sheet, samples, unlisted, file, choices);
  const all = distinctHeadings(sheet.headings.slice(0, 500)).map((heading, index) => factorOf(heading, index, rows));
  const factors = all.filter(({ index }) => index !== sheet.key || conditionHeadings[0](sheet.headings[index]));
  const { conditionColumn, subjectColumn } = choices;
  const asked = conditionColumn ? named(all, conditionColumn, "conditionColumn", file) : undefined;
  const bySubjectHeading = subjectHeadings.flatMap((test) =>
    factors.filter((factor) => factor !== asked && test(factor.heading) && factor.levels.length),
  );
  // One cell line or animal for all the samples pairs none of them.
  const guessed = bySubjectHeading.find(({ heading, levels }) => levels.length > 1 || !subjectHeadings[2](heading));
  const subject =
    subjectColumn === "none" ? undefined : subjectColumn ? named(all, subjectColumn, "subjectColumn", file) : guessed;
  const possible = asked
    ? [asked]
    : guessCondition(
        factors.filter((factor) => factor !== subject),
        sheet.match.samples.size,
        subject?.values,
      );
  // Two conditions are compared at a time, so the only column that has just two is proposed.
  const condition =
    possible.length === 1 ? possible[0] : onlyDivision(possible.filter(({ levels }) => levels.length === 2));
  if (possible.length > 1)
    decisions.push({ code: "which-condition", columns: excerpt(possible.map(({ heading }) => heading)) });
  const others = factors.filter((factor) => factor !== condition);
  // A column called "set" that uses none of our words is about something else.
  const set = others.find(({ heading, levels }) => headingKey(heading) === "set" && levels.some(setNamed));
  for (const factor of [condition, subject, set]) if (factor) checkRepeats(factor, rows, sheet.key, file);

  const kept = all.filter((factor) => factors.includes(factor) || factor === condition || factor === subject);
  decisions.push(...kept.filter(({ respelled }) => respelled.length).map(spellingDecision));
  const isUnpaired = !subject && (subjectColumn || !keepsOwnSubjects(table, (condition ?? table.own.condition).values));
  const roles = {
    ...(condition && { condition: condition.heading }),
    ...((subject || isUnpaired) && { subject: subject?.heading ?? "" }),
    ...(set && { set: set.heading }),
  };
  const columns = kept.map(({ heading, values }) => ({ name: heading, values }));
  return { sheet: { ...origin, columns, roles, unlisted, notes: decisions.map(noteOf) }, decisions };
}
