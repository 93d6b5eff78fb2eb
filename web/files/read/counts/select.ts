import { Refusal } from "../../../model/refusal.ts";
import { excerpt, quoted } from "../../../model/wording.ts";
import { type Decision, pick, pickName, type ReadChoices } from "../choices.ts";
import { ask } from "../question.ts";
import type { Part } from "./read.ts";
import { stemsOf } from "./sample-names.ts";
import { total } from "./values.ts";

const fileName = ({ path, worksheet }: Part) => worksheet ?? path.slice(path.lastIndexOf("/") + 1);
const isCounts = ({ look }: Part) => look.kind === "counts";
const secondChoice = /scaled|tpm|fpkm|rpkm|cpm|norm(?!al(?!i))|transcript|isoform|lengths?|(?<![a-z])tx(?![a-z])/i;

/** The same for two files that a pipeline wrote about the same samples. */
function subjectOf(part: Part): string {
  if (part.counts.length > 1 && !part.hasStrands) return part.headings.join("\n");
  return part.path.replace(/\.gz$/, "").replace(/[._](genes|isoforms|htseq\.counts|FPKM(-UQ)?\.txt)/gi, "");
}

/** A results folder holds each sample several times over: by gene and by transcript, raw and scaled, alone and merged. */
function withoutAlternatives(parts: Part[], decisions: Decision[]): Part[] {
  const rank = (part: Part) =>
    Number(!isCounts(part)) * 4 +
    Number(secondChoice.test(fileName(part))) * 2 +
    Number(part.tool === "Salmon" && !/genes/.test(fileName(part)));
  const best = new Map<string, number>();
  for (const part of parts) best.set(subjectOf(part), Math.min(rank(part), best.get(subjectOf(part)) ?? Infinity));
  const merged = new Set(
    parts.filter((part) => part.counts.length > 1 && isCounts(part)).flatMap((part) => part.headings),
  );
  const isMerged = (part: Part) => part.tool !== undefined && merged.size > 0 && merged.has(stemsOf(part.path)[0]);
  const isBest = (part: Part) => rank(part) === best.get(subjectOf(part)) && !isMerged(part);
  const others = parts.filter((part) => !isBest(part)).map((part) => part.name);
  if (others.length) decisions.push({ code: "other-versions", files: excerpt(others) });
  return parts.filter(isBest);
}

function chooseWorksheets(parts: Part[], { worksheet }: ReadChoices, decisions: Decision[]): Part[] {
  const dropped = new Set<Part>();
  for (const path of new Set(parts.filter((part) => part.worksheet).map((part) => part.path))) {
    const sheets = parts.filter((part) => part.path === path);
    const titles = sheets.map(fileName);
    // A worksheet per sample is a folder of files by another name.
    if (!worksheet && sheets.every((part) => part.counts.length === 1 || sheets.length === 1)) continue;
    const plausible = sheets.filter((part) => isCounts(part) && !secondChoice.test(fileName(part)));
    const named = plausible.filter((part) => /count|raw/i.test(fileName(part)));
    const found = worksheet ? sheets.filter((part) => part.worksheet === worksheet) : named.length ? named : plausible;
    if (found.length !== 1) {
      const problem = worksheet ? `no counts in a worksheet ${quoted(worksheet)}` : "several worksheets of numbers";
      throw ask(`${path} has ${problem}. Which holds the counts?`, pickName("worksheet", titles));
    }
    for (const part of sheets) if (part !== found[0]) dropped.add(part);
    const title = fileName(found[0]);
    decisions.push({ code: "worksheet", title, control: pickName("worksheet", titles, title) });
  }
  return parts.filter((part) => !dropped.has(part));
}

const strands = { unstranded: "Unstranded", forward: "Forward", reverse: "Reverse" };

/** A stranded library puts nearly all its reads in one of STAR's two stranded columns. */
function chooseStrand(parts: Part[], choices: ReadChoices, decisions: Decision[]): Part[] {
  if (!parts.some((part) => part.tool === "STAR")) return parts;
  const open = parts.filter((part) => part.hasStrands);
  const shares = open.map(({ counts }) => total(counts[1]) / (total(counts[1]) + total(counts[2])));
  const seen = new Set(shares.map((share) => (share > 0.75 ? "forward" : share < 0.25 ? "reverse" : "unstranded")));
  const isAgreed = seen.size === 1 && open.length === parts.filter((part) => part.tool === "STAR").length;
  const strand = choices.strand ?? (isAgreed ? [...seen][0] : "unstranded");
  const percent = Math.round((100 * shares.reduce((sum, share) => sum + (share || 0), 0)) / shares.length);
  const control = pick("strand", strands, strand);
  if (choices.strand) decisions.push({ code: "strand-asked", strand, control });
  else if (isAgreed) decisions.push({ code: "strand-seen", strand, forwardPercent: percent, control });
  else decisions.push({ code: open.length ? "strands-differ" : "strand-of-gdc", control });
  const column = Object.keys(strands).indexOf(strand);
  return parts.map((part) =>
    part.hasStrands ? { ...part, counts: [part.counts[column]], headings: [""], hasStrands: false } : part,
  );
}

/** The parts that make up the table, each with only the columns that are samples. */
export function selectParts(all: Part[], choices: ReadChoices, decisions: Decision[]): Part[] {
  const parts = withoutAlternatives(chooseWorksheets(all, choices, decisions), decisions);
  const lengths = parts.find((part) => /(gene|transcript|tx|effective)[._-]?lengths?\b/i.test(fileName(part)));
  if (lengths && !choices.values && !choices.acceptValues) {
    throw new Refusal(
      `${lengths.name} holds the genes' lengths, not their counts. Bring the gene_counts table from the same folder.`,
    );
  }
  return chooseStrand(parts, choices, decisions);
}
