import { recogniseBaseline } from "./baseline.ts";

interface Labels {
  condition: string;
  subject: string;
}

/** One way to read the names: the part at one position is the condition. */
interface Reading {
  conditions: string[];
  levels: string[];
  /** Each name without its condition. */
  rests: string[];
  hasBaseline: boolean;
}

const replicate = /(^|[^a-z])((bio|tech)?rep(licate)?|r)[\s_.-]?\d+($|[^a-z\d])|rep\d+$/i;
const replicateEnding = /[\s_.-]*((bio|tech)?rep(licate)?[\s_.-]?|(?<![a-z])r)?\d+$/i;
const withinSubject = /^(n|normal|non.?tumou?r|benign|adjacent|adj|nat|before|pre|baseline)$/i;
const subjectWord = /(^|[^a-z])(patient|pat|pt|p|subject|subj|donor|individual|case|pair)[\s_.-]?\d/i;
const tcgaBarcode = /^(TCGA[-.]\w\w[-.]\w{4})[-.]([01]\d)/i;

const tcgaTypes: Record<string, string> = { "02": "recurrence", "06": "metastasis", "07": "metastasis" };

const distinct = (values: string[]) => [...new Set(values)];

/** Names cut at separators, and again between letters and digits; counted from either end. */
function readings(names: readonly string[]): Reading[] {
  const found: Reading[] = [];
  for (const pattern of [/(?:(?<!\p{L})non[-_. ])?[\p{L}\d+]+/giu, /(?:(?<!\p{L})non[-_. ])?\p{L}+|\d+/giu]) {
    const parts = names.map((name) => [...name.matchAll(pattern)]);
    const fewest = Math.min(12, ...parts.map((list) => list.length));
    for (let step = 0; step < 2 * fewest; step++) {
      const chosen = parts.map((list) => list[step < fewest ? step : list.length - 1 - (step - fewest)]);
      const conditions = chosen.map((match) => match[0]);
      const levels = distinct(conditions);
      if (levels.length < 2 || levels.length > Math.ceil(names.length / 2)) continue;
      if (levels.some((level) => !/\p{L}/u.test(level) || /^(rep\d+|r\d+|L00\d)$/i.test(level))) continue;
      const rests = chosen.map(({ index, 0: part }, i) =>
        (names[i].slice(0, index) + names[i].slice(index + part.length).replace(/^[\s_.-]+/, "")).replace(
          /[\s_.-]+$/,
          "",
        ),
      );
      found.push({ conditions, levels, rests, hasBaseline: recogniseBaseline(levels) !== "" });
    }
  }
  return found;
}

/** Whether what is left of the names tells subjects apart, and does not merely number replicates. */
function hasSubjects({ conditions, levels, rests, hasBaseline }: Reading, names: readonly string[]): boolean {
  if (names.some((name) => replicate.test(name))) return false;
  if (distinct(rests.map((rest, i) => `${rest}\n${conditions[i]}`)).length < names.length) return false;
  const paired = 2 * (names.length - distinct(rests).length);
  if (paired < (hasBaseline ? names.length / 2 : names.length)) return false;
  if (rests.every((rest) => subjectWord.test(rest) && !/\d[\s_.-]+\d+$/.test(rest))) return true;
  if (levels.some((level) => withinSubject.test(level))) return true;
  const endsInNumber = names.every((name, i) => /\d$/.test(name) && !name.endsWith(conditions[i]));
  return (
    !endsInNumber && rests.some((rest) => rest.length > 1 || /\d/.test(rest)) && (hasBaseline || levels.length === 2)
  );
}

const isReplicated = ({ conditions, levels }: Reading) =>
  levels.every((level) => conditions.indexOf(level) < conditions.lastIndexOf(level));

const lane =
  /(?:^|[\s_.-]+)(?:L0\d\d|lane[\s_.-]?\d+|tech(?:nical)?[\s_.-]?rep(?:licate)?[\s_.-]?\d+)(?:_R1_001)?(?=$|[\s_.-])/gi;

