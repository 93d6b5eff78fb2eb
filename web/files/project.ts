import { Gzip } from "fflate";
import * as v from "valibot";
import type { Dataset } from "../model/dataset.ts";
import { checkLimit } from "../model/limits.ts";
import { Refusal } from "../model/refusal.ts";
import { joined } from "./read/bytes/chunks.ts";
import { Inflater } from "./read/bytes/inflate.ts";

export interface Project {
  dataset: Dataset;
  /** The settings, as a link's fragment. */
  link: string;
}

export const projectExtension = ".nof1seq";
const formatVersion = 1;
const signature = "nof1seq project ";
const mostDescriptionBytes = 300_000_000;

/*
 * A project file is the line "nof1seq project VERSION", then one gzip stream: a line of JSON that describes
 * everything but the numbers, then each sample's counts and each outside method's values as little-endian doubles.
 */
const texts = v.array(v.string());
const distinctTexts = v.pipe(
  texts,
  v.check((items) => new Set(items).size === items.length),
);
const description = v.object({
  link: v.string(),
  table: v.object({
    genes: distinctTexts,
    symbols: v.optional(texts),
    samples: distinctTexts,
    sampleFiles: v.optional(texts),
  }),
  design: v.object({
    assignments: v.array(
      v.object({
        sample: v.string(),
        condition: v.string(),
        subject: v.string(),
        set: v.picklist(["auto", "reference", "prediction", "unused"]),
      }),
    ),
    baseline: v.string(),
    case: v.string(),
    panel: v.optional(texts),
  }),
  geneSets: v.array(v.object({ name: v.string(), description: v.string(), members: texts })),
  notes: texts,
  inputs: v.array(v.object({ name: v.string(), sha256: v.string() })),
  truth: v.optional(texts),
  outsideScores: v.optional(
    v.array(v.object({ method: v.string(), subject: v.string(), kind: v.picklist(["fdr", "score"]), genes: texts })),
  ),
});

const name = "The project file";
const broken = (cause: string) => new Refusal(`${name} is damaged: ${cause}. Open another copy, or the counts.`);
const bytesOf = (values: Float64Array) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

export function writeProject({ dataset, link }: Project): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const pieces: Uint8Array[] = [encoder.encode(`${signature}${formatVersion}\n`)];
  const gzip = new Gzip({ level: 3, mtime: 0 }, (piece) => pieces.push(piece));
  const { counts, ...table } = dataset.table;
  const outsideScores = dataset.outsideScores?.map(({ values: _, ...rest }) => rest);
  gzip.push(encoder.encode(`${JSON.stringify({ ...dataset, table, outsideScores, link })}\n`));
  for (const column of [...counts, ...(dataset.outsideScores ?? []).map(({ values }) => values)]) {
    gzip.push(bytesOf(column));
  }
  gzip.push(new Uint8Array(0), true);
  return joined(pieces);
}

/** By its extension or, for a renamed file, its first bytes. */
export async function isProjectFile({ path, blob }: { path: string; blob: Blob }): Promise<boolean> {
  return path.toLowerCase().endsWith(projectExtension) || (await blob.slice(0, signature.length).text()) === signature;
}

/** The project with its columns of numbers still empty. */
function describedProject(json: Uint8Array): Project {
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder().decode(json));
  } catch {
    throw broken("its description cannot be read");
  }
  const result = v.safeParse(description, parsed, { abortEarly: true });
  if (!result.success) throw broken(`${v.getDotPath(result.issues[0]) ?? "its description"} is not valid`);
  const { link, table, outsideScores, ...rest } = result.output;
  const { genes, symbols = genes, samples } = table;
  checkLimit("genes", genes.length, name);
  checkLimit("samples", samples.length, name);
  checkLimit("cells", genes.length * samples.length, name);
  checkLimit("geneSets", rest.geneSets.length, name);
  const { assignments } = rest.design;
  if (symbols.length !== genes.length) throw broken("its symbols do not match its genes");
  if (assignments.length !== samples.length || assignments.some((a, i) => a.sample !== samples[i])) {
    throw broken("its assignments do not match its samples");
  }
  const dataset: Dataset = { ...rest, table: { ...table, counts: samples.map(() => new Float64Array(genes.length)) } };
  if (outsideScores) {
    dataset.outsideScores = outsideScores.map((each) => ({ ...each, values: new Float64Array(each.genes.length) }));
  }
  return { dataset, link };
}

function* unpacked(bytes: Uint8Array): Generator<Uint8Array> {
  const firstLine = new RegExp(`^${signature}(\\d{1,6})\n`).exec(new TextDecoder().decode(bytes.subarray(0, 32)));
  if (!firstLine) throw new Refusal("This is not a nof1seq project file, or its beginning is damaged.");
  const version = Number(firstLine[1]);
  if (version > formatVersion) {
    throw new Refusal(`${name} has format ${version}, from a newer nof1seq; this one reads format ${formatVersion}.`);
  }
  checkLimit("bytes", bytes.length, name);
  const packed = bytes.subarray(firstLine[0].length);
  const inflater = new Inflater(name, packed.length);
  yield* inflater.push(packed);
  inflater.finish();
}

export function readProject(bytes: Uint8Array): Project {
  const json: Uint8Array[] = [];
  let jsonBytes = 0;
  let project: Project | undefined;
  /** What is still to be filled, last first. */
  let unfilled: Uint8Array[] = [];
  for (let piece of unpacked(bytes)) {
    if (!project) {
      const end = piece.indexOf(10);
      json.push(end < 0 ? piece : piece.subarray(0, end));
      jsonBytes += piece.length;
      if (jsonBytes > mostDescriptionBytes)
        throw new Refusal(`${name} is past the limit of 300 MB of names and notes.`);
      if (end < 0) continue;
      project = describedProject(joined(json.splice(0)));
      const { table, outsideScores = [] } = project.dataset;
      const columns = [...table.counts, ...outsideScores.map(({ values }) => values)];
      unfilled = columns
        .filter((column) => column.length)
        .map(bytesOf)
        .reverse();
      piece = piece.subarray(end + 1);
    }
    while (piece.length) {
      const target = unfilled.pop();
      if (!target) throw broken("it holds more numbers than it describes");
      target.set(piece.subarray(0, target.length));
      if (piece.length < target.length) unfilled.push(target.subarray(piece.length));
      piece = piece.subarray(target.length);
    }
  }
  if (!project || unfilled.length) throw broken("it ends too soon");
  if (!project.dataset.table.counts.every((column) => column.every((count) => count >= 0 && count < Infinity))) {
    throw broken("a count is negative or not a number");
  }
  return project;
}
