import { recogniseBaseline } from "../../../model/baseline.ts";
import type { Assignment, CountTable, Design } from "../../../model/dataset.ts";
import { designOf, proposeDesign } from "../../../model/design.ts";
import { Refusal } from "../../../model/refusal.ts";
import { counted, listed, quoted } from "../../../model/wording.ts";
import { type Decision, pickName, type ReadChoices, toggle } from "../choices.ts";
import { ask } from "../question.ts";
import type { Row } from "../text/cells.ts";
import { conditionHeadings, headingKey, isSubjectHeading, subjectHeadings } from "../text/headings.ts";
import type { Sheet } from "./locate.ts";

/** One column of the sheet, in the order of the table's samples. */
interface Factor {
  heading: string;
  index: number;
  values: string[];
  levels: string[];
  /** Values that were read as another, such as "Control as control". */
  respelled: string[];
}

const spelling = (value: string) =>
  value
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<=[a-z])[.,;]$/, "");

function factorOf(heading: string, index: number, rows: (Row | undefined)[]): Factor {
  // "Control" and "control" are one level, spelled as it first appears.
  const spellings = new Map<string, string>();
  const levelOf = new Map<string, string>();
  const values = rows.map((row) => {
    // The GDC repeats a value for each aliquot in a file.
    const cell = (row?.cells[index] ?? "").replace(/^([^,]+)(, \1)+$/, "$1");
    if (/^(|NA|#?N\/A)$/.test(cell)) return "";
    if (!levelOf.has(cell)) {
      if (!spellings.has(spelling(cell))) spellings.set(spelling(cell), cell);
      levelOf.set(cell, spellings.get(spelling(cell)) ?? cell);
    }
    return levelOf.get(cell) ?? cell;
  });
  const respelled = [...levelOf]
    .filter(([cell, level]) => cell !== level)
    .map(([cell, level]) => `${cell} as ${level}`);
  return { heading, index, values, levels: [...spellings.values()], respelled };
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

function guessCondition(factors: Factor[], size: number): Factor | undefined {
  const byHeading = conditionHeadings.flatMap((test) => factors.filter(({ heading }) => test(heading)));
  const grouping = factors
    .filter(
      ({ heading, levels }) => levels.length > 1 && levels.length <= Math.max(2, size - 1) && !isTechnical(heading),
    )
    .filter(({ levels }) => !levels.some((level) => /\.(gz|bam|txt|fastq|fq)$/i.test(level)))
    .sort((a, b) => a.levels.length - b.levels.length);
  return (
    byHeading.find(({ levels }) => levels.length > 1) ??
    grouping.find(({ levels }) => recogniseBaseline(levels)) ??
    byHeading.find(({ heading, levels }) => levels.length && conditionHeadings[0](heading)) ??
    grouping[0]
  );
}

/** Each sample's row. A sample may have several, one for each lane. */
function rowsBySample({ rows, key, match }: Sheet, size: number): Row[][] {
  const found = Array.from({ length: size }, (): Row[] => []);
  for (const row of rows) found[match.samples.get(row.cells[key]) ?? -1]?.push(row);
  return found;
}

function matchDecisions(sheet: Sheet, samples: string[], name: string, choices: ReadChoices): Decision[] {
  const { rows, key, match } = sheet;
  const decisions: Decision[] = [];
  const inSheet = new Set(match.samples.values());
  const unlisted = samples.filter((_, i) => !inSheet.has(i));
  const absent = rows.filter(
    ({ cells }) => !match.samples.has(cells[key]) && !choices.dropColumns?.includes(cells[key]),
  );
  if (absent.length) {
    const names = [...new Set(absent.map(({ cells }) => cells[key]))];
    const control = toggle("ignoreAbsent", "Refuse the sheet", "Open without them", true);
    const text = `names ${counted(names.length, "sample")} that the counts do not have: ${listed(names)}.`;
    if (!choices.ignoreAbsent) {
      const others = unlisted.length ? ` In the counts but not in the sheet: ${listed(unlisted)}.` : "";
      const place = `${name}, line ${absent[0].line}, column ${sheet.headings[key].replace(/^column /, "")}`;
      throw ask(`${place}: the sheet ${text}${others}`, { ...control, alternatives: control.alternatives.slice(1) });
    }
    decisions.push({ text: `The sheet ${text} They were passed over, as asked.`, control });
  }
  if (unlisted.length) {
    decisions.push({
      text: `Left out ${counted(unlisted.length, "sample")} that the sheet does not name: ${listed(unlisted)}.`,
    });
  }
  const near = [...match.samples].filter(([written, i]) => written !== samples[i]);
  if (near.length) {
    const pairs = near.map(([written, i]) => `${written} is ${samples[i]}`);
    decisions.push({ text: `Some of the sheet's names differ a little from the samples': ${listed(pairs, 3)}.` });
  }
  if (sheet.isTransposed)
    decisions.push({ text: "The sheet has samples across and factors down, and was read that way." });
  return decisions;
}

function setsOf(factor: Factor | undefined, decisions: Decision[]): Assignment["set"][] | undefined {
  const sides = ["reference", "prediction", "auto", "unused"] as const;
  const sets = factor?.values.map((value) => sides.find((side) => side === value.toLowerCase()));
  // A column called "set" that uses none of these words is about something else.
  if (!sets?.some(Boolean)) return undefined;
  const left = sets.filter((set) => !set || set === "unused").length;
  decisions.push({
    text: `The column set gives each sample's side of a study${left ? `, and leaves out ${counted(left, "sample")}` : ""}.`,
  });
  return sets.map((set) => set ?? "unused");
}

/** Conditions, subjects and sets from a sheet whose names have been matched. */
export function assignFromSheet(
  sheet: Sheet,
  name: string,
  { samples }: CountTable,
  choices: ReadChoices,
  decisions: Decision[],
): Design {
  decisions.push(...matchDecisions(sheet, samples, name, choices));
  const rows = rowsBySample(sheet, samples.length);
  const firstRows = rows.map((own) => own.at(0));
  const all = sheet.headings.slice(0, 500).map((heading, index) => factorOf(heading, index, firstRows));
  const factors = all.filter(({ index }) => index !== sheet.key || conditionHeadings[0](sheet.headings[index]));
  const { conditionColumn, subjectColumn } = choices;
  const condition = conditionColumn
    ? named(all, conditionColumn, "conditionColumn", name)
    : guessCondition(factors, sheet.match.samples.size);
  const others = factors.filter((factor) => factor !== condition);
  const bySubjectHeading = subjectHeadings.flatMap((test) =>
    others.filter(({ heading, levels }) => test(heading) && levels.length),
  );
  // One cell line or animal for all the samples pairs none of them.
  const guessed = bySubjectHeading.find(({ heading, levels }) => levels.length > 1 || !subjectHeadings[2](heading));
  const subject =
    subjectColumn === "none" ? undefined : subjectColumn ? named(all, subjectColumn, "subjectColumn", name) : guessed;

  for (const { index, heading } of [condition, subject].filter((factor) => factor !== undefined)) {
    for (const [first, ...more] of rows) {
      const other = more.find(({ cells }) => spelling(cells[index] ?? "") !== spelling(first.cells[index] ?? ""));
      if (!other) continue;
      throw new Refusal(
        `${name}, lines ${first.line} and ${other.line}, column ${heading}: ${quoted(first.cells[sheet.key])} is listed twice, ` +
          `as ${quoted(first.cells[index] ?? "")} and as ${quoted(other.cells[index] ?? "")}.`,
      );
    }
  }

  const usable = all.filter((factor) => factor.index !== sheet.key && factor.levels.length > 1);
  const offered = (chosen?: Factor) => [...new Set([chosen ?? [], usable].flat().map(({ heading }) => heading))];
  decisions.push({
    text: condition
      ? `Conditions come from the column ${condition.heading} of ${name}: ${listed(condition.levels)}.`
      : `${name} has no column that looks like conditions, so they were proposed from the samples' names.`,
    control: pickName("conditionColumn", offered(condition), condition?.heading),
  });
  const respelled = [condition, subject].flatMap((factor) => factor?.respelled ?? []);
  if (respelled.length)
    decisions.push({ text: `The sheet spells some labels in two ways; read ${listed(respelled)}.` });
  const blank = samples.filter((_, i) => firstRows[i] && condition?.values[i] === "");
  if (blank.length) decisions.push({ text: `The sheet gives no condition for ${listed(blank)}.` });

  const proposed = condition && subject ? [] : proposeDesign(samples).assignments;
  const conditions = condition?.values ?? proposed.map((a) => a.condition);
  const agrees = new Set(proposed.map((a, i) => `${a.subject}\n${conditions[i]}`)).size === samples.length;
  const fromNames = !subject && !subjectColumn && agrees && proposed.every((a) => a.subject);
  if (subject || subjectColumn || (fromNames && samples.length > 2)) {
    const source = subject
      ? `come from the column ${subject.heading}`
      : fromNames
        ? "were proposed from the names"
        : "are not used";
    const control = pickName("subjectColumn", [...offered(subject), "none"], subject?.heading ?? subjectColumn);
    decisions.push({ text: `Pairs ${source}.`, control });
  }
  const sets = setsOf(
    others.find(({ heading }) => headingKey(heading) === "set"),
    decisions,
  );
  return designOf(
    samples.map((sample, i) => ({
      sample,
      condition: conditions[i],
      subject: subject?.values[i] ?? (fromNames ? proposed[i].subject : ""),
      set: firstRows[i] ? (sets?.[i] ?? "auto") : "unused",
    })),
  );
}