/** A sample's name without its lane, or its number as a technical replicate. */
export const libraryInName = (name: string): string => name.replace(lane, "").replace(/^[\s_.-]+/, "") || name;

/** What an archive or a sequencer adds to every name, and is different for each: GSM123_, _S1. */
const serials = [/^(GSM|[SED]R[RX])\d+[\s_.-]+/, /_S\d+(_R1)?(_001)?$/];

/** The names without such serial numbers, and with each word in the letter case in which it first appears. */
function tidied(names: readonly string[]): readonly string[] {
  const bare = serials.reduce((left, serial) => {
    const [numbers, rest] = [
      left.map((name) => serial.exec(name)?.[0] ?? ""),
      left.map((name) => name.replace(serial, "")),
    ];
    const isSerial = !numbers.includes("") && distinct(numbers).length === left.length;
    return isSerial && !rest.includes("") ? rest : left;
  }, names);
  const spellings = new Map<string, string>();
  const respelled = bare.map((name) =>
    name.replace(
      /\p{L}+/gu,
      (word) => spellings.get(word.toLowerCase()) ?? (spellings.set(word.toLowerCase(), word) && word),
    ),
  );
  const isTelling = (some: readonly string[]) => distinct([...some]).length === names.length;
  return isTelling(respelled) ? respelled : names.length > 2 || isTelling(bare) ? bare : names;
}

/** A condition and a subject for each name; "" where the names do not say. The lanes of a library share theirs. */
export function labelsFromNames(names: readonly string[]): Labels[] {
  const libraries = distinct(names.map(libraryInName));
  if (libraries.length === names.length || libraries.length < 2) return labelsOfLibraries(tidied(names));
  const labels = new Map(labelsOfLibraries(tidied(libraries)).map((label, i) => [libraries[i], label]));
  return names.map((name) => labels.get(libraryInName(name)) as Labels);
}

function labelsOfLibraries(names: readonly string[]): Labels[] {
  const barcodes = names.map((name) => tcgaBarcode.exec(name));
  if (barcodes.every((match) => match !== null)) {
    const labels = barcodes.map(([, subject, code]) => ({
      subject,
      condition: tcgaTypes[code] ?? (code < "10" ? "tumour" : "normal"),
    }));
    if (names.length !== 2 || labels[0].condition !== labels[1].condition) return labels;
  }
  const owners = names.map(
    (name) => /^(patient|pat|pt|p|subject|donor)[\s_.-]?\d+(?=[\s_.-]+\p{L})/iu.exec(name)?.[0] ?? "",
  );
  const rests = names.map((name, i) => name.slice(owners[i].length).replace(/^[\s_.-]+/, ""));
  if (names.length === 2 && !owners.includes("") && owners[0] !== owners[1] && rests[0] !== rests[1]) {
    return rests.map((condition, i) => ({ condition, subject: owners[i] }));
  }
  if (names.length === 2) return names.map((condition) => ({ condition, subject: "pair" }));

  if (names.some((name) => name.length > 300)) return names.map(() => ({ condition: "", subject: "" }));

  const digits = (reading: Reading) => Number(reading.levels.some((level) => /\d/.test(level)));
  const all = readings(names);
  const marked = all.filter((reading) => reading.hasBaseline);
  const paired = (marked.length ? marked : all)
    .toSorted((a, b) => digits(a) - digits(b))
    .find((reading) => hasSubjects(reading, names));
  if (paired) return paired.conditions.map((condition, i) => ({ condition, subject: paired.rests[i] }));

  const stems = names.map((name) => name.replace(replicateEnding, ""));
  const groups = distinct(stems);
  const areGroups = groups.length >= 2 && groups.length <= Math.ceil(names.length / 2) && !groups.includes("");
  const conditions = areGroups ? stems : (marked[0] ?? all.find(isReplicated))?.conditions;
  return names.map((_, i) => ({ condition: conditions?.[i] ?? "", subject: "" }));
}
