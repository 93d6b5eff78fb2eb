import type { ReadingNote } from "../../../model/reading.ts";
import { isCountHeading } from "../text/headings.ts";
import type { Part } from "./read.ts";

/** Extensions, and the words that tools add to a sample's name. */
const ending = new RegExp(
  `(^|[._ -]+)(${[
    "gz|tgz|tar|zip|txt|tsv|csv|tab|tabular|xlsx|gct|sf|out|gbgout|[bs]am|cram|f(ast)?q|results|genes?|isoforms",
    "(raw|read|gene|feature|htseq)?counts?|htseq|quant|quantification|abundance|salmon|kallisto|rsem|rna_seq|augmented",
    String.raw`star|subread|hisat2?|tophat[\d.]*|allLanes|accepted_hits|sort(ed)?|sortedByCoord|markdup|dedup|trimmed|aligned`,
  ].join("|")})$|(ReadsPerGene|Aligned)$`,
  "i",
);

/** A file's name without folders, extensions and tools' words; "" when nothing else is in it, as in quant.sf. */
export function stemOf(path: string): string {
  let stem = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).slice(0, 300);
  for (let match = ending.exec(stem); match; match = ending.exec(stem)) stem = stem.slice(0, match.index);
  return stem.replace(/[._ -]+$/, "");
}

/** The stems along a path, nearest first. */
export const stemsOf = (path: string): string[] => path.split(/[\\/]/).map(stemOf).filter(Boolean).reverse();

const areDistinct = (names: string[]) => !names.includes("") && new Set(names).size === names.length;

/** The shortest names that tell the paths apart: their own, else a folder's, else both. */
function namesOfPaths(paths: string[]): string[] {
  const extension = /\.[a-z]+(\.gz)?$/i.exec(paths[0])?.[0];
  const isShared = extension && paths.length > 1 && paths.every((path) => path.endsWith(extension));
  const stems = paths.map((path) => stemsOf(isShared ? path.slice(0, -extension.length) : path));
  const depths = [0, 1, 2, 3];
  const ways = [
    ...depths.map((depth) => stems.map((list) => list[depth] ?? "")),
    ...depths.map((depth) =>
      stems.map((list) =>
        list
          .slice(0, depth + 2)
          .reverse()
          .join("_"),
      ),
    ),
    paths.map((path) => path.slice(path.lastIndexOf("/") + 1)),
  ];
  return ways.find(areDistinct) ?? paths;
}

function headingNames({ headings }: Part): string[] {
  const areBams = headings.every((heading) => /\.([bs]am|cram)$/i.test(heading));
  if (areBams) return namesOfPaths(headings);
  return headings.map((heading, i) => heading || (headings.length > 1 ? `sample ${i + 1}` : ""));
}

/** Numbers the names that occur more than once. */
function numbered(names: string[]): string[] {
  const taken = new Set(names);
  const seen = new Set<string>();
  const repeated = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
  const next = new Map<string, number>();
  return names.map((name) => {
    if (!repeated.has(name)) return name;
    let number = next.get(name) ?? 1;
    while (taken.has(`${name}_${number}`)) number++;
    next.set(name, number + 1);
    taken.add(`${name}_${number}`);
    return `${name}_${number}`;
  });
}

/** A distinct name for every column of every part, and what there is to say about them. */
export function nameSamples(parts: Part[]): { names: string[]; notes: ReadingNote[] } {
  const notes: ReadingNote[] = [];
  const own = parts.map(headingNames);
  const sheetsOfOneFile = parts.length > 1 && parts.every((part) => part.worksheet && part.path === parts[0].path);
  const files = sheetsOfOneFile
    ? parts.map((part) => part.worksheet ?? "")
    : namesOfPaths(parts.map(({ path }) => path));
  const isSingle = (i: number) => own[i].length === 1;
  const isTelling = (name: string) => name !== "" && !isCountHeading(name);
  const inFiles = own.flatMap((names) => [...new Set(names)]).filter(isTelling);
  const clash = new Set(inFiles).size < inFiles.length;
  const byFile = own.map((names, i) => isSingle(i) && (clash || !isTelling(names[0])));
  const written = own.flatMap((names, i) =>
    byFile[i] ? [files[i]] : names.map((name) => (clash ? `${files[i]}_${name}` : name)),
  );
  const example = byFile.indexOf(true);
  if (example >= 0) notes.push({ code: "named-after-files", file: parts[example].name, sample: files[example] });
  if (clash && byFile.includes(false)) notes.push({ code: "prefixed-names" });
  const bam = parts.findIndex((part, i) => !byFile[i] && part.headings[0] && part.headings[0] !== own[i][0]);
  if (bam >= 0) notes.push({ code: "shortened-names", heading: parts[bam].headings[0], sample: own[bam][0] });
  const names = numbered(written);
  const changed = names.findIndex((name, i) => name !== written[i]);
  if (changed >= 0) notes.push({ code: "numbered-names", sample: names[changed] });
  return { names, notes };
}
