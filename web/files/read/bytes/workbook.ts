import readWorkbook from "read-excel-file/universal";
import { checkLimit } from "../../../model/limits.ts";
import { Refusal } from "../../../model/refusal.ts";
import { zipped } from "../../pack.ts";
import { type Chunks, collected, watched } from "./chunks.ts";
import type { ZipMember } from "./zip.ts";

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell
      .toISOString()
      .replace(/(T00:00)?:\d\d\.\d+Z$/, "")
      .replace("T", " ");
  const text = String(cell ?? "");
  // The extra zero keeps 1.046 from being taken for a number with a thousands separator.
  if (typeof cell === "number") return /^\d{1,3}\.\d{3}$/.test(text) ? `${text}0` : text;
  return text.includes('"') ? `"${text.replace(/\s+/g, " ").replaceAll('"', '""')}"` : text.replace(/\s+/g, " ");
}

async function* asText(rows: unknown[][]): Chunks {
  const encoder = new TextEncoder();
  // The mark keeps a choice of encoding from applying here.
  yield encoder.encode("\ufeff");
  for (let at = 0; at < rows.length; at += 1000) {
    const lines = rows.slice(at, at + 1000).map((row) => `${row.map(cellText).join("\t")}\n`);
    yield encoder.encode(lines.join(""));
  }
}

const unreadable = (name: string) =>
  new Refusal(`${name} cannot be read as an Excel workbook. Save it again as .xlsx or CSV.`);

/** The reader fills the whole rectangle out to the farthest value, however small the file, and trusts each address. */
function checkExtent(bytes: Uint8Array, name: string): void {
  const xml = new TextDecoder().decode(bytes);
  if (!xml.includes("sheetData")) return;
  let [rows, columns] = [0, 0];
  for (const [, address, empty] of xml.matchAll(/(?<!xmlns)\Wr\s*=\s*["'](?=([^"']{0,20})[^<>]{0,400}?(\/?)>|)/g)) {
    const [, letters, row] = /^([A-Z]{0,3})(\d+)$/.exec(address ?? "") ?? [];
    if (!row) throw unreadable(name);
    checkLimit("lines", Number(row), name);
    if (empty || !letters) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  checkLimit("textCells", rows * columns, name);
}

/** Each worksheet as tab-separated text, so that one reader serves every table. */
export async function worksheets(members: ZipMember[], name: string): Promise<{ title: string; chunks: Chunks }[]> {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  for (const member of members.filter((each) => /\.(xml|rels)$/.test(each.name))) {
    checkLimit("workbookBytes", size + member.size, name);
    const part = watched(member.open(), (count) => {
      size += count;
      checkLimit("workbookBytes", size, name);
    });
    parts[member.name] = await collected(part);
    checkExtent(parts[member.name], name);
  }
  // Given compressed parts, the reader would unpack them without a bound, and in a worker of its own.
  const stored = await zipped(parts, { stored: true });
  const sheets = await readWorkbook(stored.buffer).catch(() => {
    throw unreadable(name);
  });
  return sheets.map(({ sheet, data }) => ({ title: sheet, chunks: asText(data) }));
}
