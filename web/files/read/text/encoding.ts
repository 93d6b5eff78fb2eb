import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { ofKind } from "../../../model/attachments.ts";
import type { Dataset } from "../../../model/dataset.ts";
import { assignmentsOf } from "../../../model/design.ts";
import { isRefusal } from "../../../model/refusal.ts";
import { quoted } from "../../../model/wording.ts";
import { type Decision, encodings, pick, type ReadChoices } from "../choices.ts";
import { ask } from "../question.ts";

/** Node 20's own decoder gets Windows-1252 wrong. */
export const decoderFor = (start: Uint8Array, { encoding }: ReadChoices) =>
  new TextDecoder(getBOMEncoding(start) ?? encoding);

const isGarbled = (text: string) => text.includes("\ufffd");

function garbledNames({ assay, design, attachments }: Dataset): string[] {
  const labels = assignmentsOf(design).flatMap(({ sample, condition, subject }) => [sample, condition, subject]);
  const sets = ofKind(attachments, "gene-sets").flatMap(({ sets }) => sets.map(({ name }) => name));
  const methods = ofKind(attachments, "scores").flatMap(({ lists }) => lists.map(({ method }) => method));
  return [labels, assay.genes, assay.symbols ?? [], sets, methods].flatMap((names) => names.filter(isGarbled));
}

const whichEncoding = (finding: string) =>
  ask(
    `${finding} The file was not saved as UTF-8, and does not say what its accents and symbols are. ` +
      'Say where it was saved, or save it again as "CSV UTF-8".',
    pick("encoding", encodings),
  );

/**
 * The same byte is é from Windows and È from a Mac, so an accent that matters is asked about. Those in titles,
 * descriptions and unused columns do not matter.
 */
export async function legibly<Read extends { dataset: Dataset }>(
  { encoding }: ReadChoices,
  reading: Promise<Read>,
  before?: Dataset,
): Promise<Read> {
  if (encoding) return reading;
  const read = await reading.catch((error: Error & { question?: { text: string } }) => {
    const finding = error.question?.text ?? error.message;
    throw isRefusal(error) && isGarbled(finding) ? whichEncoding(finding) : error;
  });
  const accepted = new Set(before && garbledNames(before));
  const name = garbledNames(read.dataset).find((one) => !accepted.has(one));
  if (name) throw whichEncoding(`The name ${quoted(name)} has a character that cannot be read.`);
  return read;
}

export const encodingDecisions = ({ encoding }: ReadChoices): Decision[] =>
  encoding ? [{ code: "encoding", encoding, control: pick("encoding", encodings, encoding) }] : [];
