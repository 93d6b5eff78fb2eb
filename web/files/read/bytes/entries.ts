import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import type { Contents, Role, Source } from "../source.ts";
import { type Chunks, chunksOf, collected, contentsOf, hasMagic, peek, watched } from "./chunks.ts";

/** One plain file, archive member or worksheet, unpacked. */
export interface Entry {
  /** The path of the source that it came from. */
  source: string;
  /** The source's path, then the member's. */
  path: string;
  /** As messages call it. */
  name: string;
  role?: Role;
  worksheet?: string;
  /** In bytes, before any gzip is undone. */
  size?: number;
  /** Absent for a file that its name shows to be no table. */
  chunks?: Chunks;
}

const hidden = /(^|\/)(__MACOSX\/|(\.[^/.][^/]*|~\$[^/]*|thumbs\.db|desktop\.ini)$)/i;
/** What pipelines leave beside their counts. */
const byProducts = new RegExp(
  [
    String.raw`\.(json|log|summary|jcounts|md5?|ya?ml|[bs]am|bai|cram|bw|bigwig|bed|g[tf]f3?|f(ast)?[aq]|h5|png|jpe?g|svg|pdf)(\.gz)?$`,
    String.raw`\.(r|rmd|py|sh|parcel|cnt|model|theta|ctab)$`,
    "(^|/)(aux_info|libParams|logs|[^/]*_STAR(genome|pass1|tmp))/[^/]+$|bs_abundance_",
    String.raw`(^|/)(readme|licen[cs]e|manifest|md5sums?)(\.\w+)?$`,
    String.raw`(Log\.(final\.|progress\.|std\.)?out|SJ\.out\.tab)(\.gz)?$`,
  ].join("|"),
  "i",
);

const isZip = (start: Uint8Array) => hasMagic(start, "PK\x03\x04") || hasMagic(start, "PK\x05\x06");

/** Turns sources into entries. It counts files and bytes across all of them, and loads an unpacker only when needed. */
export class Unpacker {
  private bytes = 0;
  private files = 0;
  private readonly onRead: (count: number) => void;

  /** `onRead` is told of the sources' own bytes as they are used. */
  constructor(onRead: (count: number) => void) {
    this.onRead = onRead;
  }

  /** A file that is given alone, or with a role, is read whatever its name. */
  async *entries({ path, blob, role }: Source, alone: boolean): AsyncGenerator<Entry> {
    const file = { source: path, path: path.replaceAll("\\", "/"), name: path, role };
    const passedOver = alone || (role && role !== "counts") ? undefined : this.passOver(file);
    if (passedOver) return yield* passedOver;
    checkLimit("bytes", blob.size, path);
    const { start, chunks } = await peek(chunksOf(blob)).catch(() => {
      throw new Refusal(`${path} cannot be read. It may have been moved or changed since it was chosen.`);
    });
    if (isZip(start)) yield* this.zip(file, blob, false);
    else yield* this.stream(file, watched(chunks, this.onRead), blob.size, false);
  }

  private passOver(file: Entry): Entry[] | undefined {
    checkLimit("files", ++this.files, file.name);
    if (hidden.test(file.path)) return [];
    return byProducts.test(file.path) ? [file] : undefined;
  }

  private counted(chunks: Chunks, name: string): Chunks {
    return watched(chunks, (count) => {
      this.bytes += count;
      checkLimit("bytes", this.bytes, name);
    });
  }

  private async *member(archive: Entry, name: string, chunks: Chunks, size: number): AsyncGenerator<Entry> {
    const file = { ...archive, path: `${archive.path}/${name}`, name: `${archive.name}/${name}` };
    yield* this.passOver(file) ?? this.stream(file, chunks, size, true);
  }

  private async *stream(file: Entry, packed: Chunks, size: number, inArchive: boolean): AsyncGenerator<Entry> {
    let { start, chunks } = await peek(packed);
    // Browsers sometimes gzip a gzipped download again.
    for (let layer = 0; layer < 2 && hasMagic(start, "\x1f\x8b"); layer++) {
      const { inflated } = await import("./inflate.ts");
      ({ start, chunks } = await peek(inflated(chunks, file.name, size)));
    }
    if (isZip(start)) {
      let held = 0;
      const whole = watched(chunks, (count) => {
        held += count;
        checkLimit("workbookBytes", held, file.name);
      });
      yield* this.zip(file, contentsOf(await collected(whole)), inArchive);
    } else if (hasMagic(start, "ustar", 257)) {
      if (inArchive) throw nested(file);
      const { tarMembers } = await import("./tar.ts");
      let declared = 0;
      for await (const each of tarMembers(chunks, file.name)) {
        declared += Math.max(512, each.size);
        checkLimit("bytes", declared, file.name);
        yield* this.member(file, each.name, each.chunks, each.size);
      }
    } else yield { ...file, size, chunks: this.counted(chunks, file.name) };
  }

  private async *zip(file: Entry, blob: Contents, inArchive: boolean): AsyncGenerator<Entry> {
    const members = await (await import("./zip.ts")).zipMembers(blob, file.name);
    const has = (name: string) => members.some((member) => member.name === name);
    if (has("xl/workbook.xml")) {
      const { worksheets } = await import("./workbook.ts");
      for (const { title, chunks } of await worksheets(members, file.name)) {
        const name = `${file.name}, worksheet ${title}`;
        yield { ...file, name, worksheet: title, chunks: this.counted(chunks, name) };
      }
      return;
    }
    if (has("[Content_Types].xml") || has("content.xml") || has("Index/Document.iwa")) {
      throw new Refusal(`${file.name} is an office document of a kind that cannot be read. Save it as .xlsx or CSV.`);
    }
    if (inArchive) throw nested(file);
    const declared = members.reduce((sum, member) => sum + member.size, 0);
    checkLimit("bytes", declared, file.name);
    for (const member of members) {
      yield* this.member(file, member.name, member.open(), member.size);
      this.onRead(member.packedSize);
    }
  }
}

function nested({ name }: Entry): Refusal {
  return new Refusal(
    `${name} is an archive inside an archive, past the limit of one level. Unpack the outer one first.`,
  );
}
