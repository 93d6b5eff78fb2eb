// A project file is the line "nof1seq project VERSION", then one gzip stream: a line of JSON that describes everything
// but the numbers, then each array of numbers, in the description's order, as little-endian doubles.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { annotationVersion } from "../../annotation/collections.ts";
import { isValid } from "../../model/assay.ts";
import type { Composition } from "../../model/composition.ts";
import type { Dataset } from "../../model/dataset.ts";
import { checkLimit } from "../../model/limits.ts";
import { Refusal } from "../../model/refusal.ts";
import { gzipped } from "../pack.ts";
import { joined } from "../read/bytes/chunks.ts";
import { Inflater } from "../read/bytes/inflate.ts";
import { bytesIn, type Source } from "../read/source.ts";
import { broken, describe, described, projectName as name } from "./description.ts";
import { formatVersion } from "./format.ts";

export interface Project {
  dataset: Dataset;
  /** The settings, as a link's fragment. */
  link: string;
  composition?: Composition;
  /** The release of the built-in names and sets when it was saved. The link says which collections were in use. */
  annotation?: string;
}

export const projectExtension = ".nof1seq";
const signature = "nof1seq project ";
const mostDescriptionBytes = 300_000_000;

const bytesOf = (values: Float64Array) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

export function writeProject({ dataset, link, composition }: Project): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const { json, columns } = describe({ dataset, link, composition, annotation: annotationVersion });
  const packed = gzipped([encoder.encode(`${json}\n`), ...columns.map(bytesOf)]);
  return joined([encoder.encode(`${signature}${formatVersion}\n`), ...packed]);
}

/** In a saved page, the project is base64 inside the element of this id. */
export const blockId = "saved-project";

export const fromBlock = (text: string): Uint8Array => fromBase64(text);

/** The project that a file is, by its extension or first bytes, or that a saved page holds. */
export async function projectIn({ path, blob }: Source): Promise<Uint8Array | undefined> {
  const textTo = async (end: number) => new TextDecoder().decode(await bytesIn(blob, 0, end));
  const start = await textTo(signature.length);
  if (path.toLowerCase().endsWith(projectExtension) || start === signature) {
    checkLimit("bytes", blob.size, name);
    return bytesIn(blob);
  }
  if (!start.startsWith("<!doctype html>") || blob.size > 250e6) return undefined;
  const page = await textTo(blob.size);
  const opening = `<template id="${blockId}">`;
  const from = page.lastIndexOf(opening) + opening.length;
  const text = from < opening.length ? "" : page.slice(from, page.indexOf("<", from));
  return text.startsWith(btoa(signature.slice(0, 15))) && text.length % 4 === 0 && !/[^\w+/=]/.test(text)
    ? fromBlock(text)
    : undefined;
}

function headerOf(bytes: Uint8Array): { version: number; packed: Uint8Array } {
  const firstLine = new RegExp(`^${signature}(\\d{1,6})\n`).exec(new TextDecoder().decode(bytes.subarray(0, 32)));
  if (!firstLine) throw new Refusal("This is not a nof1seq project file, or its beginning is damaged.");
  const version = Number(firstLine[1]);
  if (version > formatVersion) {
    throw new Refusal(
      `${name} has format ${version}, from a newer nof1seq; this one reads up to format ${formatVersion}.`,
    );
  }
  checkLimit("bytes", bytes.length, name);
  return { version, packed: bytes.subarray(firstLine[0].length) };
}

function* unpacked(packed: Uint8Array): Generator<Uint8Array> {
  const inflater = new Inflater(name, packed.length);
  yield* inflater.push(packed);
  inflater.finish();
}

export function readProject(bytes: Uint8Array): Project {
  const { version, packed } = headerOf(bytes);
  const json: Uint8Array[] = [];
  let jsonBytes = 0;
  let project: Project | undefined;
  /** What is still to be filled, last first. */
  let unfilled: Uint8Array[] = [];
  for (let piece of unpacked(packed)) {
    if (!project) {
      const end = piece.indexOf(10);
      json.push(end < 0 ? piece : piece.subarray(0, end));
      jsonBytes += piece.length;
      if (jsonBytes > mostDescriptionBytes)
        throw new Refusal(`${name} is past the limit of 300 MB of names and notes.`);
      if (end < 0) continue;
      const read = described(new TextDecoder().decode(joined(json.splice(0))), version);
      project = read.project;
      unfilled = read.columns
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
  const { kind, values } = project.dataset.assay;
  if (!values.every((column) => column.every((value) => isValid(kind, value)))) {
    throw broken("a count is negative or not a number");
  }
  return project;
}
