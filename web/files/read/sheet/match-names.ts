import type { Assay } from "../../../model/assay.ts";
import { stemOf, stemsOf } from "../counts/sample-names.ts";

/** Without case, accents, the X that R puts before a digit, or the zeros that a spreadsheet drops. */
function wordsOf(name: string): string[] {
  const plain = name
    .slice(0, 300)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/^X(?=[\d.])/, "");
  return (plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/^0+(?=\d)/, ""));
}

/** Every run of whole words that has a letter in it or is a long number; a lone 1 could be anything. */
function runsOf(name: string): string[] {
  const words = wordsOf(name).slice(-14);
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join(".")),
  );
  return runs.filter((run) => /\p{L}|\d{4}/u.test(run));
}

type Keys = (name: string) => string[];
const exact: Keys = (name) => [name];
const spelled: Keys = (name) => [wordsOf(name).join(".")];
const stemmed: Keys = (name) => spelled(stemsOf(name)[0] ?? name);
const squeezed: Keys = (name) => [stemmed(name)[0].replace(/(?<!\d)\.|\.(?!\d)/g, "")];

/** Ways to compare a sheet's name with a sample's, strictest first. */
const ways: { sheet: Keys; sample: Keys }[] = [
  { sheet: exact, sample: exact },
  { sheet: spelled, sample: spelled },
  { sheet: stemmed, sample: stemmed },
  { sheet: squeezed, sample: squeezed },
  { sheet: stemmed, sample: runsOf },
  { sheet: (name) => runsOf(stemOf(name)), sample: stemmed },
];

export interface NameMatch {
  /** The sample that each name stands for. */
  samples: Map<string, number>;
  /** Lower when the names agree more closely. */
  looseness: number;
}

function sharedStart(names: string[]): string {
  const sorted = names.toSorted();
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, length);
}

const reversed = (text: string) => [...text].reverse().join("");

/** The names without whatever they all begin and end with. A number is never cut. */
function cores(names: string[]): string[] {
  const start = sharedStart(names).replace(/\d+$/, "").length;
  const end = sharedStart(names.map(reversed)).replace(/\d+$/, "").length;
  return names.map((name) => spelled(name.slice(start, name.length - end))[0]);
}

/** For lists that are the same but for one prefix or suffix, such as 1, 2, 3 against Sample1, Sample2, Sample3. */
function byCores(all: string[], samples: string[]): Map<string, number> | undefined {
  // The first may be a heading.
  for (const names of [all.slice(1), all].filter(({ length }) => length === samples.length && length > 2)) {
    const [ours, theirs] = [cores(samples), cores(names)];
    const isWithin = (name: string, sample: string) => name.includes(sample) || sample.includes(name);
    const places = new Map(ours.map((core, i) => [core, i]));
    const found = theirs.map((core) => places.get(core) ?? -1);
    if (
      new Set(found).size === names.length &&
      found.every((place, i) => place >= 0 && isWithin(names[i], samples[place]))
    ) {
      return new Map(names.map((name, i) => [name, found[i]]));
    }
  }
  return undefined;
}

/** Returns a function that pairs a list of names with the samples, wherever the pairing is one to one. */
export function nameMatcher({
  samples,
  sampleFiles,
}: Pick<Assay, "samples" | "sampleFiles">): (names: string[]) => NameMatch {
  const indexes: Map<string, number[]>[] = [];
  function indexOf(way: number): Map<string, number[]> {
    if (indexes[way]) return indexes[way];
    const index = new Map<string, number[]>();
    samples.forEach((sample, i) => {
      const aliases = [sample, ...(sampleFiles?.[i]?.split("/").slice(-2) ?? [])];
      for (const key of new Set(aliases.flatMap(ways[way].sample))) {
        if (key && !index.get(key)?.push(i)) index.set(key, [i]);
      }
    });
    indexes[way] = index;
    return index;
  }

  return (names) => {
    const match: NameMatch = { samples: new Map(), looseness: 0 };
    const taken = new Set<number>();
    let open = [...new Set(names)].filter(Boolean);
    for (let way = 0; way < ways.length && open.length && taken.size < samples.length; way++) {
      const index = indexOf(way);
      const claims = new Map<number, string[]>();
      for (const name of open) {
        // A key that several samples share, such as a condition or a folder, names none of them.
        const found = new Set(
          ways[way]
            .sheet(name)
            .map((key) => index.get(key))
            .filter((list) => list?.length === 1)
            .map((list) => list?.[0] ?? -1),
        );
        const [sample] = found;
        if (found.size === 1 && !taken.has(sample) && !claims.get(sample)?.push(name)) claims.set(sample, [name]);
      }
      for (const [sample, [name, rival]] of claims) {
        if (rival !== undefined) continue;
        match.samples.set(name, sample);
        match.looseness += way;
        taken.add(sample);
      }
      open = open.filter((name) => !match.samples.has(name));
    }
    const whole = match.samples.size < samples.length && byCores([...new Set(names)].filter(Boolean), samples);
    return whole ? { samples: whole, looseness: ways.length * samples.length } : match;
  };
}
