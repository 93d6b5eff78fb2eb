import { sha256 } from "./bytes/checksum.ts";
import { type Entry, Unpacker } from "./bytes/entries.ts";
import type { ReadChoices } from "./choices.ts";
import { bringCounts, type Part, readPart } from "./counts/read.ts";
import type { InputFile } from "./dataset.ts";
import { checkLimit } from "./limits.ts";
import { ask } from "./question.ts";
import { type Kind, type Recognised, recognise } from "./recognise.ts";
import { isRefusal } from "./refusal.ts";
import type { Source } from "./source.ts";
import { allRows, delimiters, type Row } from "./text/cells.ts";
import { openText, type Text, Unreadable } from "./text/lines.ts";

/** A file that says something about the counts. */
export interface Companion {
  entry: Entry;
  kind: Exclude<Kind, "counts" | "results">;
  rows: Row[];
}

/** A file that is of no use; `refusal` says why, unless its name alone ruled it out. */
export interface Stray {
  entry: Entry;
  refusal?: Error;
}

export interface Gathered {
  parts: Part[];
  companions: Companion[];
  strays: Stray[];
  inputs: InputFile[];
}

type Seen = Stray | ({ entry: Entry; text: Text } & Recognised);

/** Every file in the sources, opened just far enough to tell what it is. */
export async function* survey(
  sources: Source[],
  choices: ReadChoices,
  onRead = (_count: number) => {},
): AsyncGenerator<Seen> {
  const unpacker = new Unpacker(onRead);
  for (const source of sources) {
    for await (const entry of unpacker.entries(source, sources.length === 1)) {
      try {
        const text = entry.chunks && (await openText(entry.chunks, entry.name));
        yield text ? { entry, text, ...recognise(entry, text, choices) } : { entry };
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        yield { entry, refusal: error };
      }
    }
  }
}

function resultsRefusal(name: string): Error {
  const alternatives = [{ label: "It has counts too: open those", value: true }];
  const text = `${name} is a table of results (fold changes, p-values), not read counts. ${bringCounts}`;
  return ask(text, { key: "acceptValues", alternatives });
}

/** Reads every file, without yet setting one beside another. */
export async function gather(
  given: Source[],
  choices: ReadChoices,
  onProgress?: (fraction: number) => void,
): Promise<Gathered> {
  const size = given.reduce((sum, { blob }) => sum + blob.size, 0);
  let read = 0;
  const onRead = (count: number) => {
    read += count;
    onProgress?.(0.95 * Math.min(1, read / size || 0));
  };
  const found: Gathered = { parts: [], companions: [], strays: [], inputs: [] };
  const { parts, companions, strays } = found;
  const used = new Set<string>();
  let [cells, samples] = [0, 0];
  for await (const seen of survey(given, choices, onRead)) {
    const { entry } = seen;
    if (!("text" in seen)) strays.push(seen);
    else if (seen.kind === "results") strays.push({ entry, refusal: resultsRefusal(entry.name) });
    else if (seen.kind !== "counts") {
      companions.push({ entry, kind: seen.kind, rows: await allRows(seen.text, delimiters[seen.delimiter]) });
    } else if (seen.layout) {
      try {
        parts.push(await readPart({ ...entry, ...seen, layout: seen.layout }, choices, parts.at(-1)));
      } catch (error) {
        // A workbook's other worksheets may hold anything.
        const isOther =
          entry.worksheet &&
          (choices.worksheet ? choices.worksheet !== entry.worksheet : !/count|raw/i.test(entry.worksheet));
        if (!isOther || !isRefusal(error)) throw error;
        strays.push({ entry, refusal: error });
        continue;
      }
      const { counts, genes, hasStrands } = parts[parts.length - 1];
      samples += hasStrands ? 1 : counts.length;
      cells += genes.length * (hasStrands ? 1 : counts.length);
      checkLimit("samples", samples, entry.name);
      checkLimit("cells", cells, entry.name);
    }
    if ("text" in seen) used.add(entry.source);
  }
  for (const { path, blob } of given.filter((source) => used.has(source.path))) {
    found.inputs.push({ name: path, sha256: await sha256(blob) });
  }
  return found;
}
