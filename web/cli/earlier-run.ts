// What `--settings` names: a link, a file that holds one, or the record of a run, which is repeated on the same counts.
import { existsSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { columnUses, sampleSet, texts } from "../files/project/format.ts";
import { sha256 } from "../files/read/bytes/checksum.ts";
import type { ReadChoices, Source } from "../files/read/open.ts";
import { conditionsOf, type Design } from "../model/design.ts";
import type { Target } from "../model/record.ts";
import { Refusal } from "../model/refusal.ts";
import type { Request } from "../model/request.ts";
import { type Link, readLink } from "../settings/link.ts";
import { commaList, type Flags } from "./flags.ts";

const text = v.string();
const optional = v.optional(text);
const request: v.GenericSchema<Request> = v.object({
  counts: texts,
  sheet: optional,
  choices: v.record(text, v.union([text, texts, v.boolean()])),
  roles: v.object({ condition: optional, subject: optional }),
  samples: v.array(v.object({ sample: text, condition: text, subject: text, set: sampleSet })),
  baseline: text,
  case: text,
  panel: texts,
  ...columnUses,
  keepLanes: v.optional(v.boolean()),
  target: v.object({ baseline: optional, case: optional, subject: optional }),
});
const record = v.pipe(text, v.parseJson(), v.object({ link: text, request: v.optional(request) }));

export interface EarlierRun {
  link: Link;
  /** Whether it was a run's record, and not a bare link. */
  isRecord?: boolean;
  request?: Request;
}

export function earlierRun(linkOrFile: string): EarlierRun {
  if (!existsSync(linkOrFile)) {
    if (!linkOrFile.includes("=")) throw new Refusal(`--settings: ${linkOrFile} is neither a link nor a file.`);
    return { link: readLink(linkOrFile) };
  }
  const content = readFileSync(linkOrFile, "utf8").trim();
  if (!content.startsWith("{")) return { link: readLink(content) };
  const read = v.safeParse(record, content);
  if (!read.success) throw new Refusal(`--settings: ${linkOrFile} is not the record of a run, or is damaged.`);
  return { link: readLink(read.output.link), isRecord: true, request: read.output.request };
}

/** How the earlier run read its files, if these are the same ones. They are checksummed only when it matters. */
export async function choicesAsBefore(earlier: Request | undefined, sources: Source[]): Promise<ReadChoices> {
  if (!earlier || Object.keys(earlier.choices).length === 0) return {};
  const given = await Promise.all(sources.map(({ blob }) => sha256(blob)));
  if (!earlier.counts.every((checksum) => given.includes(checksum))) return {};
  const { conditionColumn: _, subjectColumn: __, ...forCounts } = earlier.choices;
  return earlier.sheet && given.includes(earlier.sheet) ? earlier.choices : forCounts;
}

/** The flags, and of the earlier target whatever they do not contradict. */
export function targetOver(
  earlier: Target,
  { baseline, case: other, subject, conditionColumn }: Flags,
  design: Design,
): Target {
  const namesSamples = (side = "") =>
    !conditionsOf(design).includes(side) && commaList(side).some((name) => design.table.samples.includes(name));
  const kept = (side?: string, opposite?: string) =>
    side === opposite || conditionColumn || (subject && namesSamples(side)) ? undefined : side;
  return {
    baseline: baseline ?? kept(earlier.baseline, other),
    case: other ?? kept(earlier.case, baseline),
    subject: subject ?? ([baseline, other].some(namesSamples) ? undefined : earlier.subject),
  };
}
